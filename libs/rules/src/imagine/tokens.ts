import { DISCOVERIES, NO_FIELDS } from '@sietch/catalog';
import {
  AmbassadorId,
  DISCOVERY_IDS,
  DISCOVERY_TYPES,
  FACTION_IDS,
  TERROR_IDS,
  TERROR_SUPPLY,
} from '@sietch/contracts';
import { certain, standing } from '../kernel/game';
import { span } from '../kernel/lists';
import { SEERS, tokenId } from '../modules/discovery/tokens';
import { tokenPlace } from '../table/tokens';
import { otherCalled, takeOut, type Sketch } from './sketch';

// The expansions' face-down pieces.

/** AMB-1 */
export function drawAmbassadors(sketch: Sketch): void {
  const [ecaz, open] = [otherCalled(sketch, 'ecaz'), sketch.game.public.ambassadors];
  if (!ecaz || !open) return;
  const pool = sketch.dice.shuffled(AmbassadorId.options);
  takeOut(pool, [...Object.values(open.placed), ...open.setAside, ...open.removed]);
  const supply = takeOut<AmbassadorId>(pool, ['ecaz']);
  supply.push(...pool.splice(0, open.supply - supply.length));
  ecaz.ambassadors = { supply: supply.sort(), pool: pool.sort() };
}

/** TERROR-2 */
export function hideTerror(sketch: Sketch): void {
  const [moritani, open] = [otherCalled(sketch, 'moritani'), sketch.game.public.terror];
  if (!moritani || !open) return;
  const faces = sketch.dice.shuffled(TERROR_IDS.filter((token) => !open.revealed.includes(token)));
  moritani.terror = {};
  for (const [place, count] of Object.entries({ [TERROR_SUPPLY]: open.supply, ...open.placed })) {
    for (const face of faces.splice(0, count)) moritani.terror[face] = place;
  }
}

/** NOFIELD-2, NOFIELD-12 */
export function hideNoField(sketch: Sketch): void {
  const { game, own, dice } = sketch;
  const richese = otherCalled(sketch, 'richese');
  if (!richese || !tokenPlace(game.public, richese.faction)) return;
  const ruledOut = [standing(game.public, richese.faction).shownToken, own.offeredToken];
  richese.token = dice.pick(NO_FIELDS.filter((value) => !ruledOut.includes(value)));
}

/** DISC-1, DISC-15 */
export function hideDiscoveries(sketch: Sketch): void {
  const { game, own, dice } = sketch;
  const placed = game.public.discoveries;
  if (!placed) return;
  const hidden = (game.sealed.discoveries = { ...own.seenDiscoveries });
  const known = [...Object.values(hidden), ...placed.map(({ face }) => face)];
  for (const type of DISCOVERY_TYPES) {
    const all = DISCOVERY_IDS.filter((face) => DISCOVERIES[face].type === type);
    const faces = dice.shuffled(all.filter((face) => !known.includes(face)));
    for (const id of span(0, all.length - 1).map((place) => tokenId(type, place))) {
      const token = placed.find((other) => other.id === id);
      if (token?.face) continue;
      const face = (hidden[id] ??= certain(faces.pop(), 'face'));
      const seer = otherCalled(sketch, SEERS[type]);
      if (seer && token) (seer.seenDiscoveries ??= {})[id] = face;
    }
  }
}

/** NXCARD-1 */
export function dealNexusCards({ game, own, others, dice }: Sketch): void {
  const piles = game.public.nexusCards;
  if (!piles) return;
  const deck = dice.shuffled(FACTION_IDS.filter((card) => card !== own.nexusCard && !piles.discards.includes(card)));
  for (const other of others) if (piles.holders.includes(other.faction)) other.nexusCard = deck.pop();
  game.sealed.nexusDeck = deck;
}
