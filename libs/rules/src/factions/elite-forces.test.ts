import type { FactionId } from '@sietch/contracts';
import { scenario, type TestSeat } from '../testing';

const FIELD = 'pasty-mesa';

function highestDial(seat: TestSeat): number {
  const dial = seat.field('battle.plan', 'dial');
  return dial.type === 'number' ? dial.max : Math.max(...seat.options('battle.plan', 'dial').map(Number));
}

/** 2 elites and 4 ordinary forces face the Guild, which holds a Karama. */
const elitesOf = (faction: FactionId, spice: number) =>
  scenario({ mode: 'advanced' })
    .faction(faction, { spice })
    .faction('guild', { hand: ['karama'] })
    .forces(FIELD, { [faction]: [4, 2], guild: 1 });

describe('Sardaukar', () => {
  it('EMP-5 five of the 20 forces are Sardaukar', () => {
    const { emperor } = scenario({ mode: 'advanced', factions: ['emperor', 'guild'] }).at('setup').seats;

    expect(emperor.standing.reserves).toEqual({ normal: 15, elite: 5 });
  });

  it('EMP-5 they fight at double value, supported or not', () => {
    expect(highestDial(elitesOf('emperor', 6).at('battle').seats.emperor)).toBe(2 * 2 + 4);
    expect(highestDial(elitesOf('emperor', 0).at('battle').seats.emperor)).toBe(2 * 1 + 4 * 0.5);
  });

  it('EMP-6 against the Fremen they are ordinary, while Fedaykin still count double', () => {
    const { emperor, fremen } = scenario({ mode: 'advanced' })
      .faction('emperor', { spice: 6 })
      .forces(FIELD, { emperor: [4, 2], fremen: [4, 2] })
      .at('battle').seats;

    expect(highestDial(emperor)).toBe(6);
    expect(highestDial(fremen)).toBe(8);
  });

  it('KARAMA-13 KARAMA-8 KARAMA-6 cancelled at the start of a battle, they are ordinary in that battle alone', () => {
    const table = elitesOf('emperor', 6)
      .forces('shield-wall', { emperor: [0, 1], guild: 1 })
      .orders('guild', 'emperor.sardaukar', 'ask')
      .at('battle');
    const { emperor, guild } = table.seats;

    emperor.answers('battle.choose', { battle: 'pasty-mesa:5/guild' });
    expect(emperor.asked).toBeUndefined();
    guild.reacts('karama');
    expect(highestDial(emperor)).toBe(6);

    table.finishBattle();
    expect(highestDial(emperor)).toBe(2);
  });
});

describe('Fedaykin and free support', () => {
  it('FRE-13 FRE-14 every Fremen force counts in full without spice, and a Fedaykin double', () => {
    const table = elitesOf('fremen', 5).at('battle');
    const { fremen } = table.seats;

    expect(fremen.bounds('battle.plan', 'dial')).toEqual([0, 8]);
    expect(() => fremen.plans({ leader: 'jamis', dial: 8, support: 1 })).toThrow('support');
    expect(() => fremen.plans({ leader: 'jamis', dial: 2.5 })).toThrow('whole number');
    fremen.plans({ leader: 'jamis', dial: 8 });

    expect(table.finishBattle().totals.fremen).toBe(8 + 2);
    expect(fremen.spice).toBe(5);
  });

  it('KARAMA-14 with the Fedaykin cancelled they are ordinary, and still need no spice', () => {
    const { fremen } = elitesOf('fremen', 0).orders('guild', 'fremen.fedaykin', 'play').at('battle').seats;

    expect(fremen.bounds('battle.plan', 'dial')).toEqual([0, 6]);
  });

  it('KARAMA-14 with free support cancelled they pay like others, and Fedaykin still count double', () => {
    const table = elitesOf('fremen', 5).orders('guild', 'fremen.freeSupport', 'play').at('battle');
    const { fremen } = table.seats;

    expect(() => fremen.plans({ leader: 'jamis', dial: 4.5, support: 0 })).toThrow('support');
    fremen.plans({ leader: 'jamis', dial: 2 * 2 + 4 * 0.5, support: 2 });
    table.finishBattle();

    expect(fremen.spice).toBe(5 - 2);
  });

  it.each(['fremen.fedaykin', 'fremen.freeSupport'])('KARAMA-6 KARAMA-14 %s is back in the next battle', (trigger) => {
    const table = elitesOf('fremen', 0)
      .forces('shield-wall', { fremen: [1, 1], guild: 1 })
      .orders('guild', trigger, 'play')
      .at('battle');
    const { fremen, guild } = table.seats;

    fremen.answers('battle.choose', { battle: 'pasty-mesa:5/guild' });
    expect(guild.hand).toEqual([]);
    table.finishBattle();

    expect(fremen.bounds('battle.plan', 'dial')).toEqual([0, 3]);
  });
});
