import { createRng, decide, randomAnswer, type Rng } from '@sietch/bots';
import type { Decision, FactionId, Reply } from '@sietch/contracts';
import type { Awaited, Game } from '@sietch/rules';
import type { Command, Subject } from '@sietch/rules/checks';
import type { Setup } from './options';

/** A command, with the kind of the prompt that it answers. */
export interface Move {
  command: Command;
  kind: string;
}

/** One level for every seat, or a function that answers for each. */
export type Bots = Setup['bots'] | ((decision: Decision, seed: string) => Reply);

export const ORDERS = 'orders';

/** For each command of a random game. */
const CHANCES = { unaskedAction: 0.04, unaskedOrders: 0.03, lapse: 0.3 };

function answering(faction: FactionId, { prompts }: Decision, reply: Reply): Move {
  return { command: { faction, reply }, kind: prompts.find(({ id }) => id === reply.prompt)?.kind ?? 'unknown' };
}

/** The bots of one game. Each call of `next` gives one command for the game as it stands. */
export class Players {
  private readonly rng: Rng;
  private count = 0;

  constructor(
    private readonly rules: Subject,
    private readonly bots: Bots,
    private readonly seed: string,
  ) {
    this.rng = createRng(`${seed}/table`);
  }

  next(game: Game): Move {
    const awaited = this.rules.awaited(game);
    const [first] = awaited;
    if (!first) throw new Error('The game is not over, and waits for nobody.');
    if (this.bots !== 'random') return this.answer(game, first);
    const seat = this.rng.pick(awaited);
    return this.unasked(game) ?? this.lapse(seat) ?? this.answer(game, seat);
  }

  private answer(game: Game, { faction }: Awaited): Move {
    const decision = this.rules.decisionFor(game, faction);
    const { bots } = this;
    const seed = `${this.seed}/${this.count++}`;
    return answering(faction, decision, typeof bots === 'string' ? decide(bots, decision, seed) : bots(decision, seed));
  }

  /** What the server's clock sends when a brief window runs out. */
  private lapse({ faction, prompt, lapse }: Awaited): Move | undefined {
    if (!lapse || !this.rng.chance(CHANCES.lapse)) return undefined;
    return { command: { faction, reply: { prompt, answer: lapse } }, kind: 'window' };
  }

  /** Any seat, awaited or not, breaks in as a person may. */
  private unasked(game: Game): Move | undefined {
    const { rng } = this;
    const acts = rng.chance(CHANCES.unaskedAction);
    if (!acts && !rng.chance(CHANCES.unaskedOrders)) return undefined;
    const faction = rng.pick(game.public.order);
    const decision = this.rules.decisionFor(game, faction);
    if (acts) {
      const optional = decision.prompts.filter(({ required }) => !required);
      if (optional.length === 0) return undefined;
      const { id, form } = rng.pick(optional);
      return answering(faction, decision, { prompt: id, answer: randomAnswer(form, rng) });
    }
    // Often for the window that is open, since an order given then changes whom it waits for.
    const open = game.public.frames.at(-1);
    const current = decision.triggers.filter(({ id }) => open?.kind === 'window' && open.trigger === id);
    const { id } = rng.pick(current.length > 0 ? current : decision.triggers);
    return {
      command: { faction, orders: { [id]: { do: rng.pick(['pass', 'brief', 'ask', 'play'] as const) } } },
      kind: ORDERS,
    };
  }
}
