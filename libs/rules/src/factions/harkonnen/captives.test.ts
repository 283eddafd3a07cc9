import { setLeader } from '../../table/leaders';
import type { Plan } from '@sietch/contracts';
import { scenario, type Holdings, type Setting, type TestTable } from '../../testing';

const CAPTURE = 'harkonnen.capture';
const FATE = 'harkonnen.captive';
const ALL_BUT_CAID = ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'];
const ALL_BUT_FEYD = ['beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'];
const FEYD = { leader: 'feyd-rautha' };
const CAID = { leader: 'caid' };

/** The Harkonnen face the Emperor, whose only living leader is Caid, and then the Guild in the same territory. */
const twoBattles = (harkonnen: Holdings = {}, guild: Holdings = {}, setting: Setting = {}) =>
  scenario({ mode: 'advanced', ...setting })
    .faction('harkonnen', harkonnen)
    .faction('emperor', { spice: 10, dead: ALL_BUT_CAID })
    .faction('guild', guild)
    .forces('pasty-mesa', { harkonnen: 1, emperor: 1, guild: 1 });

function beatEmperor(position: ReturnType<typeof twoBattles>): TestTable {
  return position.at('battle').fights({ harkonnen: FEYD, emperor: CAID });
}

function withCaidCaptive(harkonnen?: Holdings, guild?: Holdings): TestTable {
  const table = beatEmperor(twoBattles(harkonnen, guild));
  table.seats.harkonnen.chooses(CAPTURE, 'capture').chooses(FATE, 'keep');
  return table;
}

/** Who holds a leader, as the Emperor knows it. */
const stateOf = (table: TestTable, id: string) =>
  table.seats.emperor.private.hiddenLeaders[id] ?? table.public.leaders[id];

describe('Harkonnen: capture', () => {
  it('HARK-5 HARK-6 after a win they may draw a leader, the one just played included, and keep it', () => {
    const table = withCaidCaptive();

    expect(table.seats.harkonnen.options('battle.plan', 'leader')).toContain('caid');
    expect(stateOf(table, 'caid')).toMatchObject({ alive: true, heldBy: 'harkonnen' });
  });

  it('HARK-5 the draw is at random, among living leaders that have not fought in another territory', () => {
    const drawn = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((seed) => {
      const table = scenario({ mode: 'advanced', seed })
        .faction('emperor', { dead: ['hasimir-fenring', 'captain-aramsham'] })
        .forces('false-wall-south', { emperor: 1, guild: 1 })
        .forces('pasty-mesa', { emperor: 1, harkonnen: 1 })
        .at('battle')
        .fights({ emperor: { leader: 'burseg' }, guild: { leader: 'guild-rep' } })
        .fights({ emperor: CAID, harkonnen: FEYD });
      return Object.keys(table.seats.harkonnen.chooses(CAPTURE, 'capture').private.hiddenLeaders);
    });

    expect(new Set(drawn)).toEqual(new Set(['caid', 'bashar']));
  });

  it('HARK-5 a win by a traitor call counts', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('harkonnen', { traitors: ['caid'] })
      .forces('pasty-mesa', { harkonnen: 1, emperor: 1 })
      .at('battle')
      .fights({ harkonnen: { leader: 'umman-kudu' }, emperor: CAID }, 'harkonnen');

    expect(table.seats.harkonnen.asked).toBe(CAPTURE);
  });

  it.each([
    { why: 'after a loss', plan: { leader: 'umman-kudu' }, mode: 'advanced' },
    { why: 'with no leader left to draw', plan: { ...FEYD, weapon: 'stunner' }, mode: 'advanced' },
    { why: 'in the Basic game', plan: FEYD, mode: 'basic' },
  ] as { why: string; plan: Partial<Plan>; mode: Setting['mode'] }[])(
    'HARK-5 there is no capture $why',
    ({ plan, mode }) => {
      const table = twoBattles({ hand: ['stunner'] }, {}, { mode })
        .at('battle')
        .fights({ harkonnen: plan, emperor: CAID });
      const { harkonnen } = table.seats;
      if (plan.weapon) harkonnen.keeps();

      expect(table.logged('battle.began')).toHaveLength(2);
    },
  );

  it("HARK-5 nor after their ally's win", () => {
    const table = scenario({ mode: 'advanced' })
      .allies('harkonnen', 'guild')
      .forces('pasty-mesa', { guild: 1, emperor: 1 })
      .at('battle')
      .fights({ guild: { leader: 'staban-tuek' }, emperor: CAID });

    expect(table.public.phase).toBe('storm');
  });

  it.each(['keep', 'execute'])('HARK-6 the choice to %s is public, and only they and the owner know whom', (fate) => {
    const games = [1, 2, 3, 4].map((seed) => {
      const table = scenario({ mode: 'advanced', seed, factions: ['harkonnen', 'emperor', 'guild'] })
        .forces('pasty-mesa', { harkonnen: 1, emperor: 1 })
        .lastBlows('red-chasm', 'oh-gap')
        .at('battle')
        .fights({ harkonnen: FEYD, emperor: CAID });
      const { harkonnen, emperor, guild } = table.seats;
      harkonnen.chooses(CAPTURE, 'capture').chooses(FATE, fate);
      expect(emperor.private.hiddenLeaders).toEqual(harkonnen.private.hiddenLeaders);
      expect(guild.log.map(({ kind }) => kind)).toContain(fate === 'keep' ? 'captive.kept' : 'captive.executed');
      const { leaders, hiddenLeaders } = table.public;
      return {
        captive: Object.keys(harkonnen.private.hiddenLeaders).join(),
        seen: JSON.stringify([Object.entries(leaders).sort(), hiddenLeaders, guild.private, guild.log]),
      };
    });

    expect(new Set(games.map(({ captive }) => captive)).size).toBeGreaterThan(1);
    expect(new Set(games.map(({ seen }) => seen)).size).toBe(1);
  });

  it('HARK-7 an execution pays 2 spice, and the leader waits like one killed twice', () => {
    const table = beatEmperor(twoBattles());
    const { harkonnen, emperor } = table.seats;

    harkonnen.chooses(CAPTURE, 'capture').chooses(FATE, 'execute');
    expect(harkonnen.spice).toBe(2);
    expect(stateOf(table, 'caid')).toMatchObject({ alive: false, heldBy: 'emperor', deaths: 2 });

    table.playUntil('revival.revive');
    expect(emperor.options('revival.revive', 'leader', 'leader')).toEqual(ALL_BUT_CAID);
  });

  it('HARK-7 a leader that had died twice has then died three times', () => {
    const table = beatEmperor(
      twoBattles().edit((game) => Object.assign(game.public.leaders.caid ?? {}, { deaths: 2 })),
    );

    table.seats.harkonnen.chooses(CAPTURE, 'capture').chooses(FATE, 'execute');

    expect(stateOf(table, 'caid')?.deaths).toBe(3);
  });

  it('KARAMA-16 KARAMA-6 a Karama stops the capture after this battle, and not the next', () => {
    const table = beatEmperor(twoBattles({}, { hand: ['karama'] }).orders('guild', CAPTURE, 'play'));
    const { harkonnen } = table.seats;

    harkonnen.chooses(CAPTURE, 'capture');
    expect([harkonnen.private.hiddenLeaders, harkonnen.asked]).toEqual([{}, 'battle.plan']);
    table.fights({ harkonnen: FEYD, guild: { leader: 'guild-rep' } });

    expect(harkonnen.chooses(CAPTURE, 'capture').asked).toBe(FATE);
  });
});

describe('Harkonnen: captives', () => {
  const ESMAR = { leader: 'esmar-tuek' };

  it('HARK-8 a captive fights one battle at its own strength, and then goes home', () => {
    const table = withCaidCaptive().fights({ harkonnen: CAID, guild: ESMAR });

    expect(table.finishBattle().totals.harkonnen).toBe(3);
    expect(stateOf(table, 'caid')).toMatchObject({ alive: true, heldBy: 'emperor' });
  });

  it("HARK-8 killed, it goes to its owner's tanks", () => {
    const table = withCaidCaptive({}, { hand: ['stunner'] }).fights({
      harkonnen: CAID,
      guild: { ...ESMAR, weapon: 'stunner' },
    });

    expect([table.tanks('emperor').leaders.length, table.tanks('harkonnen').leaders]).toEqual([5, []]);
  });

  it('HARK-8 it stays a captive if they won by a traitor call, or did not play it', () => {
    const byTraitor = withCaidCaptive({ traitors: ['esmar-tuek'] }).fights(
      { harkonnen: CAID, guild: ESMAR },
      'harkonnen',
    );
    const unplayed = withCaidCaptive().fights({ harkonnen: FEYD, guild: ESMAR });

    for (const table of [byTraitor, unplayed])
      expect(stateOf(table.playUntil('storm'), 'caid')?.heldBy).toBe('harkonnen');
  });

  it('HARK-8 HARK-9 its owner cannot use it, and without the card cannot call it', () => {
    const table = beatEmperor(twoBattles().forces('pasty-mesa', { harkonnen: 1 }));
    const { harkonnen, emperor } = table.seats;
    harkonnen.chooses(CAPTURE, 'capture').chooses(FATE, 'keep');
    table.fights({ harkonnen: FEYD, guild: ESMAR });

    table.playUntil(() => emperor.asked === 'shipment.ship');
    emperor.ships(1, 'pasty-mesa:6');
    table.playUntil('battle.plan');
    expect(() => emperor.plans(CAID)).toThrow('does not ask');
    emperor.plans({});
    harkonnen.plans(CAID);

    expect(emperor.options('battle.traitor')).toEqual(['silent']);
  });

  it('HARK-9 whoever holds its traitor card may call it against the Harkonnen', () => {
    const table = withCaidCaptive({}, { traitors: ['caid'] }).fights({ harkonnen: CAID, guild: ESMAR }, 'guild');

    expect([table.forcesIn('pasty-mesa'), table.seats.guild.spice]).toEqual([{ guild: 1 }, 3]);
    expect(table.tanks('emperor').leaders).toContain('caid');
  });

  it.each([
    { dead: ALL_BUT_FEYD, heldBy: 'emperor' },
    { dead: ALL_BUT_FEYD.slice(1), heldBy: 'harkonnen' },
  ])('HARK-10 captives return only when the fifth Harkonnen leader dies: held by $heldBy', ({ dead, heldBy }) => {
    const table = withCaidCaptive({ dead }, { hand: ['stunner'] }).fights({
      harkonnen: FEYD,
      guild: { ...ESMAR, weapon: 'stunner' },
    });

    expect(stateOf(table, 'caid')?.heldBy).toBe(heldBy);
  });

  it('HARK-10 one that is taken while all five are dead returns at once', () => {
    const table = twoBattles({ dead: [...ALL_BUT_FEYD, 'feyd-rautha'], spice: 1 })
      .forces('pasty-mesa', { harkonnen: 7 })
      .at('battle')
      .fights({ harkonnen: { dial: 4 }, emperor: CAID });

    table.seats.harkonnen.chooses(CAPTURE, 'capture').chooses(FATE, 'keep');

    expect(stateOf(table, 'caid')?.heldBy).toBe('emperor');
  });

  it('HARK-10 a new alliance with its owner does not free it', () => {
    const table = beatEmperor(twoBattles().spiceDeck('shai-hulud'));
    const { harkonnen, emperor } = table.seats;
    harkonnen.chooses(CAPTURE, 'capture').chooses(FATE, 'keep');

    table.fights({ harkonnen: FEYD, guild: ESMAR }).playUntil('nexus.negotiate');
    harkonnen.offersAllianceTo('emperor');
    emperor.accepts('harkonnen');

    expect(stateOf(table.playUntil('bidding'), 'caid')?.heldBy).toBe('harkonnen');
  });

  it('HARK-8 REVIVE-3 with one known captive and one secret one, the owner may revive its other three', () => {
    const dead = ['hasimir-fenring', 'captain-aramsham', 'burseg'];
    const table = scenario({ mode: 'advanced' })
      .faction('harkonnen')
      .faction('emperor', { spice: 10, dead, hand: ['tleilaxu-ghola'] })
      .forces('pasty-mesa', { harkonnen: 1, emperor: 1 })
      .edit((game) => Object.assign(game.public.leaders.bashar ?? {}, { heldBy: 'harkonnen' }))
      .at('battle')
      .fights({ harkonnen: FEYD, emperor: CAID });
    const { harkonnen, emperor } = table.seats;
    harkonnen.chooses(CAPTURE, 'capture').chooses(FATE, 'keep');

    emperor.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/normal': 1 } });
    table.playUntil(() => ['revival', 'shipment'].includes(table.public.phase));

    expect(emperor.options('revival.revive', 'leader', 'leader')).toEqual(dead);
  });

  it.each([
    { leader: 'caid', yes: true },
    { leader: 'guild-rep', yes: false },
  ])('TRUTH-2 TRUTH-3 asked whether $leader is their captive: $yes', ({ leader, yes }) => {
    const table = withCaidCaptive({}, { hand: ['truthtrance'] });

    table.seats.guild.asks('harkonnen', 'fact', ['captive', leader]);

    expect(table.logged('truthtrance.answered')).toMatchObject([{ data: { yes } }]);
  });
});

describe('Harkonnen: a capture that there is nobody left for', () => {
  it('HARK-5 SECRET-3 they are asked all the same, while the table cannot tell', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('harkonnen')
      .faction('emperor', { hand: ['cheap-hero'], dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'] })
      .forces('carthag', { harkonnen: 2, emperor: 1 })
      .edit((game) => setLeader(game, 'caid', { heldBy: 'harkonnen' }, ['harkonnen', 'emperor']))
      .at('battle');
    table.seats.harkonnen.plans({ leader: 'feyd-rautha' });
    table.seats.emperor.plans({ leader: 'cheap-hero' });

    expect(table.playUntil('harkonnen.capture').seats.harkonnen.options('harkonnen.capture')).toEqual(['skip']);
  });
});
