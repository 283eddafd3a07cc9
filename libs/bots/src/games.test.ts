import { FACTION_IDS, MODULE_IDS, type Decision, type FactionId } from '@sietch/contracts';
import { checkAnswer } from '@sietch/rules';
import { inventory } from '@sietch/rules/checks';
import { createRng, decide, quickReply, randomAnswer } from '.';
import { LEVELS } from './levels';
import { playGame, type Level } from './testing/play';

const MODES = ['basic', 'advanced'] as const;
const READY = ['easy', 'medium', 'hard'] as const;

const seatsFor = (seed: string, count: number) => createRng(seed).shuffled(FACTION_IDS).slice(0, count);

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe('Playbooks', () => {
  it.each(READY)('%s has a policy for each kind of prompt that the rules declare, and no other', (level) => {
    const { prompts, actions } = LEVELS[level].playbook;
    expect([...Object.keys(prompts), ...Object.keys(actions)].sort()).toEqual(inventory().prompts.sort());
  });
});

describe.each(MODES)('Whole %s games', (mode) => {
  it.each([2, 3, 4, 5, 6])('end with %i seats of Medium, Easy and random, and no reply is refused', (count) => {
    const factions = seatsFor(`${mode}/${count}`, count);
    const levels: Level[] = ['medium', 'easy', 'random'];
    const game = playGame(`${mode}/${count}`, { mode }, factions, (decision, seed) =>
      decide(levels[factions.indexOf(decision.private.faction) % 3], decision, seed),
    );
    expect(game.public.winners).not.toEqual([]);
  });

  it.each(READY)('end when %s takes over from a random player at any question, with every module', (level) => {
    const game = playGame(
      `takeover/${level}`,
      { mode, modules: [...MODULE_IDS] },
      seatsFor(`takeover/${mode}/${level}`, 6),
      (decision, seed) => decide(createRng(`${seed}/who`).chance(0.5) ? level : 'random', decision, seed),
    );
    expect(game.public.winners).not.toEqual([]);
  });

  it('end with quick replies, which need no steps and never hold a window', () => {
    const game = playGame(
      'quick',
      { mode },
      [
        'guild',
        ...seatsFor(`quick/${mode}`, 6)
          .filter((id) => id !== 'guild')
          .slice(0, 5),
      ],
      (decision, seed) => {
        if (decision.private.faction === 'guild') return decide('random', decision, seed);
        const reply = quickReply({ ...decision, steps: [] });
        expect(reply.answer.react).not.toBe('hold');
        return reply;
      },
    );
    expect(game.public.winners).not.toEqual([]);
  });

  it.each(READY)('%s repeats itself, changes nothing, and orders only pass and play', (level) => {
    playGame(`pure/${level}`, { mode }, seatsFor(`pure/${mode}/${level}`, 6), (decision, seed) => {
      const reply = decide(level, frozen<Decision>(JSON.parse(JSON.stringify(decision))), seed);
      expect(decide(level, decision, seed)).toEqual(reply);
      for (const [id, order] of Object.entries(reply.orders ?? {})) {
        expect(['pass', 'play']).toContain(order?.do);
        expect(order).not.toEqual(decision.private.orders[id]);
      }
      return reply;
    });
  });
});

describe('The ladder', () => {
  /** One seat against one, each deal played from both sides. */
  function share(stronger: Level, weaker: Level, deals: number) {
    let wins = 0;
    for (let deal = 0; deal < deals; deal++) {
      const factions = seatsFor(`ladder/${deal}`, 2);
      for (const favourite of factions) {
        const levelOf = (faction: FactionId) => (faction === favourite ? stronger : weaker);
        const { winners } = playGame(`ladder/${deal}`, { mode: MODES[deal % 2] }, factions, (decision, seed) =>
          decide(levelOf(decision.private.faction), decision, seed),
        ).public;
        if (winners.includes(favourite)) wins += 1 / winners.length;
      }
    }
    return wins / (2 * deals);
  }

  it('easy beats random', () => expect(share('easy', 'random', 10)).toBeGreaterThan(0.7));
  it('medium beats easy', () => expect(share('medium', 'easy', 25)).toBeGreaterThan(0.55));
});

describe('Random answers', () => {
  it('keep within a budget, and still reach the minimum', () => {
    const slots = [
      { id: 'dear', label: 'Dear', max: 3, cost: 3 },
      { id: 'cheap', label: 'Cheap', max: 4, cost: 1 },
    ];
    const form = [{ type: 'counts' as const, name: 'forces', label: 'Forces', slots, min: 3, max: 7, budget: 5 }];
    const rng = createRng('budget');
    const answers = Array.from({ length: 100 }, () => randomAnswer(form, rng));
    for (const answer of answers) checkAnswer(form, answer);
    expect(answers).toContainEqual({ forces: { dear: 1, cheap: 2 } });
    expect(answers).toContainEqual({ forces: { cheap: 4 } });
  });
});
