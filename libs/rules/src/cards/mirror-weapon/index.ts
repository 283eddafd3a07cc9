import { CARDS } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import type { Game, Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { battleOf, opponentOf, revealedPlan, sidesOf } from '../../phases/battle/sides';
import { cardName, the } from '../../table/words';
import { withRichese } from '../in-game';
import { spentAfterUse } from '../spent-after-use';

const CARD = 'mirror-weapon';

/** A defense in the weapon slot has switched its role, and so is a weapon too. */
function reflection(table: Table, faction: FactionId): CardId | null {
  const battle = battleOf(table);
  const { weapon } = revealedPlan(battle, opponentOf(battle, faction));
  return weapon && ['weapon', 'defense'].includes(CARDS[weapon].kind) ? weapon : null;
}

function announceCopy(game: Game): void {
  const battle = battleOf(game.public);
  for (const faction of sidesOf(battle).filter((side) => revealedPlan(battle, side).weapon === CARD)) {
    const copy = reflection(game.public, faction);
    const text = `The Mirror Weapon of ${the(faction)} ${copy ? `became ${cardName(copy)}` : 'had no weapon to copy'}.`;
    log(game, 'mirror-weapon.copied', 'RICHCARD-5', text, { faction, data: { card: copy } });
  }
}

/** RICHCARD-5, RICHCARD-14 */
export const mirrorWeapon: Plugin = {
  inPlay: withRichese,
  modifiers: {
    slotsInEffect: (slots, table, { faction }) =>
      slots.weapon === CARD ? { ...slots, weapon: reflection(table, faction) } : slots,
    keepableCards: spentAfterUse(CARD),
  },
  triggers: [on('battle.revealed', CARD, announceCopy)],
};
