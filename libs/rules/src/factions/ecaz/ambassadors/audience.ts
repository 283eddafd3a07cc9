import type { FactionId, FrameOf } from '@sietch/contracts';
import { AMBASSADORS } from '@sietch/catalog';
import { frameOf } from '../../../kernel/frames';
import type { Game, Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import type { Question } from '../../../kernel/forms';
import { question, step, type StepMaker } from '../../../kernel/steps';
import { tokenName } from './tokens';

export type Audience = FrameOf<'ambassador'>;

/** The effect that is being carried out, and between whom. */
export const audienceOf = (table: Table): Audience => frameOf(table, 'ambassador');

/** AMB-6. `why` ends the sentence. */
export function comeToNothing(game: Game, why: string): void {
  const { effect, beneficiary } = audienceOf(game.public);
  log(game, 'ambassador.idle', AMBASSADORS[effect].rule, `The ${tokenName(effect)} came to nothing: ${why}.`, {
    faction: beneficiary,
  });
}

interface Decision {
  /** What keeps the effect from being carried out, if anything that the table can see does. */
  obstacle: (table: Table, beneficiary: FactionId) => string | false;
  ask: (game: Game, beneficiary: FactionId) => Question;
}

/** AMB-5, AMB-6: declares an effect that is a question for the beneficiary. */
export function decision(kind: string, { obstacle, ask }: Decision): StepMaker<undefined> {
  const asking = question(kind, {
    // An any-time action may take away all that there was to choose from.
    who: (table) => [audienceOf(table).beneficiary].filter((faction) => !obstacle(table, faction)),
    ask: (game, _args, faction) => ask(game, faction),
  });
  return step(`${kind}.begin`, (game) => {
    const why = obstacle(game.public, audienceOf(game.public).beneficiary);
    return why ? comeToNothing(game, why) : [asking()];
  });
}
