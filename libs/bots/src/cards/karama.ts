import { location, STRONGHOLDS } from '@sietch/catalog';
import { findFrame, type Answer, type CardId, type FactionId } from '@sietch/contracts';
import { allyOf, clashesOf, judge, occupants, opponentOf, sideOf, sidesOf } from '@sietch/rules';
import { holds, karamaInHand } from '../judgement/cards';
import { isAdvanced, isFriend, isLastTurn, threshold, type Mind } from '../mind';
import type { Chapter, Plays } from '../playbook';
import { firstOf } from '../wish';

/** The stake that makes each play worth a Karama; 0 where it has none. An order cannot tell whom a use is aimed at. */
type Stakes = Record<string, number>;

const AGAINST_INCOME: Partial<Record<FactionId, Stakes>> = {
  emperor: { 'emperor.income': 8 },
  guild: { 'guild.income': 9, 'guild.halfPrice': 6 },
  fremen: { 'fremen.wormSafety': 5, 'fremen.halfLosses': 8, 'fremen.stormLanding': 8 },
};

/** Those of the Atreides and the Bene Gesserit are used for an ally too. */
const IN_BATTLE: Partial<Record<FactionId, Stakes>> = {
  atreides: { 'atreides.prescience': 0 },
  'bene-gesserit': { 'bene-gesserit.voice': 0 },
  emperor: { 'emperor.sardaukar': 3 },
  fremen: { 'fremen.freeSupport': 5 },
};

export function hasSpecialKarama(mind: Mind): boolean {
  const isSpent = (): boolean =>
    mind.table.effects.some(({ id, subject }) => id === 'karama.special' && subject === mind.me);
  return isAdvanced(mind) && holds(mind, 'karama') && !isSpent();
}

/** The enemies whom the bot is to fight for a stronghold, counting one that its answer is about to enter. */
function comingFoes(mind: Mind, { to }: Answer): FactionId[] {
  const { table, me } = mind;
  const foes = clashesOf(table, me)
    .filter(({ territory }) => STRONGHOLDS.includes(territory))
    .map(({ defender }) => defender);
  const entered = /^(shipment|move)\./.test(mind.asked) && typeof to === 'string' ? location(to).territory : null;
  if (entered?.terrain === 'stronghold') foes.push(...occupants(table, entered.id));
  return foes.filter((foe) => !isFriend(mind, foe));
}

/** Before the battles: only against an owner that has no other enemy to use the advantage on first. */
function againstComingFoes(mind: Mind, answer: Answer): Stakes {
  const { table, me } = mind;
  const stakes: Stakes = {};
  for (const foe of comingFoes(mind, answer)) {
    for (const owner of sideOf(table, foe)) {
      const servesAlly = owner === 'atreides' || owner === 'bene-gesserit';
      const users = servesAlly ? sideOf(table, owner) : [owner];
      const isAimedHere = users.every((user) => clashesOf(table, user).every(({ defender }) => defender === me));
      if (users.includes(foe) && isAimedHere) Object.assign(stakes, IN_BATTLE[owner]);
    }
  }
  return stakes;
}

/** HARK-4, HARK-5: in its own battle, against what may follow the reveal. */
function againstHarkonnen({ table, me }: Mind): Stakes | undefined {
  const battle = findFrame(table, 'battle');
  if (!battle || !sidesOf(battle).includes(me)) return undefined;
  const foe = opponentOf(battle, me);
  if (allyOf(table, foe) === 'harkonnen') return { 'harkonnen.allyTraitor': 0 };
  return foe === 'harkonnen' && battle.plans && judge(table).winner === foe ? { 'harkonnen.capture': 0 } : {};
}

function stakesFor(mind: Mind, answer: Answer, card: CardId): Stakes {
  const { table } = mind;
  // A stand-in is easily come by; a real Karama is kept for its special power, where that is still to be used.
  const thrift = card !== 'karama' ? 0.6 : hasSpecialKarama(mind) && mind.me !== 'bene-gesserit' ? 1.4 : 1;
  const stakes: Stakes = { 'karama.payment': 5 * thrift };
  for (const owner of table.order) {
    const powers = isFriend(mind, owner) ? [] : Object.entries(AGAINST_INCOME[owner] ?? {});
    for (const [id, stake] of powers) stakes[id] = stake * thrift;
  }
  const isWarlike = table.phase === 'shipment' || table.phase === 'battle';
  const ownBattle = isWarlike ? againstHarkonnen(mind) : undefined;
  // The Voice and Prescience may still be to come in a battle that has begun, but not once it asks for a plan.
  const isPlanned = ownBattle && ['battle.plan', 'battle.traitor'].includes(mind.asked);
  Object.assign(stakes, isWarlike && !isPlanned && againstComingFoes(mind, answer), ownBattle);
  if (isLastTurn(mind)) delete stakes['emperor.income'];
  return stakes;
}

function karamaOrders(mind: Mind, answer: Answer): Plays | false {
  const card = karamaInHand(mind);
  if (!card) return false;
  const plays: Plays = {};
  for (const [id, stake] of Object.entries(stakesFor(mind, answer, card))) {
    plays[id] = { do: 'play', card, ...(stake > 0 && { atLeast: threshold(mind, stake) }) };
  }
  return plays;
}

export const karama: Chapter = {
  // KARAMA-10: a second stand-in is worth the card, and the real thing is not.
  prompts: {
    'karama.unpaid': (mind) => {
      const card = karamaInHand(mind);
      return { action: card === 'karama' ? firstOf('pay', 'restart') : firstOf('karama', 'pay', 'restart'), card };
    },
  },
  orders: [karamaOrders],
};
