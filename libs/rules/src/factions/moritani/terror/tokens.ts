import { MOBILE_STRONGHOLD, TERROR_TOKENS } from '@sietch/catalog';
import {
  TERROR_IDS,
  TERROR_SUPPLY,
  type FactionId,
  type PrivateState,
  type Terror,
  type TerritoryId,
  type TerrorId,
} from '@sietch/contracts';
import { declaration, type Declaration } from '../../../kernel/declarations';
import type { Choosable } from '../../../kernel/forms';
import { behindShield, certain, sideOf, type Game, type Table } from '../../../kernel/game';
import { removeKey } from '../../../kernel/lists';
import { log, tell } from '../../../kernel/log';
import { modify } from '../../../kernel/plugins';
import { step, type StepMaker } from '../../../kernel/steps';
import { boardOf } from '../../../table/board';
import type { Entry } from '../../../table/relocate';
import { territoryName } from '../../../table/words';

export const owner = 'moritani';

/** Whom a revealed token acts on, and where. */
export interface Strike {
  entrant: FactionId;
  territory: TerritoryId;
}

export const terrorName = (id: TerrorId): string => TERROR_TOKENS[id].name;
export const terrorOption = (id: TerrorId): Choosable<TerrorId> => ({ id, label: terrorName(id), ref: `terror:${id}` });

export const terrorOf = (table: Table): Terror => certain(table.terror, 'Terror tokens');

/** How many hidden tokens lie in a territory. */
export const terrorIn = (table: Table, id: TerritoryId): number => table.terror?.placed[id] ?? 0;

export const terrorTerritories = (table: Table): TerritoryId[] => Object.keys(table.terror?.placed ?? {});

/** The faces of the hidden tokens in a territory or in the supply, which only their owner knows. */
export const terrorAt = ({ terror }: PrivateState, place: TerritoryId): TerrorId[] =>
  TERROR_IDS.filter((token) => terror?.[token] === place);

/** The one way that a token changes place, or with null turns face up. It keeps the table's counts true (TERROR-2). */
export function setTerror(game: Game, token: TerrorId, place: TerritoryId | null): void {
  const faces = (behindShield(game, owner).terror ??= {});
  const shown = terrorOf(game.public);
  if (place) faces[token] = place;
  else removeKey(faces, token);
  // Sorted by place, as the order of the faces would single a token out.
  const places = Object.values(faces).sort();
  shown.supply = places.filter((id) => id === TERROR_SUPPLY).length;
  shown.placed = {};
  for (const id of places) if (id !== TERROR_SUPPLY) shown.placed[id] = (shown.placed[id] ?? 0) + 1;
  shown.revealed = [...shown.revealed.filter((other) => other !== token), ...(place ? [] : [token])];
}

export function layOutTerror(game: Game): void {
  game.public.terror = { supply: 0, placed: {}, revealed: [], extorting: false, aftermath: null };
  for (const token of TERROR_IDS) setTerror(game, token, TERROR_SUPPLY);
}

/** A token that Moritani has picked, while the table may react. */
interface TokenChoice extends Declaration<TerrorId> {
  forget: StepMaker<undefined>;
  /** Reads the choice and forgets it. It is null if the token has meanwhile been taken from where it was picked. */
  takeFrom: (game: Game, place: TerritoryId) => TerrorId | null;
}

function tokenChoice(name: string): TokenChoice {
  const chosen = declaration<TerrorId>(name);
  return {
    ...chosen,
    forget: step(`${name}.forget`, (game) => {
      chosen.take(game, owner);
    }),
    takeFrom: (game, place) => {
      const token = certain(chosen.take(game, owner), 'chosen Terror token');
      return behindShield(game, owner).terror?.[token] === place ? token : null;
    },
  };
}

/** For a placement. */
export const announcedToken = tokenChoice('terror.announced');
/** For an offer of alliance, which an entry can bring about while a placement is announced. */
export const stakedToken = tokenChoice('terror.staked');

/** Takes a placed token back to the supply, unseen. */
export function returnTerror(game: Game, token: TerrorId, rule: string): void {
  const territory = certain(behindShield(game, owner).terror?.[token], `hidden ${token} token`);
  setTerror(game, token, TERROR_SUPPLY);
  const text = `A Terror token in ${territoryName(territory)} went back to the supply, unseen.`;
  log(game, 'terror.returned', rule, text, { faction: owner, data: { territory } });
  tell(game, [owner], 'terror.named', rule, `That token is ${terrorName(token)}.`, { faction: owner, data: { token } });
}

/** TERROR-1: the strongholds that can ever take a token. */
export const terrorStrongholds = (table: Table): TerritoryId[] =>
  boardOf(table).strongholds.filter((id) => id !== MOBILE_STRONGHOLD.territory.id);

/** Where a token may go in the Mentat Pause, from the supply or from the board. */
export function terrorSites(table: Table, fromSupply: boolean): TerritoryId[] {
  const vacant = terrorStrongholds(table).filter((id) => terrorIn(table, id) === 0);
  return modify(table, 'terrorSites', vacant, { fromSupply });
}

/** TERROR-3: whether a token may be revealed for an entry, or an alliance offered in its place. */
export function mayRevealTerror(table: Table, entry: Entry): boolean {
  if (terrorIn(table, entry.territory) === 0 || sideOf(table, owner).includes(entry.faction)) return false;
  return modify(table, 'mayRevealTerror', true, { entry });
}
