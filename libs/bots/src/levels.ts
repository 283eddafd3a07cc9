import type { Answer, Decision, ReadyBotLevel } from '@sietch/contracts';
import { mixedPlan } from './battle/anticipation';
import { bestPlan } from './battle/planner';
import { planByFeel } from './battle/rule-of-thumb';
import { BY_SURVEY } from './by-survey';
import { karama } from './cards/karama';
import { poisonTooth } from './cards/poison-tooth';
import { richeseCards } from './cards/richese-cards';
import { stormCards } from './cards/storm-cards';
import { tleilaxuGhola } from './cards/tleilaxu-ghola';
import { truthtrance } from './cards/truthtrance';
import { ambassadors } from './factions/ambassadors';
import { atreides } from './factions/atreides';
import { beneGesserit } from './factions/bene-gesserit';
import { choam } from './factions/choam';
import { ecaz } from './factions/ecaz';
import { emperor } from './factions/emperor';
import { fremen } from './factions/fremen';
import { guild } from './factions/guild';
import { harkonnen } from './factions/harkonnen';
import { ixians } from './factions/ixians';
import { moritani } from './factions/moritani';
import { richese } from './factions/richese';
import { terror } from './factions/terror';
import { tleilaxu } from './factions/tleilaxu';
import { calculatedAlliances } from './hard/alliances';
import { valuedAuction } from './hard/auction';
import { WITH_FORECAST } from './hard/judge';
import { timelyPowers } from './hard/powers';
import { foreseenShipment } from './march/campaigning';
import type { Mind, Nature } from './mind';
import { discovery } from './modules/discovery';
import { ecazCards } from './modules/ecaz-cards';
import { homeworldEffects } from './modules/homeworld-effects';
import { homeworlds } from './modules/homeworlds';
import { ixCards } from './modules/ix-cards';
import { leaderSkills } from './modules/leader-skills';
import { nexusCards } from './modules/nexus-cards';
import { sandmaster } from './modules/sandmaster';
import { strongholdCards } from './modules/stronghold-cards';
import { techTokens } from './modules/tech-tokens';
import { windows } from './orders';
import { alliances } from './phases/alliances';
import { battle } from './phases/battle';
import { bidding } from './phases/bidding';
import { movement } from './phases/movement';
import { revival } from './phases/revival';
import { shipment } from './phases/shipment';
import { storm } from './phases/storm';
import { playbookOf, type Playbook } from './playbook';
import { BATTLE_SEARCH, searchAgainst } from './search';
import { EASY, HARD, MEDIUM } from './style';

export interface Level extends Nature {
  playbook: Playbook;
  /** Marks a level that searches, which the AI service keeps on its threads. */
  search?: Searching;
}

export interface Searching {
  /** The count that it searches with when it is given no other. */
  budget: number;
  /** Whether it would search for this decision. If not, its answer is as quick as any level's. */
  wanted: (decision: Decision) => boolean;
  /** Its answer to the required prompt, where a search is wanted. */
  answer: (mind: Mind, level: Level, decision: Decision, budget: number) => Answer;
}

const HEURISTICS: Playbook = playbookOf([
  ...[windows, storm, alliances, bidding, revival, shipment, movement, battle],
  ...[karama, poisonTooth, richeseCards, stormCards, tleilaxuGhola, truthtrance],
  ...[atreides, beneGesserit, emperor, fremen, guild, harkonnen, ixians, tleilaxu, choam, richese, ecaz],
  ...[moritani, terror],
  ...[ixCards, ecazCards, strongholdCards, techTokens],
  ambassadors,
  leaderSkills,
  sandmaster,
  discovery,
  homeworlds,
  homeworldEffects,
  ...nexusCards,
]);

const CALCULATION: Playbook = playbookOf([HEURISTICS, calculatedAlliances, valuedAuction, timelyPowers]);

const CALCULATING: Level = { style: HARD, planBattle: mixedPlan, judge: WITH_FORECAST, playbook: CALCULATION };

/** Hard, as a search imagines it: it ships and moves by the survey, which is quicker. */
const IMAGINED: Level = { ...CALCULATING, judge: { ...BY_SURVEY, stakes: WITH_FORECAST.stakes } };

export const LEVELS: Record<ReadyBotLevel, Level> = {
  easy: { style: EASY, planBattle: planByFeel, judge: BY_SURVEY, playbook: HEURISTICS },
  medium: { style: MEDIUM, planBattle: bestPlan, judge: BY_SURVEY, playbook: HEURISTICS },
  hard: { ...CALCULATING, search: BATTLE_SEARCH },
  brutal: { ...CALCULATING, judge: { ...WITH_FORECAST, shipment: foreseenShipment }, search: searchAgainst(IMAGINED) },
};

/** The count that a level would search with for a decision, or 0 if it would answer without. */
export function budgetFor(level: ReadyBotLevel, decision: Decision): number {
  const { search } = LEVELS[level];
  return search?.wanted(decision) ? search.budget : 0;
}
