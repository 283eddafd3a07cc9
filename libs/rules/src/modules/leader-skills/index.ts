import type { Plugin } from '../../kernel/plugins';
import { bureaucrat } from './bureaucrat';
import { dealing } from './dealing';
import { diplomat } from './diplomat';
import { mentat } from './mentat';
import { planetologist } from './planetologist';
import { rihaniDecipherer } from './rihani-decipherer';
import { sandmaster } from './sandmaster';
import { shield } from './shield';
import { smuggler } from './smuggler';
import { spiceBanker } from './spice-banker';
import { sukGraduate } from './suk-graduate';
import { totals } from './totals';

export const leaderSkills: Plugin[] = [
  bureaucrat,
  dealing,
  diplomat,
  mentat,
  planetologist,
  rihaniDecipherer,
  sandmaster,
  shield,
  smuggler,
  spiceBanker,
  sukGraduate,
  totals,
];
