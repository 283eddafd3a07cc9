import { DISCOVERIES, DISCOVERY_BACKS, location, territory } from '@sietch/catalog';
import {
  DISCOVERY_IDS,
  DISCOVERY_TYPES,
  type DiscoveryId,
  type DiscoveryToken,
  type DiscoveryType,
  type FactionId,
  type LocationId,
  type TerritoryId,
} from '@sietch/contracts';
import { behindShield, certain, type Game, type Table } from '../../kernel/game';
import { removeKey } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { shuffled } from '../../kernel/random';
import { placeEnclave } from '../../table/board';
import { occupants } from '../../table/occupancy';
import { locationName, territoryName } from '../../table/words';

/** DISC-15 */
export const SEERS: Record<DiscoveryType, FactionId> = { hiereg: 'fremen', smuggler: 'guild' };

export const tokenId = (type: DiscoveryType, place: number): string => `${type}-${place + 1}`;

export const tokensOf = (table: Table): DiscoveryToken[] => table.discoveries ?? [];

export const hiddenFaces = (game: Game): Record<string, DiscoveryId> =>
  certain(game.sealed.discoveries, 'Discovery tokens');

export function tokenCalled(table: Table, id: string): DiscoveryToken {
  return certain(
    tokensOf(table).find((token) => token.id === id),
    `token ${id}`,
  );
}

export const revealedToken = (table: Table, face: DiscoveryId): DiscoveryToken | undefined =>
  tokensOf(table).find((token) => token.face === face);

/** The territory in which a token was placed. */
export const siteOf = ({ at }: DiscoveryToken): TerritoryId => location(at).territory.id;

export const insideOf = (face: DiscoveryId): LocationId => certain(territory(face).locations[0], face);

export function soleOccupant(table: Table, face: DiscoveryId): FactionId | undefined {
  const [first, second] = occupants(table, face);
  return second ? undefined : first;
}

/** DISC-1: an id is a place in a shuffled supply, so it says nothing of the face. */
export function shuffleSupplies(game: Game): void {
  game.public.discoveries = [];
  game.sealed.discoveries = Object.fromEntries(
    DISCOVERY_TYPES.flatMap((type) => {
      const faces = DISCOVERY_IDS.filter((face) => DISCOVERIES[face].type === type);
      return shuffled(game.sealed.random, faces).map((face, place) => [tokenId(type, place), face]);
    }),
  );
}

export function showFace(game: Game, faction: FactionId, token: DiscoveryToken, rule: string): void {
  const face = certain(hiddenFaces(game)[token.id], `face of ${token.id}`);
  const own = behindShield(game, faction);
  if (own.seenDiscoveries?.[token.id]) return;
  own.seenDiscoveries = { ...own.seenDiscoveries, [token.id]: face };
  const text = `The ${token.type} token in ${territoryName(siteOf(token))} is the ${DISCOVERIES[face].name}.`;
  tell(game, [faction], 'discovery.seen', rule, text, { faction, data: { token: token.id, face } });
}

/** The id of the top token of a supply, which may be empty. */
export function topOfSupply(table: Table, type: DiscoveryType): string {
  return tokenId(type, tokensOf(table).filter((token) => token.type === type).length);
}

/** DISC-4, DISC-5 */
export function placeToken(game: Game, type: DiscoveryType, at: LocationId): void {
  const table = game.public;
  const token = { id: topOfSupply(table, type), type, at, face: null };
  if (!(token.id in hiddenFaces(game)))
    return log(game, 'discovery.noToken', 'DISC-5', `No ${type} token was left to place.`);
  tokensOf(table).push(token);
  const text = `A ${DISCOVERY_BACKS[type].name} was placed face down in ${locationName(at)}.`;
  log(game, 'discovery.placed', 'DISC-4', text, { data: { token: token.id, type, location: at } });
  if (table.factions[SEERS[type]]) showFace(game, SEERS[type], token, 'DISC-15');
}

/** Turns a token face up. A location becomes a territory at once (DISC-23, DISC-24). */
export function turnUp(game: Game, token: DiscoveryToken): DiscoveryId {
  const face = certain(hiddenFaces(game)[token.id], `face of ${token.id}`);
  token.face = face;
  removeKey(hiddenFaces(game), token.id);
  for (const { seenDiscoveries = {} } of Object.values(game.private)) removeKey(seenDiscoveries, token.id);
  if (DISCOVERIES[face].kind === 'location')
    placeEnclave(game.public, insideOf(face), territory(siteOf(token)).locations);
  return face;
}
