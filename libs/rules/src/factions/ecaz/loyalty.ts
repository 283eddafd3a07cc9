import { leadersOf } from '@sietch/catalog';
import type { Game } from '../../kernel/game';
import { removeOne } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { pick } from '../../kernel/random';
import { leaderName } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'ecaz';

function showLoyalLeader(game: Game): void {
  const leader = pick(game.sealed.random, leadersOf(owner));
  removeOne(game.sealed.traitorDeck, leader);
  (game.public.removedTraitors ??= []).push(leader);
  const text = `${leaderName(leader)} is loyal to Ecaz: that traitor card is out of the game.`;
  log(game, 'traitor.loyal', 'ECAZ-3', text, { faction: owner, data: { leader } });
}

/** ECAZ-3 */
export const loyalty: Plugin = {
  inPlay: seatedInAdvanced(owner),
  triggers: [on('setup.traitorsShuffled', 'ecaz.loyalty', showLoyalLeader)],
};
