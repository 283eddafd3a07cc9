import { discNumber, leader } from '@sietch/catalog';
import { type Plan } from '@sietch/contracts';
import { cardName, halves, inWords, leaderName } from '../../table/words';
import { type Arms } from './plans';

/** The leader disc in a plan, if it has one. */
export function discOf({ leader: id }: Arms): string | null {
  return id === 'cheap-hero' ? null : id;
}

export function strengthOf(arms: Arms): number {
  const disc = discOf(arms);
  return disc ? leader(disc).strength : 0;
}

export function armsInWords(arms: Arms): string {
  const pieces = [
    arms.companion && leaderName(arms.companion),
    ...[arms.weapon, arms.defense, ...(arms.tactics ?? [])].map((card) => card && cardName(card)),
    arms.boost ? `${arms.boost} spice` : null,
  ];
  const carried = pieces.filter((piece) => piece !== null);
  const disc = discOf(arms);
  const led = arms.leader ? `${leaderName(arms.leader)} (${disc ? discNumber(disc) : 0})` : 'no leader';
  return carried.length > 0 ? `${led} with ${inWords(carried)}` : led;
}

export function planInWords(plan: Plan): string {
  const aid = plan.aid ? ` (${plan.aid} from the ally)` : '';
  return `dial ${halves(plan.dial)}${plan.support > 0 ? ` on ${plan.support} spice${aid}` : ''}, ${armsInWords(plan)}`;
}
