import { AMBASSADORS, FACTIONS } from '@sietch/catalog';
import { AmbassadorId, type HiddenAmbassadors, type OpenAmbassadors, type TerritoryId } from '@sietch/contracts';
import type { Choosable } from '../../../kernel/forms';
import { behindShield, certain, type Game, type Table } from '../../../kernel/game';
import { removeKey, removeOne } from '../../../kernel/lists';
import { log, tell } from '../../../kernel/log';
import { shuffled } from '../../../kernel/random';
import { step } from '../../../kernel/steps';
import { inWords, territoryName } from '../../../table/words';

export const owner = 'ecaz';
export const SET_SIZE = 5;

/** The ten from which each set is drawn. */
export const DRAWN_TOKENS: readonly AmbassadorId[] = AmbassadorId.options.filter((id) => id !== owner);

export const openTokens = (table: Table): OpenAmbassadors => certain(table.ambassadors, 'Ambassadors');
export const hiddenTokens = (game: Game): HiddenAmbassadors =>
  certain(behindShield(game, owner).ambassadors, 'supply of Ambassadors');

export const tokenName = (id: AmbassadorId): string => AMBASSADORS[id].name;
export const tokenOption = (id: AmbassadorId): Choosable<AmbassadorId> => ({
  id,
  label: `${FACTIONS[id].name}: ${AMBASSADORS[id].gist}`,
  ref: `ambassador:${id}`,
});

function addToSupply(game: Game, tokens: AmbassadorId[]): void {
  const { supply } = hiddenTokens(game);
  openTokens(game.public).supply = supply.push(...tokens);
  supply.sort();
}

/** Draws a set from some tokens. The others are the pool. */
function drawSet(game: Game, tokens: readonly AmbassadorId[]): AmbassadorId[] {
  const pool = shuffled(game.sealed.random, tokens);
  const set = pool.splice(0, SET_SIZE).sort();
  hiddenTokens(game).pool = pool.sort();
  addToSupply(game, set);
  return set;
}

/** AMB-1 */
export function layOutTokens(game: Game): void {
  game.public.ambassadors = { placed: {}, setAside: [], removed: [], supply: 1 };
  behindShield(game, owner).ambassadors = { supply: [owner], pool: [] };
  drawSet(game, DRAWN_TOKENS);
}

export function stationToken(game: Game, token: AmbassadorId, territory: TerritoryId): void {
  const open = openTokens(game.public);
  removeOne(hiddenTokens(game).supply, token);
  open.supply--;
  open.placed[territory] = token;
}

/** AMB-7 */
export function spendToken(game: Game, territory: TerritoryId): void {
  const { placed, setAside, removed } = openTokens(game.public);
  const token = certain(placed[territory], `Ambassador in ${territory}`);
  removeKey(placed, territory);
  if (token === owner) addToSupply(game, [token]);
  else (token === 'bene-gesserit' ? removed : setAside).push(token);
}

/** AMB-9. `cause` begins the sentence. */
export function recallToken(game: Game, territory: TerritoryId, cause: string): void {
  const { placed } = openTokens(game.public);
  const token = placed[territory];
  if (!token) return;
  removeKey(placed, territory);
  addToSupply(game, [token]);
  const text = `${cause} sent the ${tokenName(token)} in ${territoryName(territory)} back to the supply.`;
  log(game, 'ambassador.recalled', 'AMB-9', text, { faction: owner, data: { token, territory } });
}

/** AMB-8 */
export const renewSpentSet = step('ambassador.renewSet', (game) => {
  const { placed, setAside } = openTokens(game.public);
  const { supply, pool } = hiddenTokens(game);
  if ([...supply, ...Object.values(placed)].some((token) => token !== owner)) return;
  const set = drawSet(game, [...pool, ...setAside.splice(0)]);
  log(game, 'ambassadors.renewed', 'AMB-8', 'With all five triggered, Ecaz drew a new set of Ambassadors.', {
    faction: owner,
  });
  tell(game, [owner], 'ambassadors.drawn', 'AMB-8', `You drew the ${inWords(set.map(tokenName))}.`, {
    faction: owner,
    data: { tokens: set },
  });
});
