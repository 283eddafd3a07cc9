import { isWorthless } from '@sietch/catalog';
import type { Battle, FactionId, Plan } from '@sietch/contracts';
import { behindShield, certain, type Game, type Table } from '../../kernel/game';
import { modify, on, type Plugin } from '../../kernel/plugins';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { killedBy } from '../../phases/battle/outcome';
import { fitsSlots, PLAN } from '../../phases/battle/plans';
import { battleOf, revealedPlan, sidesOf } from '../../phases/battle/sides';
import { announcePlay } from '../../table/cards';
import { withRichese } from '../in-game';
import { spentAfterUse } from '../spent-after-use';
import { planRuleFor, TOPICS } from '../truthtrance/promises';

const CARD = 'portable-snooper';

const afterReveal: WindowKind = {
  id: CARD,
  label: 'Your battle plan is revealed, with no defense',
  rule: 'RICHCARD-8',
  default: 'brief',
};

/** TRUTH-5. A promise that the sealed plan did not keep has lapsed. */
function breaksPromise(table: Table, faction: FactionId, sealed: Plan, added: Plan): boolean {
  return TOPICS.battle.promises
    .values(table, faction)
    .map((promised) => planRuleFor(table, faction, promised))
    .some(({ holds }) => holds(sealed) && !holds(added));
}

/** The plan with the Snooper added, or null where it has no room. A worthless card makes way. */
function withSnooper(table: Table, faction: FactionId): Plan | null {
  const battle = battleOf(table);
  if (!sidesOf(battle).includes(faction)) return null;
  const plan = revealedPlan(battle, faction);
  const { leader, weapon, defense } = plan;
  if (!leader || (defense && (weapon || !isWorthless(defense)))) return null;
  const added: Plan = { ...plan, weapon: weapon ?? defense, defense: CARD };
  if (!fitsSlots(added) || breaksPromise(table, faction, plan, added)) return null;
  return modify(table, 'bans', [], { faction }).some((ban) => ban(added)) ? null : added;
}

function plansWithSnooper(table: Table, faction: FactionId): Battle['plans'] {
  return { ...battleOf(table).plans, [faction]: certain(withSnooper(table, faction), 'room in the plan') };
}

/** A Snooper does not stop every weapon that is a poison, so the battle is imagined with it. */
function leadersSaved(table: Table, faction: FactionId): number {
  const battle = battleOf(table);
  const defended: Battle = { ...battle, plans: plansWithSnooper(table, faction) };
  const imagined = { ...table, frames: table.frames.map((frame) => (frame === battle ? defended : frame)) };
  return killedBy(table, faction) && !killedBy(imagined, faction) ? 1 : 0;
}

function add(game: Game, faction: FactionId): void {
  battleOf(game.public).plans = plansWithSnooper(game.public, faction);
  certain(behindShield(game, faction).reserved[PLAN], 'sealed plan').cards.push(CARD);
  announcePlay(game, faction, CARD, 'RICHCARD-8', 'as a late defense');
}

/** RICHCARD-8, RICHCARD-14 */
export const portableSnooper: Plugin = {
  inPlay: withRichese,
  modifiers: { keepableCards: spentAfterUse(CARD) },
  triggers: [
    on('battle.revealed', CARD, () => [
      openWindow(afterReveal, { text: 'The plans are revealed, and the weapons are about to strike.' }),
    ]),
  ],
  windows: [afterReveal],
  reactions: [
    {
      id: CARD,
      label: 'add it to your plan',
      fits: (kind) => kind === afterReveal,
      cards: () => [CARD],
      eligible: (table, faction) => withSnooper(table, faction) !== null,
      stake: { label: 'leader that it would save', of: leadersSaved },
      play: add,
    },
  ],
};
