import { battleOf, foreseeableOf } from '@sietch/rules';
import { elementToAsk } from '../factions/atreides';
import { bansOn, USUAL_BANS } from '../factions/bene-gesserit';
import type { Mind } from '../mind';
import { supposing } from './supposing';

// What an opponent forbids or asks for gives its hand away: only a weapon has a use for barring a defense.
// Its words are read by the rules of thumb, from which a better player's seldom stray far.

/** How much less likely a hand is, if it had a better thing to say, or no reason at all to say what was said. */
const FIT = { secondBest: 0.2, pointless: 0.05 };

/** Bans that are worth this share of the best are as good as it. */
const NEARLY = 0.9;

function fitOfVoice(mind: Mind): number {
  const { voice } = battleOf(mind.table);
  // Where they are not in the game, their Nexus card lends the Voice.
  const isOwn = mind.me === 'bene-gesserit' || !mind.table.factions['bene-gesserit'];
  if (!isOwn || !voice || voice.target === mind.me) return 1;
  if (voice.must || !USUAL_BANS.some((kind) => kind === voice.cards)) return 1;
  const bans = bansOn(supposing(mind, { voice: undefined }), voice.target);
  const given = bans.find(({ kind }) => kind === voice.cards);
  if (!given) return FIT.pointless;
  return bans.every(({ worth }) => given.worth >= NEARLY * worth) ? 1 : FIT.secondBest;
}

function fitOfQuestion(mind: Mind): number {
  const { prescience } = battleOf(mind.table);
  if (prescience?.by !== mind.me) return 1;
  const wanted = elementToAsk(mind, prescience.target);
  const isOpen = foreseeableOf(mind.table, prescience.target).includes(wanted);
  return !isOpen || prescience.elements.includes(wanted) ? 1 : FIT.secondBest;
}

/** From 0 to 1: how well an imagined opponent's hand fits its Voice and its Prescience in this battle. */
export const fitOf = (opponent: Mind): number => fitOfVoice(opponent) * fitOfQuestion(opponent);
