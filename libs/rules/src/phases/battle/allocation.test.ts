import { Refusal, type FactionId, type Plan } from '@sietch/contracts';
import { scenario, type Forces, type Holdings } from '../../testing';

const advanced = () => scenario({ mode: 'advanced' });

function facing(faction: FactionId, forces: Forces, opponent: FactionId = 'guild', spice = 10) {
  return advanced()
    .faction(faction, { spice })
    .forces('sietch-tabr', { [faction]: forces, [opponent]: 1 });
}

/** The dials that a side can seal with some support, found by trying every half up to 12. */
function legalDials(position: ReturnType<typeof advanced>, faction: FactionId, leader: string, support: number) {
  return Array.from({ length: 25 }, (_, halves) => halves / 2).filter((dial) => {
    try {
      return !!position.at('battle').seats[faction].plans({ leader, dial, support });
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  });
}

const emperorDials = (forces: Forces, support: number, opponent?: FactionId) =>
  legalDials(facing('emperor', forces, opponent), 'emperor', 'caid', support);

describe('Spice-supported combat: dials', () => {
  it('ADV-10 an ordinary force adds ½, or 1 with a spice', () => {
    expect(emperorDials(2, 0)).toEqual([0, 0.5, 1]);
    expect(emperorDials(2, 2)).toEqual([2]);
  });

  it('ADV-10 a Sardaukar adds 1, or 2 with a spice, but against the Fremen it is ordinary', () => {
    expect([emperorDials([0, 1], 0), emperorDials([0, 1], 1)]).toEqual([[0, 1], [2]]);
    expect([emperorDials([0, 1], 0, 'fremen'), emperorDials([0, 1], 1, 'fremen')]).toEqual([[0, 0.5], [1]]);
  });

  it('ADV-10 a Fremen adds 1 and a Fedaykin 2, at no cost', () => {
    const dials = (forces: Forces, support: number) => legalDials(facing('fremen', forces), 'fremen', 'jamis', support);

    expect([dials(2, 0), dials([0, 2], 0), dials([2, 2], 1)]).toEqual([[0, 1, 2], [0, 2, 4], []]);
  });

  it('ADV-10 under Karama they need spice like others', () => {
    const dials = (forces: Forces, support: number) => {
      const position = facing('fremen', forces)
        .faction('guild', { hand: ['karama'] })
        .orders('guild', 'fremen.freeSupport', 'play');
      return legalDials(position, 'fremen', 'jamis', support);
    };

    expect([dials(1, 0), dials(1, 1), dials([0, 1], 0), dials([0, 1], 1)]).toEqual([[0, 0.5], [1], [0, 1], [2]]);
  });

  it("ADV-10 support comes from the side's own spice", () => {
    expect(legalDials(facing('emperor', 5, 'guild', 2), 'emperor', 'caid', 3)).toEqual([]);
  });

  it('ADV-11 spice that supports nobody cannot be added', () => {
    expect(emperorDials(2, 3)).toEqual([]);
  });

  it('ADV-11 the example: 7 ordinary forces with support 3 can dial 3 to 5', () => {
    expect(emperorDials(7, 3)).toEqual([3, 3.5, 4, 4.5, 5]);
  });

  it('ADV-11 the example: against the Fremen, 2 Sardaukar and 4 ordinary with support 1 dial at most 3½', () => {
    expect(emperorDials([4, 2], 1, 'fremen').at(-1)).toBe(3.5);
  });
});

describe('Spice-supported combat: payment', () => {
  /** Both sides have 5 spice and 4 forces, and each dials 2 on 2 spice. */
  function spiceAfter(holdings: [Holdings, Holdings], cards: Partial<Plan> = {}, ...callers: FactionId[]) {
    const commitment = { dial: 2, support: 2 };
    const { emperor, guild } = advanced()
      .faction('emperor', { spice: 5, ...holdings[0] })
      .faction('guild', { spice: 5, ...holdings[1] })
      .forces('sietch-tabr', { emperor: 4, guild: 4 })
      .at('battle')
      .fights(
        { emperor: { leader: 'caid', ...commitment, ...cards }, guild: { leader: 'guild-rep', ...commitment } },
        ...callers,
      ).seats;
    return [emperor.spice, guild.spice];
  }

  it('ADV-12 both sides pay the bank, win or lose, even after an explosion or two traitors', () => {
    expect(spiceAfter([{}, {}])).toEqual([3, 3]);
    expect(spiceAfter([{ hand: ['lasgun', 'shield'] }, {}], { weapon: 'lasgun', defense: 'shield' })).toEqual([3, 3]);
    expect(spiceAfter([{ traitors: ['guild-rep'] }, { traitors: ['caid'] }], {}, 'emperor', 'guild')).toEqual([3, 3]);
  });

  it('ADV-12 only a side that wins by a traitor call pays nothing', () => {
    expect(spiceAfter([{}, { traitors: ['caid'] }], {}, 'guild')).toEqual([3, 5 + 3]);
  });

  it('ADV-12 support is secret until the reveal', () => {
    const seenByGuild = (support: number) => {
      const { emperor, guild } = facing('emperor', 6).at('battle').seats;
      emperor.plans({ leader: 'caid', dial: 3, support });
      return guild.sees;
    };

    expect(seenByGuild(0)).toEqual(seenByGuild(3));
  });
});

describe('Spice-supported combat: losses', () => {
  it.each([
    [3, 3],
    [3.5, 4],
    [4, 5],
    [4.5, 6],
    [5, 7],
  ])('ADV-13 the example: of 7 forces with support 3, a winning dial of %d loses %i', (dial, lost) => {
    const table = facing('emperor', 7)
      .at('battle')
      .fights({ emperor: { leader: 'caid', dial, support: 3 }, guild: { leader: 'guild-rep' } });

    expect(table.tanks('emperor').forces).toBe(lost);
  });

  it.each([
    { normal: 2, elite: 2 },
    { normal: 4, elite: 1 },
    { normal: 3, elite: 2 },
  ])('ADV-11 ADV-13 the example: after a win with dial 4 and support 1, the Emperor may pick %j', (lost) => {
    const { emperor } = facing('emperor', [4, 2], 'harkonnen')
      .at('battle')
      .fights({ emperor: { leader: 'caid', dial: 4, support: 1 }, harkonnen: { leader: 'umman-kudu' } }).seats;

    expect(emperor.options('battle.losses', 'losses')).toHaveLength(3);
    expect(emperor.answers('battle.losses', { losses: `${lost.normal}+${lost.elite}` }).standing.tanks).toEqual(lost);
  });

  it('ADV-13 the loser still loses all its forces', () => {
    const table = facing('emperor', [4, 2])
      .at('battle')
      .fights({ emperor: { leader: 'bashar', dial: 0.5 }, guild: { leader: 'staban-tuek' } });

    expect(table.seats.emperor.standing.tanks).toEqual({ normal: 4, elite: 2 });
  });
});
