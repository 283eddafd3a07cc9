import { leadersOf } from '@sietch/catalog';
import { scenario } from '../../testing';

const pair = (ally = 'guild', setting = {}) =>
  scenario(setting).faction('ecaz', { spice: 10 }).faction(ally, { spice: 10 }).faction('emperor').allies('ecaz', ally);

describe('Ecaz: setup', () => {
  it('ECAZ-1 starts with 12 spice and 6 forces in the Imperial Basin', () => {
    const table = scenario({ factions: ['ecaz', 'guild'] })
      .at('setup')
      .playUntil('storm');

    expect(table.seats.ecaz.spice).toBe(12);
    expect(table.seats.ecaz.standing).toMatchObject({
      forces: { 'imperial-basin:10': { normal: 6 } },
      reserves: { normal: 14 },
    });
    expect(table.public.removedTraitors).toBeUndefined();
  });

  it.each([1, 2, 3])('ECAZ-3 ECAZ-23 one Ecaz traitor card is shown to all, and never dealt (seed %i)', (seed) => {
    const table = scenario({ mode: 'advanced', factions: ['ecaz', 'harkonnen', 'tleilaxu'], seed })
      .at('setup')
      .playUntil('storm');
    const [loyal, another] = table.public.removedTraitors;
    const elsewhere = Object.values(table.game.private).flatMap((own) => [...own.traitors, ...own.dealtTraitors]);

    expect(leadersOf('ecaz')).toContain(loyal);
    expect(another).toBeUndefined();
    expect([...elsewhere, ...table.game.sealed.traitorDeck]).not.toContain(loyal);
    expect(table.seats.harkonnen.log).toContainEqual(
      expect.objectContaining({ rule: 'ECAZ-3', data: { leader: loyal } }),
    );
  });

  it('ECAZ-3 nobody is asked whether the loyal leader is a traitor', () => {
    const table = scenario({ mode: 'advanced' })
      .forces('carthag', { ecaz: 2, guild: 2 })
      .edit((game) => (game.public.removedTraitors = ['sanya-ecaz']))
      .at('battle');

    table.seats.ecaz.plans({ leader: 'sanya-ecaz' });
    table.seats.guild.plans({ leader: 'guild-rep' });

    expect(table.public.waitingFor).toEqual(['ecaz']);
  });
});

describe('Ecaz: Occupy', () => {
  it('ECAZ-4 ECAZ-23 the pair ships and moves into the same territories, and both stay', () => {
    const table = pair()
      .forces('carthag', { guild: 3 })
      .forces('imperial-basin:10', { ecaz: 2, guild: 1 })
      .at('shipment');

    table.seats.ecaz.ships(1, 'carthag:11').moves({ 'imperial-basin:10': 1 }, 'carthag:11');
    table.playUntil('storm');

    expect(table.forcesIn('carthag')).toEqual({ ecaz: 2, guild: 3 });
    expect(table.forcesIn('imperial-basin')).toEqual({ ecaz: 1, guild: 1 });
    expect(table.logged('forces.killed')).toEqual([]);
  });

  it.each([
    ['a third faction may join the pair', { ecaz: 1, guild: 1 }, 'emperor', true],
    ['a member may join its partner and an enemy', { guild: 1, emperor: 1 }, 'ecaz', true],
    ['the pair and an enemy fill it', { ecaz: 1, guild: 1, emperor: 1 }, 'atreides', false],
    ['two enemies keep a member out', { atreides: 1, emperor: 1 }, 'ecaz', false],
  ])('ECAZ-4 in a stronghold %s', (_case, present, mover, admitted) => {
    const table = pair()
      .faction('atreides')
      .forces('carthag', present)
      .forces('hagga-basin:12', { [mover]: 1 })
      .at('shipment');
    table.playUntil(() => table.seats[mover].asked === 'move.group');

    expect(table.seats[mover].destinations({ 'hagga-basin:12': 1 }).includes('carthag:11')).toBe(admitted);
  });

  it('ECAZ-4 does not make partners of the pair on a homeworld', () => {
    const table = pair('guild', { modules: ['homeworlds'] })
      .forces('kaitain', { ecaz: 2, guild: 2 })
      .at('battle');

    expect(table.seats.ecaz.asked).toBe('battle.plan');
  });

  it('ECAZ-5 both members fly and collect 3 a force from a shared city', () => {
    const position = () =>
      pair()
        .forces('carthag', { ecaz: 1, guild: 1 })
        .forces('red-chasm:7', { ecaz: 1 })
        .forces('oh-gap:10', { guild: 1 })
        .spice('red-chasm:7', 8)
        .spice('oh-gap:10', 6);
    const { ecaz, guild } = position().only('collection').seats;
    expect([ecaz.spice, guild.spice]).toEqual([13, 13]);

    const table = position().at('shipment');
    for (const seat of [table.seats.ecaz, table.seats.guild]) {
      table.playUntil(() => seat.asked === 'move.group');
      expect(seat.destinations({ 'carthag:11': 1 })).toContain('hole-in-the-rock:9');
    }
  });

  describe('with the Bene Gesserit', () => {
    const sisters = () => pair('bene-gesserit', { mode: 'advanced' });

    it('ECAZ-6 an advisor may accompany an Ecaz shipment', () => {
      const table = sisters().at('shipment');

      table.seats.ecaz.ships(2, 'carthag:11');
      table.seats.beneGesserit.chooses('bene-gesserit.freeForce', 'advisor', { to: 'carthag:11' });

      expect(table.playUntil('storm').forcesIn('carthag')).toEqual({ ecaz: 2, 'bene-gesserit': 1 });
    });

    it('ECAZ-6 they may flip either way beside Ecaz', () => {
      const table = sisters().forces('carthag', { ecaz: 1 }).advisors('carthag', 2).at('shipment');
      const { ecaz, beneGesserit } = table.seats;

      beneGesserit.answers('bene-gesserit.takeUpArms', { territories: ['carthag'] });
      expect(beneGesserit.standing.advisors).toEqual([]);
      ecaz.ships(1, 'carthag:11');
      beneGesserit.chooses('bene-gesserit.intrusion', 'flip');

      expect(beneGesserit.standing.advisors).toEqual(['carthag']);
    });

    it('ECAZ-6 advisors share no battle, lot or stronghold', () => {
      const battle = sisters().forces('carthag', { ecaz: 1, emperor: 1 }).advisors('carthag', 2).at('battle');
      expect(battle.playUntil('battle.plan').logged('battle.lead')).toEqual([]);

      const harvest = sisters().forces('oh-gap:10', { ecaz: 1 }).advisors('oh-gap:10', 2).spice('oh-gap:10', 6);
      expect(harvest.only('collection').public.spice).toEqual({ 'oh-gap:10': 4 });

      const pause = sisters()
        .forces('carthag', { ecaz: 1, 'bene-gesserit': 1 })
        .forces('arrakeen', { ecaz: 1, 'bene-gesserit': 1 })
        .forces('sietch-tabr', { ecaz: 1 })
        .advisors('sietch-tabr', 1);
      expect(pause.only('mentat').public.winners).toEqual([]);
    });
  });

  it('ECAZ-18 when the alliance ends all forces stay, and the former allies battle', () => {
    const table = pair()
      .forces('carthag', { ecaz: 2, guild: 2, emperor: 2 })
      .spiceDeck('shai-hulud')
      .at('spice-blow')
      .playUntil('nexus.negotiate');

    table.seats.ecaz.chooses('nexus.negotiate', 'leave');
    table.playUntil('battle.choose');

    expect(table.forcesIn('carthag')).toEqual({ ecaz: 2, guild: 2, emperor: 2 });
    expect(table.seats.ecaz.options('battle.choose', 'battle')).toEqual(['carthag:11/guild', 'carthag:11/emperor']);
  });
});

describe('Ecaz: victory', () => {
  const both = { ecaz: 1, guild: 1 };
  const twoShared = (setting) => pair('guild', setting).forces('carthag', both).forces('arrakeen', both);

  it('ECAZ-15 a shared stronghold counts once, and Ecaz takes its card', () => {
    const position = () =>
      twoShared({ modules: ['stronghold-cards'], mode: 'advanced' }).forces('tueks-sietch', { guild: 1 });
    const table = position().only('mentat');

    expect(table.public.winners).toEqual([]);
    expect(table.public.strongholdCards).toEqual({ carthag: 'ecaz', arrakeen: 'ecaz', 'tueks-sietch': 'guild' });
    expect(position().forces('sietch-tabr', { ecaz: 1 }).only('mentat').logged('game.won')[0].rule).toBe('WIN-3');
  });

  it('ECAZ-16 three strongholds with fighters of both win', () => {
    const table = twoShared().forces('tueks-sietch', both).only('mentat');

    expect(table.public.winners).toEqual(['ecaz', 'guild']);
    expect(table.logged('game.won')[0].rule).toBe('ECAZ-16');
  });

  it('ECAZ-16 neither a contested stronghold nor the Tech Tokens make the third', () => {
    const contested = twoShared().forces('tueks-sietch', { ...both, emperor: 1 });
    const tokens = twoShared({ modules: ['tech-tokens'] }).techTokens('ecaz', 'ecaz', 'ecaz');

    for (const position of [contested, tokens]) expect(position.only('mentat').public.winners).toEqual([]);
  });

  it('ECAZ-16 a correct prediction takes that win', () => {
    const table = twoShared()
      .forces('tueks-sietch', both)
      .faction('bene-gesserit', { prediction: { faction: 'ecaz', turn: 2 } })
      .only('mentat');

    expect(table.public.winners).toEqual(['bene-gesserit']);
  });

  it.each([
    [{ ecaz: 1, fremen: 1 }, ['fremen', 'ecaz']],
    [{ ecaz: 1 }, ['guild']],
  ])('ECAZ-17 with %j in Sietch Tabr the last turn goes to %j', (present, winners) => {
    const table = pair('fremen', { turn: 10 }).faction('guild').forces('sietch-tabr', present).only('mentat');

    expect(table.public.winners).toEqual(winners);
  });
});
