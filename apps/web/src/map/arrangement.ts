import { DISCOVERED_LOCATIONS, location, MOBILE_STRONGHOLD, type Point, TERRITORIES, territory } from '@sietch/catalog';
import {
  type AmbassadorId,
  type DiscoveryId,
  type DiscoveryToken,
  findFrame,
  type LocationId,
  type PublicState,
  type TerritoryId,
  type TerrorId,
  type View,
} from '@sietch/contracts';
import { type Garrison, garrisons, knownFace, locationsInPlay, terrorIn } from '../table/reading';
import { circlePoint, gap, isInside, locationShape, placeShape, spotOf, territoryShape } from './geometry';
import { type NameShifts, shiftNames } from './name-shifts';
import { type Box, type Claim, nameBoxes, pack } from './packing';
import { TOKEN_HEIGHT, tokenWidth } from './Token';

type Face =
  | ({ kind: 'forces' } & Garrison)
  | { kind: 'spice'; amount: number }
  | { kind: 'ambassador'; id: AmbassadorId }
  | { kind: 'terror'; face: TerrorId | 'aftermath' | null }
  | { kind: 'discovery'; token: DiscoveryToken; face: DiscoveryId | undefined }
  | { kind: 'anchor' | 'worm' };

/** Anything that stands on the board. `spot` is where it lies if there is room; by default, mid-location. */
export type Piece = Face & { key: string; at: LocationId; spot?: Point };

export interface Arrangement {
  pieces: (Piece & { box: Box })[];
  /** All that a further piece must keep clear of. */
  taken: Box[];
  names: NameShifts;
  scale: number;
  /** How far from its spot the worst-placed piece stands, of those off their own ground. */
  stray: number;
}

const SIDES = { spice: 42, ambassador: 48, terror: 33, discovery: 44, anchor: 44, worm: 52 };
const ROW = TOKEN_HEIGHT + 6;
export const CIRCLE_RADIUS = 19;

function roomiest(table: PublicState, id: TerritoryId): LocationId {
  return territory(id).locations.reduce((a, b) => (placeShape(table, b).radius > placeShape(table, a).radius ? b : a));
}

function forcesIn(table: PublicState, at: LocationId, scale: number): Piece[] {
  const present = garrisons(table, at);
  const [x, y] = placeShape(table, at).anchor;
  const { terrain } = location(at).territory;
  const columns = present.length > 3 ? 2 : 1;
  const rows = Math.ceil(present.length / columns);
  const half = (rows * ROW * scale) / 2;
  // Tokens hang below a name or a discovered location's sign.
  const named = terrain === 'stronghold' || terrain === 'polar-sink' ? Math.max(10, half - 14) : 0;
  const drop = DISCOVERED_LOCATIONS.includes(location(at)) ? 28 + half : named;
  return present.map((garrison, index) => {
    const dx = ((index % columns) - (columns - 1) / 2) * (tokenWidth(garrison) + 8);
    const dy = (Math.floor(index / columns) - (rows - 1) / 2) * (ROW + 2);
    const spot: Point = [x + dx * scale, y + drop + dy * scale];
    return { kind: 'forces', key: `${at}/${garrison.faction}`, at, spot, ...garrison };
  });
}

/** The spice blow's printed mark, if it is in this location. */
function blowSite(at: LocationId): Point | undefined {
  const { id, spiceBlow } = location(at).territory;
  return (spiceBlow?.location === at && territoryShape(id).spice) || undefined;
}

function piecesOf(game: View, scale: number): Piece[] {
  const table = game.public;
  const { placed = {}, aftermath } = table.terror ?? {};
  const worms = [findFrame(table, 'blow')?.worms ?? [], findFrame(table, 'worm') ?? []].flat();
  return [
    ...locationsInPlay(table).flatMap(({ id }) => forcesIn(table, id, scale)),
    ...Object.entries(table.spice).flatMap(([at, amount]): Piece[] =>
      amount > 0 ? [{ kind: 'spice', key: `${at}/spice`, at, spot: blowSite(at), amount }] : [],
    ),
    ...(table.discoveries ?? [])
      .filter(({ face }) => !face)
      .map((token): Piece => {
        const face = knownFace(game, token) ?? undefined;
        return { kind: 'discovery', key: token.id, at: token.at, spot: spotOf(table, token), token, face };
      }),
    ...Object.entries(table.ambassadors?.placed ?? {}).map(([stronghold, id]): Piece => ({
      kind: 'ambassador',
      key: `ambassador/${id}`,
      at: roomiest(table, stronghold),
      id,
    })),
    ...[...new Set([...Object.keys(placed), ...(aftermath ? [aftermath] : [])])].flatMap((id) =>
      [...terrorIn(game, id), ...(id === aftermath ? (['aftermath'] as const) : [])].map((face, place): Piece => ({
        kind: 'terror',
        key: `${id}/terror/${place}`,
        at: roomiest(table, id),
        face,
      })),
    ),
    ...(table.enclaves?.[MOBILE_STRONGHOLD.id] ?? []).map((at): Piece => ({ kind: 'anchor', key: 'anchor', at })),
    ...[...new Set(worms.map((worm) => worm.territory))].map((id): Piece => ({
      kind: 'worm',
      key: `${id}/worm`,
      at: roomiest(table, id),
    })),
  ];
}

function claimOf(table: PublicState, piece: Piece, scale: number): Claim {
  const { anchor, polygon } = placeShape(table, piece.at);
  const [x, y] = piece.spot ?? anchor;
  const [width, height] =
    piece.kind === 'forces' ? [tokenWidth(piece) + 4, ROW] : [SIDES[piece.kind], SIDES[piece.kind]];
  return { x, y, width: width * scale, height: height * scale, ground: polygon };
}

/** These names never give way to a piece. */
const STRONGHOLD_NAMES = TERRITORIES.filter(({ terrain }) => terrain === 'stronghold').flatMap(({ id }) =>
  nameBoxes(id),
);

/** The player circles, the discovered locations and the mobile stronghold's name. */
function fixtures(table: PublicState, scale: number): Box[] {
  const square = ([x, y]: Point, radius: number): Box => ({ x, y, width: 2 * radius, height: 2 * radius });
  const [x, y] = locationShape(MOBILE_STRONGHOLD.id).anchor;
  return [
    ...table.order.map((faction) => square(circlePoint(table, faction), CIRCLE_RADIUS * Math.min(1.2, scale))),
    ...DISCOVERED_LOCATIONS.filter(({ id }) => table.enclaves?.[id])
      .map(({ id }) => placeShape(table, id))
      .map(({ anchor, radius }) => square(anchor, radius)),
    { x, y: y - 32, width: 90, height: 40 },
  ];
}

const SHRINKINGS = [0.85, 0.72];
const MOST_STRAY = 70;
const MOST_REMEMBERED = 12;
const packings = new Map<string, { boxes: Box[]; names: NameShifts }>();

function packed(claims: Claim[], fixed: Box[]): { boxes: Box[]; names: NameShifts } {
  const boxes = pack(claims, [...fixed, ...STRONGHOLD_NAMES]);
  return { boxes, names: shiftNames([...fixed, ...boxes]) };
}

function arrangeAt(game: View, scale: number): Arrangement {
  const table = game.public;
  const found = piecesOf(game, scale);
  // Each location places one piece before any places a second, and the narrowest go first.
  // A discovered location has no ground to spare, so all of its forces get the room beside it.
  const turn = (piece: Piece): number =>
    DISCOVERED_LOCATIONS.includes(location(piece.at))
      ? 0
      : 1000 * found.filter(({ at }) => at === piece.at).indexOf(piece) + placeShape(table, piece.at).radius;
  const queue = found
    .map((piece) => ({ piece, turn: turn(piece), claim: claimOf(table, piece, scale) }))
    .sort((a, b) => a.turn - b.turn);
  const claims = queue.map(({ claim }) => claim);
  const fixed = fixtures(table, scale);
  // Most changes of the game move nothing on the board.
  const signature = [...claims, ...fixed].map(({ x, y, width }) => [x, y, width]).join();
  const { boxes, names } = packings.get(signature) ?? packed(claims, fixed);
  if (packings.size > MOST_REMEMBERED) packings.clear();
  packings.set(signature, { boxes, names });
  const strays = claims.map((claim, index) => {
    const { x, y } = boxes[index] ?? claim;
    return isInside([x, y], claim.ground) ? 0 : gap([x, y], [claim.x, claim.y]);
  });
  const pieces = queue.map(({ piece, claim }, index) => ({ ...piece, box: boxes[index] ?? claim }));
  // A steady order, as an element that is moved in the page replays its animation.
  return {
    pieces: pieces.sort((a, b) => a.key.localeCompare(b.key)),
    taken: [...fixed, ...boxes, ...STRONGHOLD_NAMES],
    names,
    scale,
    stray: Math.max(0, ...strays),
  };
}

/** Finds every piece a place of its own. They are drawn at `scale`, or smaller if a crowd would push some far away. */
export function arrange(game: View, scale: number): Arrangement {
  return SHRINKINGS.reduce(
    (sofar, factor) => (sofar.stray > MOST_STRAY ? arrangeAt(game, scale * factor) : sofar),
    arrangeAt(game, scale),
  );
}
