import {
  Decision,
  LogEntry,
  Refusal,
  type Answer,
  type FactionId,
  type ProblemCode,
  type Prompt,
} from '@sietch/contracts';
import type { Game } from '../kernel/game';
import { atEdges, spoiled } from './answers';
import type { Chance } from './chance';
import { checkConserved } from './conserved';
import { faultIn } from './form-faults';
import { refusalOf, send, throughJson, type Command, type Subject } from './subject';
import { requireSame, shown, Violation } from './violation';

function fail(detail: string, cause?: unknown): never {
  throw new Violation('Sound', detail, { cause });
}

/** Sound: every answer that a form allows is accepted, and any other is refused and changes nothing. */
export class Soundness {
  private readonly retired = new Map<FactionId, Set<string>>();

  constructor(
    private readonly rules: Subject,
    private readonly chance: Chance,
    /** Makes a copy of the game as it stands. */
    private readonly copy: () => Game,
  ) {}

  /** Notes an answered prompt, whose id may never return. */
  retire(faction: FactionId, id: string): void {
    const ids = this.retired.get(faction) ?? new Set();
    if (ids.has(id)) fail(`the prompt ${id} was answered twice`);
    this.retired.set(faction, ids.add(id));
  }

  checkForms(prompts: Prompt[]): void {
    for (const { kind, form } of prompts) {
      const fault = faultIn(form);
      if (fault) fail(`in ${kind}, ${fault}`);
    }
  }

  /** Gives wrong answers to one prompt on a copy of the game, and then a right one. */
  tryAnswers(faction: FactionId, prompt: Prompt): void {
    const { dice, answer } = this.chance;
    const game = this.copy();
    const legal = answer(dice.chance(0.5) ? atEdges(prompt.form, dice) : prompt.form);
    this.requireRefusals(game, faction, prompt, legal);
    try {
      send(this.rules, game, { faction, reply: { prompt: prompt.id, answer: legal } });
    } catch (error) {
      const outcome = error instanceof Refusal ? 'was refused' : 'broke the rules';
      fail(`${prompt.kind} allows ${faction} ${shown(legal)}, which ${outcome}: ${(error as Error).message}`, error);
    }
    checkConserved(game);
    // The question that follows must be sound too, or this option led nowhere.
    const [next] = this.rules.awaited(game);
    if (next) this.checkForms(this.rules.decisionFor(game, next.faction).prompts.filter(({ required }) => required));
    else if (!game.public.result)
      throw new Violation('Live', `after ${shown(legal)} to ${prompt.kind}, nobody is asked`);
  }

  /** Parsing must also leave a value whole, since a schema drops the keys that it does not know. */
  checkContracts(decision: Decision, events: LogEntry[]): void {
    const wire = throughJson({ decision, events });
    const parsed = { decision: Decision.safeParse(wire.decision), events: LogEntry.array().safeParse(wire.events) };
    for (const name of ['decision', 'events'] as const) {
      const { error, data } = parsed[name];
      const [issue] = error?.issues ?? [];
      if (issue) fail(`${[name, ...issue.path].join('.')} breaks its contract: ${issue.message}`);
      const dropped = JSON.stringify(data).length !== JSON.stringify(wire[name]).length;
      if (dropped) fail(`${name} has a key that its contract lacks: ${unknownKey(wire[name], data, name)}`);
    }
  }

  private requireRefusals(game: Game, faction: FactionId, { id, kind, form }: Prompt, legal: Answer): void {
    const { dice } = this.chance;
    const before = JSON.stringify(game);
    const stale = dice.pick([`${id}0x`, ...(this.retired.get(faction) ?? [])]);
    const other = dice.pick(game.public.order.filter((seat) => seat !== faction));
    // Sound orders, which must not take effect along with what is refused.
    const orders = { charity: { do: 'ask' } } as const;
    const wrong: [ProblemCode, Command][] = [
      ['illegal-answer', { faction, reply: { prompt: id, answer: spoiled(form, legal, dice), orders } }],
      ['stale-prompt', { faction, reply: { prompt: stale, answer: legal } }],
      ['stale-prompt', { faction: other, reply: { prompt: id, answer: legal } }],
      ['bad-request', { faction, orders: { ...orders, 'no-such-trigger': { do: 'ask' } } }],
    ];
    for (const [code, command] of wrong) {
      const got = refusalOf(this.rules, game, command)?.code ?? 'acceptance';
      if (got !== code) fail(`at ${kind}, ${shown(command)} should get ${code}, and got ${got}`);
    }
    if (JSON.stringify(game) === before) return;
    requireSame('Sound', `at ${kind}, a refused command changed the game`, 'game', game, JSON.parse(before));
  }
}

function unknownKey(sent: unknown, parsed: unknown, path: string): string | undefined {
  if (parsed === undefined) return path;
  if (typeof sent !== 'object' || sent === null) return undefined;
  return Object.entries(sent)
    .map(([key, value]) => unknownKey(value, (parsed as Record<string, unknown>)[key], `${path}.${key}`))
    .find(Boolean);
}
