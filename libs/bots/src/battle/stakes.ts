import { CARDS } from '@sietch/catalog';
import type { CardId, FactionId, LocationId, Stack } from '@sietch/contracts';
import { battleOf, dialedMember, homeAdvantage, sizeOf, strengthOf, type Arms } from '@sietch/rules';
import { pickBest } from '../best';
import { heldWorth } from '../judgement/cards';
import type { Site } from '../judgement/site';
import { Survey } from '../judgement/survey';
import { isLastTurn, type Mind } from '../mind';
import { forcesOfSide, likelyRanks, rearguardOf } from './joint';
import { otherFronts, type OtherFronts } from './other-fronts';

const LEAST_FUTURE = 0.1;

/** An elite is dearer than an ordinary force, and only one comes back a turn. */
export const weightOf = ({ normal, elite }: Stack): number => normal + 1.8 * elite;

/** What the ways that a battle can end are worth to a bot, against losing it, apart from leaders, cards and spice. */
export interface Stakes {
  win: (lost: Stack) => number;
  /** A win after Harass & Withdraw. */
  deserted: (lost: Stack) => number;
  /** The undialed forces, saved for the reserves. */
  withdrawn: (dialed: Stack) => number;
  explosion: number;
  spice: number;
  force: number;
  /** Its leader's, and the loss of one of its cards. */
  death: (arms: Arms) => number;
  card: (card: CardId) => number;
  /** How much later turns count: little if a defeat here is likely to end the game. */
  future: number;
  elsewhere: OtherFronts;
}

/** Where in a field the bot would have its survivors stand. */
function siteIn(survey: Survey, field: readonly LocationId[]): Site {
  const sites = field.map((id) => survey.site(id)).filter(({ present }) => present > 0);
  return pickBest(sites, (site) => site.worthAlone(1));
}

export function stakesOf(mind: Mind, foe: FactionId, field: readonly LocationId[]): Stakes {
  const { table, me } = mind;
  const survey = new Survey(mind);
  const { force, spice } = survey.setting;
  const site = siteIn(survey, field);
  const present = likelyRanks(mind, me);
  const lost = survey.prospectIf(site, foe);
  const slain = 0.3 * force * forcesOfSide(table, foe);
  const rearguard = rearguardOf(table, me);
  const dialsOwn = dialedMember(battleOf(table), me) === me;
  const [held, emptied] = [survey.prospectIf(site, me) - lost, survey.prospectIf(site, null) - lost];
  // ECAZ-16: a stronghold is shared only while both members have survivors.
  const alone = survey.prospectIf(site, me, false) - lost;
  // HOME-18
  const toll = homeAdvantage(table, me);
  const sheltered = toll > 0 ? Math.max(0, sizeOf(present) - toll) : 0;
  const winWith = (gone: Stack, beside: number): number => {
    const undialed = sizeOf(present) - sizeOf(gone);
    const left = undialed + beside;
    const kept = force * (weightOf(present) - weightOf(gone) + beside);
    return slain + kept + site.worthAlone(left) + (undialed > 0 && beside > 0 ? held : left > 0 ? alone : emptied);
  };
  const future = isLastTurn(mind) ? LEAST_FUTURE : Math.max(LEAST_FUTURE, survey.chanceToGoOnIf(site, foe));
  const elsewhere = otherFronts(survey);
  return {
    win: (dialed) => winWith(dialed, rearguard),
    // EMCARD-9: only the lead's own forces go.
    deserted: (dialed) => (dialsOwn ? winWith(present, rearguard) : winWith(dialed, 0)),
    // They have to be shipped again.
    withdrawn: (dialed) => 0.7 * force * (dialsOwn ? weightOf(present) - weightOf(dialed) : rearguard),
    explosion: slain + emptied + sheltered * force + site.worthAlone(sheltered),
    spice,
    force,
    death: (arms) => future * mind.style.leader * (0.5 + strengthOf(arms)),
    card: (card) => future * heldWorth(mind, card) + (CARDS[card].attacks.length > 0 ? elsewhere.card : 0),
    future,
    elsewhere,
  };
}
