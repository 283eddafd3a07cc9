import { leader } from '@sietch/catalog';
import type { TerrorId } from '@sietch/contracts';
import type { Game } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { pick } from '../../../kernel/random';
import { step, type Next } from '../../../kernel/steps';
import { leadersWhere, trueLeaders } from '../../../table/leaders';
import { leaderName, territoryName, the, The } from '../../../table/words';
import { murder } from '../murder';
import { atomics } from './atomics';
import { extortion } from './extortion';
import { robbery } from './robbery';
import { sabotage } from './sabotage';
import { sneakAttack } from './sneak-attack';
import { owner, setTerror, terrorName, type Strike } from './tokens';

/** TERROR-6 */
function assassination(game: Game, { entrant }: Strike): Next {
  const living = leadersWhere(
    trueLeaders(game),
    ({ alive, heldBy }, id) => alive && heldBy === entrant && leader(id).role !== 'companion',
  );
  if (living.length === 0) return log(game, 'terror.victim', 'TERROR-6', `${The(entrant)} had no leader to lose.`);
  const victim = pick(game.sealed.random, living);
  log(game, 'terror.victim', 'TERROR-6', `The lot fell on ${leaderName(victim)}.`, { data: { leader: victim } });
  return [murder(game, victim, 'TERROR-6')];
}

const EFFECTS: Record<TerrorId, (game: Game, strike: Strike) => Next> = {
  assassination,
  atomics,
  extortion,
  robbery,
  sabotage,
  'sneak-attack': sneakAttack,
};

/** TERROR-3: a token turns face up, and acts at once. It names the token, so nothing may be asked ahead of it. */
export const reveal = step<Strike & { token: TerrorId }>('terror.reveal', (game, { token, ...strike }) => {
  setTerror(game, token, null);
  const text = `Moritani revealed ${terrorName(token)} in ${territoryName(strike.territory)}, against ${the(strike.entrant)}.`;
  log(game, 'terror.revealed', 'TERROR-3', text, { faction: owner, data: { token, ...strike } });
  return EFFECTS[token](game, strike);
});
