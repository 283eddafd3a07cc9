import { createHash } from 'node:crypto';
import { completeRules, FACTION_IDS, MODULE_IDS, READY_BOT_LEVELS } from '@sietch/contracts';
import { apply, awaited, decisionFor, newGame } from '@sietch/rules';
import { scramble } from '@sietch/rules/checks';
import { createRng, decide } from '.';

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

describe.each(Object.entries(TABLES))("Others' secrets, with %s", (name, { factions, modules }) => {
  it("change no level's answer", () => {
    const seed = createHash('sha256').update(name).digest('hex');
    const { game } = newGame({ seed, rules: completeRules({ mode: 'advanced', modules }), factions, bots: factions });
    const tried = {};
    for (let count = 0; game.public.turn <= 3 && !game.public.result; count++) {
      const [{ faction }] = awaited(game);
      const decision = decisionFor(game, faction);
      const { kind } = decision.prompts.find(({ required }) => required);
      if (game.public.phase !== 'setup' && (tried[kind] = (tried[kind] ?? 0) + 1) <= TRIES) {
        const twin = JSON.parse(JSON.stringify(game));
        scramble(twin, [faction], createRng(`${seed}/${count}`));
        expect(twin.private).not.toEqual(game.private);
        for (const level of READY_BOT_LEVELS) {
          const replyTo = (asked) => decide(level, asked, seed, { budget: 4 });
          expect(replyTo(decisionFor(twin, faction))).toEqual(replyTo(decision));
        }
      }
      apply(game, faction, decide('easy', decision, `${seed}/${count}`));
    }
    expect(Object.keys(tried)).toEqual(expect.arrayContaining(['bidding.bid', 'shipment.ship', 'battle.plan']));
  });
});
