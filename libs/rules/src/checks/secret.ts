import type { FactionId, LogEntry, Prompt } from '@sietch/contracts';
import { standing, type Game } from '../kernel/game';
import { spoiled } from './answers';
import type { Chance } from './chance';
import { checkConserved } from './conserved';
import { isDisclosure } from './disclosures';
import { disguise } from './disguise';
import { refusalOf, send, throughJson, type Command, type Subject } from './subject';
import { scramble } from './twin';
import { requireSame, shown, Violation } from './violation';

type Viewer = FactionId | null;

/** Secret: changing what a seat may not know changes nothing that it is sent, until a rule discloses it. */
export class Secrecy {
  constructor(
    private readonly rules: Subject,
    private readonly chance: Chance,
    /** Makes a copy of the game as it stands. */
    private readonly copy: () => Game,
  ) {}

  /** Compares the game with a twin for one viewer, before the next command and after it. */
  check(viewer: Viewer, command: Command): void {
    const game = this.copy();
    const twin = this.twinFor(viewer === null ? [] : [viewer]);
    const who = viewer ?? 'a spectator';
    const prompts = this.requireAlike(viewer, game, twin, `${who} can tell the game from its twin`);
    if (viewer) this.requireSameErrors(viewer, prompts, game, twin);

    const [other, counterpart] = this.ableToFollow(viewer, twin, command);
    if (!counterpart) return;
    const table = throughJson(game.public);
    const told = (events: LogEntry[]): LogEntry[] =>
      events.filter(({ audience }) => !audience || (viewer !== null && audience.includes(viewer)));
    const [events, twinEvents] = [told(send(this.rules, game, command)), told(send(this.rules, other, counterpart))];
    const after = `after ${shown(command)}, ${who}`;

    for (let at = 0; at < Math.max(events.length, twinEvents.length); at++) {
      const pair = [events[at], twinEvents[at]];
      // SECRET-4: the end shows everything, even where the same side wins.
      if (JSON.stringify(pair[0]) === JSON.stringify(pair[1]) && pair[0]?.kind !== 'game.won') continue;
      if (isDisclosure(table, viewer, pair)) return;
      throw new Violation('Secret', `${after} is told ${shown(pair[0])}, and in the twin ${shown(pair[1])}`);
    }
    this.requireAlike(viewer, game, other, `${after} can tell the game from its twin, with nothing disclosed`);
  }

  private twinFor(knowers: FactionId[]): Game {
    const twin = this.copy();
    scramble(twin, knowers, this.chance.dice);
    // An impossible twin would prove nothing.
    checkConserved(twin);
    return twin;
  }

  /** A command that needs its sender's real cards or spice is followed in a second twin, where the sender keeps them. */
  private ableToFollow(viewer: Viewer, twin: Game, command: Command): [Game, Command | undefined] {
    if (command.faction === viewer) return [twin, command];
    const counterpart = this.counterpartIn(twin, command);
    if (counterpart) return [twin, counterpart];
    const second = this.twinFor(viewer ? [viewer, command.faction] : [command.faction]);
    return [second, this.counterpartIn(second, command)];
  }

  private counterpartIn(twin: Game, command: Command): Command | undefined {
    if (!('reply' in command)) return command;
    const { faction, reply } = command;
    const prompt = this.rules.decisionFor(twin, faction).prompts.find(({ id }) => id === reply.prompt);
    const answer = prompt && disguise(prompt, reply.answer, standing(twin.public, faction), this.chance);
    return answer && { faction, reply: { ...reply, answer } };
  }

  /** Returns the viewer's prompts. */
  private requireAlike(viewer: Viewer, game: Game, twin: Game, why: string): Prompt[] {
    const { viewOf, decisionFor, awaited } = this.rules;
    const [sight, twinSight] = [game, twin].map((one) => ({
      view: viewOf(one, viewer),
      request: viewer && decisionFor(one, viewer),
      // The pause shows who is awaited and for how long, though not under which prompt id or with what answer it ends.
      awaited: awaited(one).map(({ faction, lapse }) => ({ faction, brief: lapse !== undefined })),
    }));
    requireSame('Secret', why, 'its', sight, twinSight);
    return sight?.request?.prompts ?? [];
  }

  private requireSameErrors(faction: FactionId, prompts: Prompt[], game: Game, twin: Game): void {
    const { dice, answer } = this.chance;
    // Guessing at the optional prompts of others must not show which of them are open.
    const other = dice.pick(game.public.order.filter((seat) => seat !== faction));
    const guesses = this.rules.decisionFor(game, other).prompts.map(({ id }) => ({ prompt: id, answer: {} }));
    const wrong = prompts
      .slice(0, 1)
      .map(({ id, form }) => ({ prompt: id, answer: spoiled(form, answer(form), dice) }));
    for (const reply of [...guesses, ...wrong]) {
      const [error, twinError] = [game, twin].map((one) => refusalOf(this.rules, one, { faction, reply }));
      requireSame('Secret', `${faction} can tell the game from its twin by ${shown(reply)}`, 'error', error, twinError);
    }
  }
}
