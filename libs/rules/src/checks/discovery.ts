import { DISCOVERIES } from '@sietch/catalog';
import { DISCOVERY_IDS, DISCOVERY_TYPES } from '@sietch/contracts';
import { certain, type Game } from '../kernel/game';
import { hiddenFaces, insideOf } from '../modules/discovery/tokens';
import { isEnclave } from '../table/board';
import type { Scramble } from './twin';
import { Violation } from './violation';

function fail(what: string): never {
  throw new Violation('Conserved', what);
}

/** DISC-1, DISC-23: each token is hidden or revealed, seats have seen only true faces, and only revealed locations exist. */
export function checkDiscoveries(game: Game): void {
  const table = game.public;
  if (!table.discoveries) return;
  const hidden = hiddenFaces(game);
  const revealed = table.discoveries.flatMap(({ face }) => face ?? []);
  const all = [...Object.values(hidden), ...revealed];
  if (all.toSorted().join() !== DISCOVERY_IDS.toSorted().join()) fail(`the Discovery tokens are ${all.join(', ')}`);
  for (const face of DISCOVERY_IDS) {
    if (DISCOVERIES[face].kind === 'location' && isEnclave(table, insideOf(face)) !== revealed.includes(face))
      fail(`${face} is on the board, or is not, against its token`);
  }
  for (const { faction, seenDiscoveries = {} } of Object.values(game.private)) {
    for (const [id, face] of Object.entries(seenDiscoveries)) {
      if (hidden[id] !== face) fail(`${faction} takes ${id} for ${face}`);
    }
  }
}

/** DISC-1, DISC-15, DISC-17: the tokens that the viewer has not seen trade faces within their type. */
export function scrambleDiscoveries({ game, dice, knowers, others }: Scramble): void {
  const hidden = game.sealed.discoveries;
  if (!hidden) return;
  const unseen = Object.entries(hidden).filter(([id]) => !knowers.some((own) => own.seenDiscoveries?.[id]));
  for (const type of DISCOVERY_TYPES) {
    const loose = unseen.filter(([, face]) => DISCOVERIES[face].type === type);
    const faces = dice.shuffled(loose.map(([, face]) => face));
    for (const [id] of loose) hidden[id] = certain(faces.pop(), 'face');
  }
  for (const { seenDiscoveries = {} } of others) {
    for (const id of Object.keys(seenDiscoveries)) seenDiscoveries[id] = certain(hidden[id], 'face');
  }
}
