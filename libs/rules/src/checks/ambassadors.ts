import { AmbassadorId } from '@sietch/contracts';
import { announced } from '../factions/ecaz/ambassadors/placement';
import { hiddenTokens, owner } from '../factions/ecaz/ambassadors/tokens';
import type { Game } from '../kernel/game';
import { boardOf } from '../table/board';
import type { Scramble } from './twin';
import { requireSame, Violation } from './violation';

/** AMB-1, AMB-2: each of the eleven is in one place, and the table is told the size of the supply. */
export function checkAmbassadors(game: Game): void {
  if (!game.public.ambassadors) return;
  const { placed, setAside, removed, supply: told } = game.public.ambassadors;
  const { supply, pool } = hiddenTokens(game);
  const all = [...Object.values(placed), ...setAside, ...removed, ...supply, ...pool];
  requireSame('Conserved', 'an Ambassador is lost or doubled', 'tokens', all.sort(), AmbassadorId.options.toSorted());
  requireSame('Conserved', 'the table is wrong about the Ambassadors', 'supply', told, supply.length);
  const astray = Object.keys(placed).find((id) => !boardOf(game.public).strongholds.includes(id));
  if (astray) throw new Violation('Conserved', `an Ambassador is in ${astray}, which is no stronghold`);
}

/** AMB-1: another set was drawn. */
export function scrambleAmbassadors({ game, dice, others }: Scramble): void {
  const hidden = others.find(({ faction }) => faction === owner)?.ambassadors;
  if (!hidden) return;
  const known = [owner, ...announced.values(game.public, owner)];
  const kept = hidden.supply.filter((token) => known.includes(token));
  const loose = dice.shuffled([...hidden.supply.filter((token) => !kept.includes(token)), ...hidden.pool]);
  hidden.pool = loose.splice(0, hidden.pool.length).sort();
  hidden.supply = [...kept, ...loose].sort();
}
