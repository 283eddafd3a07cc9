import { location } from '@sietch/catalog';
import type { Answer, CardId } from '@sietch/contracts';
import { boardOf, clashesOf, occupants, sideOf, strongholdsNeeded, strongholdsOf } from '@sietch/rules';
import { karamaInHand, specialCard } from '../judgement/cards';
import { isAdvanced, isLastTurn, threshold, type Mind } from '../mind';
import type { Chapter, Plays } from '../playbook';
import { firstOf } from '../wish';

// The stake that makes each play worth a Karama, or 0 where the trigger has none. The rules hold an order back from an
// ally's advantage, and from one that is aimed at another side.
type Stakes = Record<string, number>;

const ANY_TIME: Stakes = {
  'karama.payment': 5,
  'fremen.wormSafety': 5,
  'fremen.halfLosses': 8,
  'fremen.stormLanding': 8,
  'fremen.placeWorm': 0,
  'guild.halfPrice': 6,
  'harkonnen.allyTraitor': 0,
  'tleilaxu.limits': 5,
  'choam.revival': 7,
};

/** These cost the owner spice, which is worth nothing by the last turn. */
const AGAINST_INCOME: Stakes = {
  'choam.income': 12,
  'choam.share': 6,
  'ecaz.income': 5,
  'emperor.income': 8,
  'guild.income': 9,
  'ixians.relocation': 8,
  'tleilaxu.income': 8,
  'tleilaxu.halfPrice': 7,
};

const FOR_A_STRONGHOLD: Stakes = {
  'atreides.prescience': 0,
  'bene-gesserit.voice': 0,
  'ecaz.occupy': 3,
  'emperor.sardaukar': 3,
  'fremen.freeSupport': 5,
  'harkonnen.capture': 0,
  'ixians.cyborgs': 3,
  'ixians.exchange': 3,
  'moritani.vidal': 0,
};

export function hasSpecialKarama(mind: Mind): boolean {
  if (!isAdvanced(mind) || !specialCard(mind)) return false;
  return !mind.table.effects.some(({ id, subject }) => id === 'karama.special' && subject === mind.me);
}

/** Whether the bot's next battle is likely to be for a stronghold, counting one that its answer is about to enter. */
function expectsSiege({ table, me, asked }: Mind, { to }: Answer): boolean {
  if (table.phase !== 'shipment' && table.phase !== 'battle') return false;
  const entered = /^(shipment|move)\./.test(asked) && typeof to === 'string' ? location(to).territory : null;
  return (
    (entered?.terrain === 'stronghold' && occupants(table, entered.id).some((faction) => faction !== me)) ||
    clashesOf(table, me).some(({ territory }) => boardOf(table).strongholds.includes(territory)) ||
    strongholdsOf(table, sideOf(table, me)).length >= strongholdsNeeded(table, me)
  );
}

/** A stand-in is easily come by; a real Karama is kept for its special power, where that is still to be used. */
function thriftWith(mind: Mind, card: CardId): number {
  if (card !== 'karama') return 0.6;
  return hasSpecialKarama(mind) && mind.me !== 'bene-gesserit' ? 1.4 : 1;
}

function karamaOrders(mind: Mind, answer: Answer): Plays | false {
  const card = karamaInHand(mind);
  if (!card) return false;
  const thrift = thriftWith(mind, card);
  const plays: Plays = {};
  for (const stakes of [
    ANY_TIME,
    !isLastTurn(mind) && AGAINST_INCOME,
    expectsSiege(mind, answer) && FOR_A_STRONGHOLD,
  ]) {
    for (const [id, stake] of stakes ? Object.entries(stakes) : []) {
      plays[id] = stake > 0 ? { do: 'play', card, atLeast: threshold(mind, stake * thrift) } : { do: 'play', card };
    }
  }
  return plays;
}

export const karama: Chapter = {
  prompts: {
    // KARAMA-10: a second stand-in is worth the card, and the real thing is not.
    'karama.unpaid': (mind) => {
      const card = karamaInHand(mind);
      return { action: card === 'karama' ? firstOf('pay', 'restart') : firstOf('karama', 'pay', 'restart'), card };
    },
  },
  orders: [karamaOrders],
};
