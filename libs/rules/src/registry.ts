import { artilleryStrike } from './cards/artillery-strike';
import { distrans } from './cards/distrans';
import { familyAtomics } from './cards/family-atomics';
import { hajr } from './cards/hajr';
import { harassAndWithdraw } from './cards/harass-and-withdraw';
import { juiceOfSapho } from './cards/juice-of-sapho';
import { karama } from './cards/karama';
import { mirrorWeapon } from './cards/mirror-weapon';
import { nullentropyBox } from './cards/nullentropy-box';
import { ornithopter } from './cards/ornithopter';
import { poisonTooth } from './cards/poison-tooth';
import { portableSnooper } from './cards/portable-snooper';
import { recruits } from './cards/recruits';
import { reinforcements } from './cards/reinforcements';
import { residualPoison } from './cards/residual-poison';
import { roleSwitching } from './cards/role-switching';
import { semutaDrug } from './cards/semuta-drug';
import { stoneBurner } from './cards/stone-burner';
import { tleilaxuGhola } from './cards/tleilaxu-ghola';
import { truthtrance } from './cards/truthtrance';
import { weatherControl } from './cards/weather-control';
import { atreides } from './factions/atreides';
import { beneGesserit } from './factions/bene-gesserit';
import { choam, kulon } from './factions/choam';
import { dukeVidal } from './factions/duke-vidal';
import { ecaz } from './factions/ecaz';
import { ambassadors } from './factions/ecaz/ambassadors';
import { emperor } from './factions/emperor';
import { fremen } from './factions/fremen';
import { guild } from './factions/guild';
import { harkonnen } from './factions/harkonnen';
import { ixians } from './factions/ixians';
import { moritani } from './factions/moritani';
import { richese } from './factions/richese';
import { tleilaxu } from './factions/tleilaxu';
import { install, type Plugin } from './kernel/plugins';
import { advanced } from './modules/advanced';
import { bribes, heldSpice } from './modules/bribes';
import { choamCards } from './modules/choam-cards';
import { discovery } from './modules/discovery';
import { ecazCards } from './modules/ecaz-cards';
import { homeworldRelief, homeworlds, homeworldShipping } from './modules/homeworlds';
import { worldEffects } from './modules/homeworlds/worlds';
import { ixCards } from './modules/ix-cards';
import { leaderSkills } from './modules/leader-skills';
import { guildBetrayal, nexusCards } from './modules/nexus-cards';
import { strongholdCards } from './modules/stronghold-cards';
import { techTokens } from './modules/tech-tokens';
import { basicGame } from './phases/plugin';
import { TRIGGER_ORDER } from './trigger-order';

/** Later modifiers have the last word: a card beats an advantage, and an advantage beats a general rule. */
export const PLUGINS: readonly Plugin[] = [
  basicGame,
  advanced,
  bribes,
  heldSpice,
  ...ixCards,
  choamCards,
  ecazCards,
  ...leaderSkills,
  techTokens,
  homeworldShipping,
  ...atreides,
  ...beneGesserit,
  ...emperor,
  ...fremen,
  ...guild,
  ...harkonnen,
  ...ixians,
  ...tleilaxu,
  ...richese,
  homeworldRelief,
  ...choam,
  ...ecaz,
  ...ambassadors,
  ...dukeVidal,
  ...moritani,
  ...homeworlds,
  ...worldEffects,
  ...nexusCards,
  familyAtomics,
  hajr,
  ...karama,
  guildBetrayal,
  tleilaxuGhola,
  truthtrance,
  weatherControl,
  distrans,
  ...juiceOfSapho,
  nullentropyBox,
  ornithopter,
  portableSnooper,
  residualPoison,
  semutaDrug,
  roleSwitching,
  // A copy is made before it can be left unused, and Stone Burner overrides Artillery Strike.
  mirrorWeapon,
  poisonTooth,
  artilleryStrike,
  stoneBurner,
  kulon,
  // DISC-21: after every bonus to a move's range.
  ...discovery,
  reinforcements,
  harassAndWithdraw,
  // EMCARD-2: after every other change to a free rate.
  recruits,
  // HOLD-6: last, as it beats any card that changes who wins a tie.
  strongholdCards,
];

install(PLUGINS, TRIGGER_ORDER);
