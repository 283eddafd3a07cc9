import { findFrame, Refusal, type FactionId, type LogEntry } from '@sietch/contracts';
import type { Game } from '../kernel/game';
import type { GameOptions } from '../new-game';
import type { Chance } from './chance';
import { checkConserved } from './conserved';
import { Recording } from './deterministic';
import { Liveness } from './live';
import { SavedCopy } from './resumable';
import { Secrecy } from './secret';
import { Soundness } from './sound';
import { RULES, send, type Command, type Subject } from './subject';
import { asViolation, checking } from './violation';

export interface Scrutiny extends Chance {
  /** The nth time that a situation arises, Sound and Secret are probed with a probability of `depth` / n. */
  depth: number;
  rules?: Subject;
}

/** The share of probes that also parse what is sent under its zod contracts, which is slow. */
const CONTRACT_SHARE = 0.15;

/** A game that tests the six properties as it is played, and throws a `Violation` at the first breach. */
export class CheckedGame {
  readonly game: Game;
  private readonly rules: Subject;
  private readonly saved: SavedCopy;
  private readonly recording: Recording;
  private readonly liveness: Liveness;
  private readonly soundness: Soundness;
  private readonly secrecy: Secrecy;
  private readonly seen = new Map<string, number>();
  private lastEvents: LogEntry[];

  constructor(
    options: GameOptions,
    private readonly scrutiny: Scrutiny,
  ) {
    const rules = (this.rules = scrutiny.rules ?? RULES);
    const { game, events } = rules.newGame(options);
    this.game = game;
    this.lastEvents = events;
    this.saved = new SavedCopy(rules, game);
    this.recording = new Recording(rules, options, events);
    this.liveness = new Liveness(rules);
    this.soundness = new Soundness(rules, scrutiny, () => this.saved.load());
    this.secrecy = new Secrecy(rules, scrutiny, () => this.saved.load());
    this.checkState();
  }

  /** `kind` is that of the prompt which the command answers. A `Refusal` passes through. */
  send(command: Command, kind: string): void {
    const { game } = this;
    const probed = this.isProbed(kind);
    if (probed) checking('Sound', () => this.probeSound(command.faction));

    const events = this.play(command);
    // The saved copy is still the game as it was before the command.
    if (probed) checking('Secret', () => this.secrecy.check(this.pickViewer(events), command));
    if ('reply' in command) this.soundness.retire(command.faction, command.reply.prompt);
    this.checkState();
    checking('Resumable', () => this.saved.follow(command, game, events));
    this.recording.add(command, events);
    this.lastEvents = events;
    if (game.public.result) checking('Deterministic', () => this.recording.check(game));
  }

  private play(command: Command): LogEntry[] {
    try {
      return send(this.rules, this.game, command);
    } catch (error) {
      throw error instanceof Refusal ? error : asViolation('Sound', error);
    }
  }

  private checkState(): void {
    checking('Conserved', () => checkConserved(this.game));
    checking('Live', () => this.liveness.check(this.game));
  }

  /** Sampling by situation spends as much on a question that comes once a game as on the hundredth bid. */
  private isProbed(kind: string): boolean {
    const { dice, depth } = this.scrutiny;
    const situation = kind === 'window' ? `window ${findFrame(this.game.public, 'window')?.trigger}` : kind;
    const count = (this.seen.get(situation) ?? 0) + 1;
    this.seen.set(situation, count);
    return dice.chance(depth / count);
  }

  private probeSound(sender: FactionId): void {
    const { dice } = this.scrutiny;
    const { game, soundness } = this;
    const faction = dice.chance(0.8) ? sender : dice.pick(game.public.order);
    const decision = this.rules.decisionFor(game, faction);
    const { prompts } = decision;
    const required = prompts.filter((prompt) => prompt.required);
    this.liveness.checkPrompts(
      game,
      faction,
      required.map(({ id }) => id),
    );
    soundness.checkForms(prompts);
    if (dice.chance(CONTRACT_SHARE)) soundness.checkContracts(decision, this.lastEvents);
    const tried = required.length > 0 && dice.chance(0.8) ? required : prompts;
    if (tried.length > 0) soundness.tryAnswers(faction, dice.pick(tried));
  }

  /** Any seat or a spectator, and more often a seat that has just been told something in private. */
  private pickViewer(events: LogEntry[]): FactionId | null {
    const confidants = new Set(events.flatMap(({ audience }) => audience ?? []));
    return this.scrutiny.dice.pick([null, ...this.game.public.order, ...confidants]);
  }
}
