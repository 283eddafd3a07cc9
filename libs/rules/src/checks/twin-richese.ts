import { NO_FIELDS } from '@sietch/catalog';
import { findFrame } from '@sietch/contracts';
import { standing } from '../kernel/game';
import { saleUnderWay } from '../phases/bidding';
import type { Scramble } from './twin';
import { usableTokens } from '../factions/richese/usable-tokens';

/** RICH-10: until they are shown. */
export function scrambleSilentBids({ game: { public: table }, dice, others }: Scramble): void {
  if (saleUnderWay(table)?.style !== 'silent' || findFrame(table, 'auction')?.high) return;
  for (const { reserved } of others) if (reserved.bid) reserved.bid.spice = dice.int(0, 9);
}

/** NOFIELD-1, NOFIELD-12: the token on the board, the one that is being shipped and the one that is offered. */
export function scrambleTokens({ game: { public: table }, dice, knowers, others }: Scramble): void {
  const owner = others.find(({ faction }) => faction === 'richese');
  if (!owner) return;
  // A dial that has been foreseen says something of the forces behind it.
  const isBound = knowers.some(({ foreseenPlan }) => foreseenPlan?.faction === owner.faction);
  if (owner.token !== undefined && !isBound) {
    const ruledOut = [standing(table, owner.faction).shownToken, ...knowers.map(({ offeredToken }) => offeredToken)];
    owner.token = dice.pick(NO_FIELDS.filter((value) => !ruledOut.includes(value)));
  }
  const usable = usableTokens(table, owner);
  if ('richese.token' in owner.declared) owner.declared['richese.token'] = dice.pick(usable);
  for (const own of others) own.offeredToken &&= dice.pick(usable.filter((value) => value > 0));
}
