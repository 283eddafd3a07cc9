import { CARDS } from '@sietch/catalog';
import { type CardId, findFrame } from '@sietch/contracts';
import { freeSpice, The } from '@sietch/rules';
import type { Mind } from '../mind';
import { linesOf } from '../wish';
import { type Reason, type Reasons, sentences } from './reason';

const holdsKind = ({ own }: Mind, kind: string): boolean => own.hand.some((card) => CARDS[card].kind === kind);

/** What a card would add to the hand. */
function useOf(mind: Mind, card: CardId): string {
  const { name, kind, attacks } = CARDS[card];
  if (kind === 'worthless') return `${name} is a worthless card.`;
  if (kind !== 'weapon' && kind !== 'defense') return `${name} is neither a weapon nor a defense.`;
  if (!holdsKind(mind, kind)) return `${name} would be your only ${kind}.`;
  const held = mind.own.hand.flatMap((other) => (CARDS[other].kind === kind ? CARDS[other].attacks : []));
  return attacks.length > 0 && attacks.every((attack) => held.includes(attack))
    ? `You already hold a ${kind} like ${name}.`
    : `${name} is a kind of ${kind} that you lack.`;
}

function useOfUnseen(mind: Mind): string {
  const lacking = ['weapon', 'defense'].filter((kind) => !holdsKind(mind, kind));
  return lacking.length > 0
    ? `The card is a gamble, and you hold no ${lacking.join(' and no ')}.`
    : 'The card is a gamble, and you already hold a weapon and a defense.';
}

const bid: Reason = (mind, { action, amount }) => {
  const { table, own, ally } = mind;
  const { high, sale } = findFrame(table, 'auction') ?? {};
  const card = sale?.card ?? own.auctionCard;
  const use = card ? useOf(mind, card) : useOfUnseen(mind);
  const purse = freeSpice(own, 'bid');
  if (action === 'bid') return `${use} Winning it would leave you ${purse - Number(amount)} spice.`;
  if (action !== 'pass') return use;
  if (high && high.faction === ally) return `${The(ally)}, your ally, made the high bid.`;
  const price = (high?.amount ?? 0) + 1;
  if (price > purse + own.allowance.received) return `It would take ${price} spice, and you have ${purse}.`;
  if (price > purse) return `${use} Your own ${purse} spice would not pay for it.`;
  const cost = price === purse ? 'all your spice' : `at least ${price} of your ${purse} spice`;
  return `${use} Staying in would take ${cost}, which has other uses.`;
};

const reaction: Reason = (_mind, { react }, { form }) => {
  if (react === 'claim') return 'It is free spice, though it tells the table that you are poor.';
  if (react !== 'pass') return 'Enough is at stake here to be worth it.';
  const canPlay = linesOf(form).some(({ id }) => id !== 'pass' && id !== 'hold');
  return canPlay ? 'What you could play will keep for a better moment.' : 'You have nothing to play here.';
};

export const cards: Reasons = {
  'bidding.bid': bid,
  'bidding.silent': bid,
  'hand.discard': (_mind, { card }) =>
    sentences(CARDS[card as CardId]?.kind === 'worthless' && 'It is worthless.', 'Your hand would miss it least.'),
  window: reaction,
};
