import { CARDS } from '@sietch/catalog';
import type { CardId, FactionId } from '@sietch/contracts';
import { isAdvanced, type Mind } from '../mind';

type Sort = 'weapon' | 'lasgun' | 'defense' | 'worthless' | 'karama' | 'other';

/** How many times likelier something makes it that an unseen card is of each sort. */
type Sign = Partial<Record<Sort, number>>;

interface Reading {
  /** The card is still held. */
  kept: Sign;
  /** Its holder has since fought with no weapon, or with no defense. */
  noWeapon: Sign;
  noDefense: Sign;
  /** ATR-2: the Atreides see what they buy. */
  chosen: Sign;
  /** BG-9: the Bene Gesserit spend worthless cards as Karamas. */
  spent: Sign;
}

/** An empty slot means that there was nothing to put in it, but for a Lasgun, which fears a Shield. */
const AT_FACE_VALUE: Reading = {
  kept: {},
  noWeapon: { weapon: 0.12 },
  noDefense: { defense: 0.12 },
  chosen: { worthless: 0.25 },
  spent: {},
};

/** Fitted to the bots' games, in which a defense is often held back, and a worthless card seldom. */
const BY_EXPERIENCE: Reading = {
  kept: { karama: 0.25 },
  noWeapon: { weapon: 0.3, lasgun: 0.6, defense: 1.2, worthless: 0.25, karama: 0.7 },
  noDefense: { weapon: 0.8, lasgun: 0.7, defense: 0.65, worthless: 0.2, karama: 0.4 },
  chosen: { weapon: 3, lasgun: 3, defense: 3, worthless: 0.35, karama: 1.5 },
  spent: { worthless: 0.06 },
};

/** For a card that was seen in the hand, and may have left it since. */
const GLIMPSED = 4;

function sortOf(card: CardId): Sort {
  if (card === 'lasgun' || card === 'karama') return card;
  const { kind } = CARDS[card];
  return kind === 'weapon' || kind === 'defense' || kind === 'worthless' ? kind : 'other';
}

/** How likely each card is to be the nth newest of those that the bot has not seen in a hand, against other cards. */
export function cardWeights(mind: Mind, faction: FactionId, nth: number): (card: CardId) => number {
  const { memory, style } = mind;
  const reading = style.recalls ? BY_EXPERIENCE : AT_FACE_VALUE;
  const signs = [reading.kept];
  const { weapon = Infinity, defense = Infinity } = memory.factions[faction]?.sinceEmpty ?? {};
  if (nth >= weapon) signs.push(reading.noWeapon);
  if (nth >= defense) signs.push(reading.noDefense);
  if (faction === 'atreides') signs.push(reading.chosen);
  if (faction === 'bene-gesserit' && isAdvanced(mind)) signs.push(reading.spent);
  const glimpsed = (memory.hands[faction] ?? []).filter(({ sure }) => !sure).map(({ card }) => card);
  const weights: Sign = {};
  return (card) => {
    const sort = sortOf(card);
    const weight = (weights[sort] ??= signs.reduce((product, sign) => product * (sign[sort] ?? 1), 1));
    return glimpsed.includes(card) ? GLIMPSED * Math.max(1, weight) : weight;
  };
}
