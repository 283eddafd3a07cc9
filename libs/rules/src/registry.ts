import { artilleryStrike } from './cards/artillery-strike';
import { distrans } from './cards/distrans';
import { familyAtomics } from './cards/family-atomics';
import { hajr } from './cards/hajr';
import { juiceOfSapho } from './cards/juice-of-sapho';
import { karama } from './cards/karama';
import { mirrorWeapon } from './cards/mirror-weapon';
import { nullentropyBox } from './cards/nullentropy-box';
import { ornithopter } from './cards/ornithopter';
import { poisonTooth } from './cards/poison-tooth';
import { portableSnooper } from './cards/portable-snooper';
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
import { emperor } from './factions/emperor';
import { fremen } from './factions/fremen';
import { guild } from './factions/guild';
import { harkonnen } from './factions/harkonnen';
import { ixians } from './factions/ixians';
import { tleilaxu } from './factions/tleilaxu';
import { richese } from './factions/richese';
import { install, type Plugin, type TriggerOrder } from './kernel/plugins';
import { advanced } from './modules/advanced';
import { bribes, heldSpice } from './modules/bribes';
import { choamCards } from './modules/choam-cards';
import { ixCards } from './modules/ix-cards';
import { leaderSkills } from './modules/leader-skills';
import { strongholdCards } from './modules/stronghold-cards';
import { techTokens } from './modules/tech-tokens';
import { basicGame } from './phases/plugin';

/** Later modifiers have the last word: a card beats an advantage, and an advantage beats a general rule. */
export const PLUGINS: readonly Plugin[] = [
  basicGame,
  advanced,
  bribes,
  heldSpice,
  ...ixCards,
  choamCards,
  ...leaderSkills,
  techTokens,
  ...atreides,
  ...beneGesserit,
  ...emperor,
  ...fremen,
  ...guild,
  ...harkonnen,
  ...ixians,
  ...tleilaxu,
  ...richese,
  ...choam,
  familyAtomics,
  hajr,
  ...karama,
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
  // HOLD-6: last, as it beats any card that changes who wins a tie.
  strongholdCards,
];

const ORDER: TriggerOrder = {
  'setup.start': ['tech-tokens.start', 'bene-gesserit.prediction'],
  // SETUP-5
  'setup.forces': ['ixians.passengers', 'fremen.placement', 'bene-gesserit.placement'],
  'storm.end': ['ixians.placement', 'tech-tokens.deal', 'fremen.stormCard'],
  'storm.moving': ['fremen.halfLosses', 'choam.jubbaCloak'],
  // CHOAM-3
  'charity.start': ['choam.income', 'bene-gesserit.charity'],
  'auction.opening': ['ixians.technology', 'atreides.auctionSight', 'juice-of-sapho.auction'],
  'auction.won': ['karama.payment', 'emperor.income'],
  'auction.bought': ['atreides.auctionRecord', 'ixians.allyReplacement', 'harkonnen.bonusCard', 'richese.marketSold'],
  'auction.unsold': ['richese.unsold', 'richese.marketUnsold'],
  'auction.end': ['atreides.auctionOver', 'richese.marketOver'],
  'revival.start': [
    'tleilaxu.seeExecuted',
    'tleilaxu.raiseLimits',
    'tleilaxu.allyPrice',
    'fremen.allyRevivals',
    'emperor.allyRevivals',
  ],
  // What can end a revival comes before what only changes who is paid for it.
  'revival.declared': [
    'tleilaxu.special',
    'choam.laLaLa',
    'choam.revival',
    'tleilaxu.limits',
    'tleilaxu.earlyRevival',
    'tleilaxu.halfPrice',
    'tleilaxu.income',
  ],
  'revival.made': ['tleilaxu.freeRevivalFee', 'tech-tokens.revival'],
  'revival.end': ['tleilaxu.forgetRequests', 'tech-tokens.axlotlTanks'],
  // BG-15
  'shipment.start': ['atreides.spiceSight', 'bene-gesserit.takeUpArms', 'juice-of-sapho.shipment'],
  // SHIP-5
  'shipment.declared': [
    'richese.chooseToken',
    'richese.noField',
    'guild.special',
    'guild.crossShipment',
    'fremen.stormLanding',
    'karama.shipment',
    'guild.halfPrice',
    'guild.income',
  ],
  'shipment.paid': [
    'skill.smuggler',
    'richese.placeToken',
    'richese.lentToken',
    'skill.smugglerBoards',
    'tech-tokens.shipment',
  ],
  'shipment.over': ['richese.forgetToken', 'richese.withdrawToken'],
  // ENTRY-3
  relocated: ['ornithopter', 'fremen.landingLosses', 'skill.sandmaster'],
  'move.declared': ['fremen.range', 'ixians.range', 'choam.baliset'],
  'move.last': ['hajr', 'ixians.special'],
  entry: ['bene-gesserit.arrival', 'bene-gesserit.intrusion', 'bene-gesserit.freeForce'],
  // BATTLE-6
  'battle.begun': [
    'stronghold-cards.bring',
    'atreides.kwisatzHaderach',
    'emperor.sardaukar',
    'fremen.fedaykin',
    'fremen.freeSupport',
    'ixians.cyborgs',
    'choam.mayAid',
  ],
  'battle.beforePlans': [
    'skill.mentat',
    'skill.stance',
    'residual-poison',
    'bene-gesserit.voice',
    'atreides.prescience',
    'choam.offerAid',
    'atreides.special',
  ],
  // STEPS-2
  'battle.revealed': [
    'richese.revealInBattle',
    'mirror-weapon',
    'portable-snooper',
    'skill.diplomatCopy',
    'battle.weaponChoices',
    'juice-of-sapho.battle',
  ],
  // STEPS-3
  'battle.decided': ['skill.totals', 'stronghold-cards.rewards'],
  'battle.supportPaid': ['stronghold-cards.support', 'choam.payAid', 'choam.share'],
  'battle.beforeLosses': [
    'skill.payBoost',
    'skill.smugglerSpice',
    'skill.diplomatRetreat',
    'skill.sukMuster',
    'ixians.countCyborgs',
  ],
  'battle.afterLosses': ['skill.sukGraduate', 'ixians.exchange', 'skill.sandmasterVictory', 'skill.rihani'],
  'battle.over': [
    'tech-tokens.take',
    'skill.mentatOver',
    'atreides.prescienceOver',
    'atreides.specialOver',
    'atreides.wake',
    'choam.audit',
    'harkonnen.returnCaptive',
    'harkonnen.capture',
    'tleilaxu.faceDancer',
  ],
  // STEPS-5
  'mentat.start': ['choam.turnInflation', 'bribes.collect', 'choam.tripToGamont', 'choam.placeInflation'],
  'mentat.end': ['tleilaxu.swap', 'stronghold-cards.handOut'],
  'phase.over': ['choam.phaseEnd', 'choam.swap', 'choam.sale'],
  'leader.killed': ['skill.returnCard', 'harkonnen.freeCaptives'],
  // The one that asks comes last, as what waits on the agenda would show the allies' shares.
  payment: ['skill.spiceBanker', 'skill.bureaucrat'],
  'interruption.end': ['battle.leaders', 'atreides.kwisatzHaderachLate', 'atreides.prescienceAgain', 'battle.needs'],
};

install(PLUGINS, ORDER);
