import { MOBILE_STRONGHOLD, STRONGHOLD_CARDS } from '@sietch/catalog';
import type { FactionId, TerritoryId } from '@sietch/contracts';
import { menu, offer, plainOffer } from '../../kernel/forms';
import { sideOf, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { modify } from '../../kernel/plugins';
import { questionFor, type Next } from '../../kernel/steps';
import { battleOf, sidesOf } from '../../phases/battle/sides';
import { occupants, strongholdsOf } from '../../table/occupancy';
import { territoryName, The } from '../../table/words';

const MOBILE = MOBILE_STRONGHOLD.territory.id;

const titleOf = (card: TerritoryId): string => `the Stronghold Card of ${territoryName(card)}`;

function holderOf(table: Table, stronghold: TerritoryId): FactionId | null {
  const [only = null, another] = occupants(table, stronghold);
  return modify(table, 'strongholdCardHolder', another ? null : only, { stronghold });
}

/** HOLD-2 */
export function handOut(game: Game): void {
  const table = game.public;
  const before = table.strongholdCards ?? {};
  const after = Object.fromEntries(
    table.order.flatMap((faction) =>
      strongholdsOf(table, sideOf(table, faction))
        .filter((card) => card in STRONGHOLD_CARDS && holderOf(table, card) === faction)
        .map((card) => [card, faction] as const),
    ),
  );
  table.strongholdCards = after;
  for (const [card, faction] of Object.entries({ ...before, ...after })) {
    if (before[card] === after[card]) continue;
    const text = `${The(faction)} ${after[card] ? 'took' : 'gave up'} ${titleOf(card)}.`;
    log(game, 'stronghold-card.moved', 'HOLD-2', text, { faction, data: { card, holder: after[card] ?? null } });
  }
}

function copiable({ strongholdCards = {} }: Table, holder: FactionId): TerritoryId[] {
  return Object.keys(strongholdCards).filter((card) => card !== MOBILE && strongholdCards[card] === holder);
}

function bringIn(game: Game, holder: FactionId, card: TerritoryId, rule: string): void {
  battleOf(game.public).strongholdCard = { holder, card };
  log(game, 'stronghold-card.used', rule, `${The(holder)} fought with ${titleOf(card)}.`, {
    faction: holder,
    data: { card },
  });
}

/** HOLD-9 */
const copy = questionFor<{ faction: FactionId }>('stronghold-cards.copy', (game, { faction }) =>
  menu('Which of your other Stronghold Cards works in this battle?', [
    ...copiable(game.public, faction).map((card) =>
      offer({ id: card, label: territoryName(card), ref: `stronghold-card:${card}` }, [], () =>
        bringIn(game, faction, card, 'HOLD-9'),
      ),
    ),
    plainOffer('skip', 'None'),
  ]),
);

/** HOLD-3 */
export function bringToBattle(game: Game): Next {
  const table = game.public;
  const battle = battleOf(table);
  const holder = sidesOf(battle).find((side) => side === table.strongholdCards?.[battle.territory]);
  if (!holder) return [];
  if (battle.territory !== MOBILE) return bringIn(game, holder, battle.territory, 'HOLD-3');
  return [copiable(table, holder).length > 0 && copy({ faction: holder })];
}

/** The side for which a card works in the current battle. */
export function favouredBy(table: Table, card: TerritoryId): FactionId | undefined {
  const { strongholdCard } = battleOf(table);
  return strongholdCard?.card === card ? strongholdCard.holder : undefined;
}
