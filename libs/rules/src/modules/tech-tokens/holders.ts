import { TECH_TOKENS } from '@sietch/catalog';
import { TECH_TOKEN_IDS, type FactionId, type TechTokenId } from '@sietch/contracts';
import { choice, prompt } from '../../kernel/forms';
import { certain, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { shuffled } from '../../kernel/random';
import { questionFor, type Next } from '../../kernel/steps';
import { outcomeOf } from '../../phases/battle/outcome';
import { battleOf, opponentOf } from '../../phases/battle/sides';
import { the, The } from '../../table/words';

const INVENTORS: Record<TechTokenId, FactionId> = {
  'spice-production': 'fremen',
  'axlotl-tanks': 'tleilaxu',
  heighliners: 'ixians',
};

export function tokensOf(table: Table, faction: FactionId): TechTokenId[] {
  return TECH_TOKEN_IDS.filter((token) => table.techTokens?.[token] === faction);
}

function give(game: Game, faction: FactionId, token: TechTokenId, kind: string, rule: string, how: string): void {
  (game.public.techTokens ??= {})[token] = faction;
  const text = `${The(faction)} took the Tech Token ${TECH_TOKENS[token].name}${how}.`;
  log(game, kind, rule, text, { faction, data: { token } });
}

/** TECH-1 */
export function giveToInventors(game: Game): void {
  for (const token of TECH_TOKEN_IDS) {
    const faction = INVENTORS[token];
    if (game.public.factions[faction]) give(game, faction, token, 'tech.started', 'TECH-1', '');
  }
}

/** TECH-2 */
export function dealTheRest(game: Game): void {
  const table = game.public;
  if (table.turn > 1) return;
  const left = TECH_TOKEN_IDS.filter((token) => !table.techTokens?.[token]);
  const without = table.order.filter((faction) => tokensOf(table, faction).length === 0);
  shuffled(game.sealed.random, left).forEach((token, place) => {
    give(game, certain(without[place], 'faction without a token'), token, 'tech.dealt', 'TECH-2', ', dealt at random');
  });
}

function seize(game: Game, winner: FactionId, token: TechTokenId): void {
  give(game, winner, token, 'tech.taken', 'TECH-7', ` from ${the(opponentOf(battleOf(game.public), winner))}`);
}

const choose = questionFor<{ faction: FactionId }>('tech-tokens.take', (game, { faction }) => {
  const loser = opponentOf(battleOf(game.public), faction);
  const options = tokensOf(game.public, loser).map((id) => ({ id, label: TECH_TOKENS[id].name, ref: `tech:${id}` }));
  return prompt(
    `You won. Which Tech Token do you take from ${the(loser)}?`,
    [choice('token', 'Token', options)],
    ({ token }) => seize(game, faction, token),
  );
});

/** TECH-7 */
export function takeFromLoser(game: Game): Next {
  const battle = battleOf(game.public);
  const { winner } = outcomeOf(battle);
  if (!winner) return [];
  const [token, another] = tokensOf(game.public, opponentOf(battle, winner));
  if (another) return [choose({ faction: winner })];
  return token && seize(game, winner, token);
}
