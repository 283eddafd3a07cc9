import { STRAIGHTFORWARD } from '../battle/anticipation';
import type { Level, Searching } from '../levels';
import { isSearchedBattle, searchBattle } from './battle';
import { anticipatingRival, straightforwardRival } from './rivals';
import { isSearchedTurn, searchTurn } from './turn';

/** Searches only in battle, where it expects a straightforward opponent. The budget is in that one's plans. */
export const BATTLE_SEARCH: Searching = {
  budget: 48,
  wanted: isSearchedBattle,
  answer: (mind, level, decision, budget) =>
    // However busy the server, it imagines as many as it would without a search.
    searchBattle(mind, level, decision, straightforwardRival(Math.max(budget, STRAIGHTFORWARD.plans))),
};

/** A plan of an opponent who thinks ahead takes about as long as so many commands. */
const PLAN = 16;

/** Searches its turn too, and expects every seat to play as the level `others`. The budget is in commands played forward. */
export function searchAgainst(others: Level): Searching {
  return {
    budget: 640,
    wanted: (decision) => isSearchedTurn(decision) || isSearchedBattle(decision),
    answer: (mind, level, decision, budget) =>
      isSearchedTurn(decision)
        ? searchTurn(mind, level, decision, others, budget)
        : searchBattle(mind, level, decision, anticipatingRival(others, Math.ceil(budget / PLAN))),
  };
}
