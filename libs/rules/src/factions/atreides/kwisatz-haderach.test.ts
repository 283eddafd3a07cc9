import type { Plan } from '@sietch/contracts';
import { scenario, type Holdings, type Scenario, type TestSeat, type TestTable } from '../../testing';

const KH = 'kwisatz-haderach';
const FIVE = ['lady-jessica', 'thufir-hawat', 'gurney-halleck', 'duncan-idaho', 'dr-wellington-yueh'];

const advanced = (atreides: Holdings = {}, harkonnen: Holdings = {}) =>
  scenario({ mode: 'advanced' }).faction('atreides', atreides).faction('harkonnen', harkonnen);

const awake = (atreides?: Holdings, harkonnen?: Holdings) =>
  advanced(atreides, harkonnen).kwisatzHaderach().forces('pasty-mesa', { atreides: 2, harkonnen: 2 });

const mayJoin = (seat: TestSeat) => JSON.stringify(seat.prompt('battle.plan').form).includes(KH);

function seal(table: TestTable, own: Partial<Plan>, opposing: Partial<Plan> = {}): TestTable {
  table.playUntil('battle.plan');
  table.seats.atreides.plans({ leader: 'duncan-idaho', ...own });
  table.seats.harkonnen.plans({ leader: 'feyd-rautha', ...opposing });
  return table;
}

const withSecondBattle = (position: Scenario) => position.forces('shield-wall', { atreides: 1, harkonnen: 1 });

describe('Kwisatz Haderach: waking', () => {
  it.each([
    { lost: 6, wakes: false },
    { lost: 7, wakes: true },
  ])('ATR-8 after $lost forces lost in battles, usable in the very next one: $wakes', ({ lost, wakes }) => {
    const position = advanced({ battleLosses: 4 }).forces('pasty-mesa', { atreides: lost - 4, harkonnen: 1 });
    const table = withSecondBattle(position).at('battle').playUntil('battle.plan');

    expect(mayJoin(table.seats.atreides)).toBe(false);
    seal(table, {}).finishBattle();

    expect(mayJoin(table.playUntil('battle.plan').seats.atreides)).toBe(wakes);
  });

  it('ATR-8 the log gives the losses as they stand', () => {
    const table = seal(advanced().forces('pasty-mesa', { atreides: 9, harkonnen: 1 }).at('battle'), {});
    table.finishBattle();

    expect(table.logged('kwisatz-haderach.woke')[0]?.text).toContain('have lost 9 forces');
  });

  it('ATR-8 losses in an explosion count', () => {
    const position = advanced({ hand: ['lasgun', 'shield'] }).forces('pasty-mesa', { atreides: 7, harkonnen: 1 });
    const table = seal(position.at('battle'), { weapon: 'lasgun', defense: 'shield' });
    table.finishBattle();

    expect(table.public.leaders[KH]).toMatchObject({ alive: true });
  });

  it('ATR-8 losses to the storm and to a worm do not', () => {
    const table = advanced()
      .forces('cielago-south:2', { atreides: 7 })
      .forces('red-chasm', { atreides: 7 })
      .lastBlows('red-chasm')
      .spiceDeck('shai-hulud', 'oh-gap', 'south-mesa')
      .at('storm')
      .playUntil('bidding');

    expect(table.tanks('atreides').forces).toBe(14);
    expect(table.seats.atreides.standing.battleLosses).toBe(0);
  });

  it('ATR-8 it never wakes in the Basic game', () => {
    const table = seal(scenario().forces('pasty-mesa', { atreides: 7, harkonnen: 1 }).at('battle'), {});
    table.finishBattle();

    expect(table.tanks('atreides').forces).toBe(7);
    expect(table.public.leaders[KH]).toBeUndefined();
  });
});

describe('Kwisatz Haderach: in battle', () => {
  it.each([
    { leader: 'duncan-idaho', total: 2 + 2 },
    { leader: 'cheap-hero', total: 0 + 2 },
  ])('ATR-9 it adds 2 to $leader', ({ leader, total }) => {
    const table = seal(awake({ hand: ['cheap-hero'] }).at('battle'), { leader, companion: KH });

    expect(table.finishBattle().totals.atreides).toBe(total);
  });

  it('ATR-9 it cannot fight without a leader', () => {
    expect(mayJoin(awake({ dead: FIVE }).at('battle').playUntil('battle.plan').seats.atreides)).toBe(false);
  });

  it('ATR-9 ATR-11 if its leader is killed it adds nothing, survives and yields no spice', () => {
    const table = seal(awake({}, { hand: ['stunner'] }).at('battle'), { companion: KH }, { weapon: 'stunner' });

    expect(table.finishBattle().totals.atreides).toBe(0);
    expect(table.tanks('atreides').leaders).toEqual(['duncan-idaho']);
    expect(table.seats.harkonnen.spice).toBe(2);
  });

  it.each([
    { traitors: [], free: false },
    { traitors: ['feyd-rautha'], free: true },
  ])('ATR-9 it fights in one territory a turn, unless it won by a traitor: $traitors', ({ traitors, free }) => {
    const table = seal(withSecondBattle(awake({ traitors })).at('battle'), { companion: KH });
    if (free) table.seats.atreides.callsTraitor();

    expect(mayJoin(table.playUntil('battle.plan').seats.atreides)).toBe(free);
  });

  it.each([
    { companion: null, callable: true },
    { companion: KH, callable: false },
  ])('ATR-10 a leader with companion $companion can be called a traitor: $callable', ({ companion, callable }) => {
    const table = seal(awake({}, { traitors: ['duncan-idaho'] }).at('battle'), { companion });

    expect(table.seats.harkonnen.can('battle.traitor')).toBe(callable);
  });

  it("ATR-10 nor can the Harkonnen call that leader in their ally's battle", () => {
    const table = advanced({}, { traitors: ['duncan-idaho'] })
      .kwisatzHaderach()
      .allies('harkonnen', 'guild')
      .forces('pasty-mesa', { atreides: 1, guild: 1 })
      .at('battle')
      .playUntil('battle.plan');

    table.seats.atreides.plans({ leader: 'duncan-idaho', companion: KH });
    table.seats.guild.plans({ leader: 'guild-rep' });

    expect(table.public.waitingFor).toEqual(['atreides']);
  });

  it.each([
    { companion: KH, dead: ['duncan-idaho', KH] },
    { companion: null, dead: ['duncan-idaho'] },
  ])('ATR-11 an explosion kills it only if it is in the plan: $companion', ({ companion, dead }) => {
    const position = awake({ hand: ['shield'] }, { hand: ['lasgun'] });
    const table = seal(position.at('battle'), { companion, defense: 'shield' }, { weapon: 'lasgun' });
    table.finishBattle();

    expect(table.tanks('atreides').leaders).toEqual(dead);
  });

  it('ATR-11 it cannot be captured', () => {
    const table = seal(awake({ dead: FIVE, hand: ['cheap-hero'] }).at('battle'), {
      leader: 'cheap-hero',
      companion: KH,
    });
    table.seats.atreides.staysSilent();

    expect(table.public.lastBattle?.outcome?.winner).toBe('harkonnen');
    expect(table.seats.harkonnen.can('harkonnen.capture')).toBe(false);
  });

  it('KARAMA-11 KARAMA-8 a Karama before Prescience keeps it out of this battle, and not the next', () => {
    const table = withSecondBattle(awake({}, { hand: ['karama'] }))
      .orders('harkonnen', 'atreides.kwisatzHaderach', 'play')
      .at('battle')
      .playUntil('atreides.prescience');
    const { atreides, harkonnen } = table.seats;

    expect(harkonnen.hand).toEqual([]);
    expect(mayJoin(table.playUntil('battle.plan').seats.atreides)).toBe(false);
    table.finishBattle();
    table.playUntil('battle.plan');
    expect(mayJoin(atreides)).toBe(true);
  });
});

describe('Kwisatz Haderach: revival', () => {
  const withDead = (dead: string[], hand: Holdings['hand'] = []) =>
    scenario({ mode: 'advanced', factions: ['atreides', 'harkonnen'] })
      .kwisatzHaderach()
      .faction('atreides', { spice: 10, tanks: 1, dead, hand })
      .at('revival');

  it("ATR-12 it costs 2 spice and the turn's leader revival", () => {
    const table = withDead([...FIVE, KH]);
    const { atreides } = table.seats;

    atreides.revivesLeader(KH);

    expect(atreides.spice).toBe(10 - 2);
    expect(table.tanks('atreides').leaders).toEqual(FIVE);
    expect(atreides.options('revival.revive')).toEqual(['forces', 'done']);
  });

  it('ATR-12 it waits until each leader has died as often as it has', () => {
    expect(withDead([...FIVE.slice(1), KH]).seats.atreides.options('revival.revive')).not.toContain('leader');
    expect(withDead([...FIVE, KH, KH]).seats.atreides.options('revival.revive', 'leader', 'leader')).toEqual(FIVE);
  });

  it('ATR-12 alive, it does not hold up the revival of the five', () => {
    expect(withDead(FIVE).seats.atreides.options('revival.revive', 'leader', 'leader')).toEqual(FIVE);
  });

  it('ATR-12 Tleilaxu Ghola revives it at once', () => {
    const table = withDead([KH], ['tleilaxu-ghola']);

    table.seats.atreides.chooses('tleilaxu-ghola', 'ghola-leader', { leader: KH });

    expect(table.tanks('atreides').leaders).toEqual([]);
  });
});

describe('Kwisatz Haderach: beside a Cheap Hero', () => {
  it('ATR-9 CARD-7 the log tells of the death that costs its 2', () => {
    const position = awake({ hand: ['cheap-hero'] }, { hand: ['chaumas'] });
    const table = seal(position.at('battle'), { leader: 'cheap-hero', companion: KH }, { weapon: 'chaumas' });

    expect(table.finishBattle().totals.atreides).toBe(0);
    expect(table.events.map(({ text }) => text)).toContain('The Cheap Hero of the Atreides was killed by Chaumas.');
  });
});
