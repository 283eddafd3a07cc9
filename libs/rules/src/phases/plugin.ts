import type { Plugin } from '../kernel/plugins';
import { on } from '../kernel/plugins';
import { changeAllowance } from '../table/alliances';
import { drawReplacementTraitors } from '../table/traitors';
import { weaponChoices } from './battle/outcome';
import { commitPlanNeeds } from './battle/plans';
import { noticeLeaders } from './battle/sealing';
import { charityWindow, claimCharity } from './charity';
import { withdrawOffer } from './nexus';
import { stormWindow } from './storm';

/** The windows and unasked actions that every game has. */
export const basicGame: Plugin = {
  inPlay: () => true,
  windows: [stormWindow, charityWindow],
  reactions: [claimCharity],
  actions: [changeAllowance, withdrawOffer],
  triggers: [
    on('battle.revealed', 'battle.weaponChoices', ({ public: table }) => weaponChoices(table)),
    on('mentat.start', 'traitors.replace', drawReplacementTraitors),
    on('interruption.end', 'battle.leaders', () => [noticeLeaders()]),
    on('interruption.end', 'battle.needs', () => [commitPlanNeeds()]),
    on('attempt.settled', 'battle.needsAfterAttempt', () => [commitPlanNeeds()]),
  ],
};
