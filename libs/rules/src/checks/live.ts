import { LAST_TURN } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import type { Game } from '../kernel/game';
import type { Subject } from './subject';
import { Violation } from './violation';

/** More than a whole game of random play takes, with all its going back. */
const MOST_COMMANDS_IN_A_PHASE = 3000;

function fail(detail: string): never {
  throw new Violation('Live', detail);
}

/** Live: an unfinished game always has a required prompt, and every game ends. */
export class Liveness {
  private phase = '';
  private commands = 0;

  constructor(private readonly rules: Subject) {}

  check(game: Game): void {
    const { turn, phase, winners, result, waitingFor } = game.public;
    const asked = this.rules.awaited(game).map(({ faction }) => faction);
    if (result) {
      if (winners.length === 0) fail('the game ended without a winner');
      if (asked.length > 0 || waitingFor.length > 0) fail('the game is over, and still waits for an answer');
      return;
    }
    if (asked.length === 0) fail('the game is not over, and nobody has a required prompt');
    const unlisted = asked.find((faction) => !waitingFor.includes(faction));
    if (unlisted) fail(`the game needs an answer from ${unlisted}, which waitingFor leaves out`);
    if (turn > LAST_TURN) fail(`the game has reached turn ${turn}`);

    const now = `${phase} of turn ${turn}`;
    this.commands = now === this.phase ? this.commands + 1 : 0;
    this.phase = now;
    if (this.commands > MOST_COMMANDS_IN_A_PHASE) fail(`${MOST_COMMANDS_IN_A_PHASE} commands did not end the ${now}`);
  }

  /** The slower half: a seat has a required prompt exactly if it is awaited. */
  checkPrompts(game: Game, faction: FactionId, requiredIds: string[]): void {
    const expected = this.rules.awaited(game).flatMap((seat) => (seat.faction === faction ? [seat.prompt] : []));
    if (expected.join() !== requiredIds.join()) {
      fail(`${faction} is awaited for [${expected}], and is shown the required prompts [${requiredIds}]`);
    }
  }
}
