import { createHash } from 'node:crypto';
import { completeRules, FACTION_IDS, MODULE_IDS, READY_BOT_LEVELS } from '@sietch/contracts';
import { apply, awaited, decisionFor, newGame } from '@sietch/rules';
import { scramble } from '@sietch/rules/checks';
import { budgetFor, createRng, decide } from '.';
import { playForward } from './search/rollout';

jest.mock('./search/rollout', () => ({ playForward: jest.fn(jest.requireActual('./search/rollout').playForward) }));

const CLASSIC = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'];
const TABLES = {
  'the classic six': { factions: CLASSIC, modules: [] },
  'the other six and every module': {
    factions: FACTION_IDS.filter((id) => !CLASSIC.includes(id)),
    modules: MODULE_IDS,
  },
};

/** How often each kind of question is tried in a game. */
const TRIES = 2;

/** Enough to play other answers than Hard's forward, without which no imagined game could bear on Brutal's. */
const BUDGET = 160;

/** A reply, and each imagined game behind it as its trial left it. */
function thoughtsOf(level, decision, seed) {
  playForward.mockClear();
  const reply = decide(level, decision, seed, { budget: BUDGET });
  return { reply, trials: playForward.mock.calls.map(([, game, , { answer }]) => ({ game, answer })) };
}

describe.each(Object.entries(TABLES))("Others' secrets, with %s", (name, { factions, modules }) => {
  it("change no level's answer", () => {
    const seed = createHash('sha256').update(name).digest('hex');
    const { game } = newGame({ seed, rules: completeRules({ mode: 'advanced', modules }), factions, bots: factions });
    const tried = {};
    const searched = new Set();
    for (let count = 0; game.public.turn <= 3 && !game.public.result; count++) {
      const [{ faction }] = awaited(game);
      const decision = decisionFor(game, faction);
      const { kind } = decision.prompts.find(({ required }) => required);
      if (game.public.phase !== 'setup' && (tried[kind] = (tried[kind] ?? 0) + 1) <= TRIES) {
        const twin = JSON.parse(JSON.stringify(game));
        scramble(twin, [faction], createRng(`${seed}/${count}`));
        expect(twin.private).not.toEqual(game.private);
        for (const level of READY_BOT_LEVELS) {
          const thoughts = thoughtsOf(level, decision, seed);
          expect(thoughtsOf(level, decisionFor(twin, faction), seed)).toEqual(thoughts);
          const hasRivals = new Set(thoughts.trials.map(({ answer }) => JSON.stringify(answer))).size > 1;
          if (kind === 'battle.plan' ? budgetFor(level, decision) > 0 : hasRivals) searched.add(kind);
        }
      }
      apply(game, faction, decide('easy', decision, `${seed}/${count}`));
    }
    expect(Object.keys(tried)).toEqual(expect.arrayContaining(['bidding.bid', 'shipment.ship', 'battle.plan']));
    expect([...searched]).toEqual(expect.arrayContaining(['shipment.ship', 'move.group', 'battle.plan']));
  });
});
