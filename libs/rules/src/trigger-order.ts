import type { TriggerOrder } from './kernel/plugins';

/** The order of the triggers that share a moment. */
export const TRIGGER_ORDER: TriggerOrder = {
  'setup.start': ['tech-tokens.start', 'bene-gesserit.prediction'],
  // SETUP-5
  'setup.forces': ['ixians.passengers', 'fremen.placement', 'bene-gesserit.placement'],
  'phase.opening': ['homeworlds.turnStart', 'amal'],
  'storm.end': ['ixians.placement', 'tech-tokens.deal', 'fremen.stormCard'],
  'storm.moving': ['fremen.halfLosses', 'choam.jubbaCloak'],
  // NXCARD-2
  'spice-blow.end': ['fremen.specialLast', 'nexus-card.draw'],
  // CHOAM-3
  'charity.claimed': ['tech-tokens.charity', 'homeworlds.charity'],
  'charity.start': ['choam.income', 'bene-gesserit.charity'],
  'auction.opening': ['ixians.technology', 'atreides.auctionSight', 'juice-of-sapho.auction'],
  'auction.won': ['karama.payment', 'emperor.income'],
  'auction.bought': ['atreides.auctionRecord', 'ixians.allyReplacement', 'harkonnen.bonusCard', 'richese.marketSold'],
  'auction.unsold': ['richese.unsold', 'richese.marketUnsold'],
  'auction.end': ['atreides.auctionOver', 'richese.marketOver'],
  'revival.start': [
    'recruits',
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
  'shipment.over': ['richese.forgetToken', 'richese.withdrawToken', 'homeworlds.passageUsed'],
  // ENTRY-3
  relocated: ['ornithopter', 'fremen.landingLosses', 'skill.sandmaster', 'homeworlds.departure'],
  'board.settled': ['bene-gesserit.loneAdvisors', 'homeworlds.occupation', 'homeworlds.passageLapses'],
  'shipment.end': ['tech-tokens.heighliners', 'moritani.vidal'],
  'move.declared': ['fremen.range', 'ixians.range', 'choam.baliset'],
  'move.last': ['hajr', 'ixians.special'],
  entry: ['bene-gesserit.arrival', 'bene-gesserit.intrusion', 'bene-gesserit.freeForce'],
  // BATTLE-6
  'battle.begun': [
    'homeworlds.salusa',
    'ecaz.lead',
    'stronghold-cards.bring',
    'ecaz.occupy',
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
    'ecaz.special',
    'juice-of-sapho.battle',
  ],
  'battle.judged': ['reinforcements', 'harass-and-withdraw'],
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
    'duke-vidal.afterBattle',
  ],
  // STEPS-4
  'collection.income': ['advanced.income'],
  // STEPS-5
  'mentat.start': [
    'choam.turnInflation',
    'traitors.replace',
    'bribes.collect',
    'choam.tripToGamont',
    'choam.placeInflation',
    'homeworlds.beforeVictory',
  ],
  'mentat.end': ['tleilaxu.swap', 'stronghold-cards.handOut', 'duke-vidal.turnOver'],
  'phase.over': ['choam.phaseEnd', 'choam.swap', 'choam.sale'],
  'leader.killed': ['skill.returnCard', 'harkonnen.freeCaptives'],
  // The one that asks comes last, as what waits on the agenda would show the allies' shares.
  payment: ['skill.spiceBanker', 'skill.bureaucrat'],
  'interruption.end': [
    'homeworlds.salusaAgain',
    'battle.leaders',
    'atreides.kwisatzHaderachLate',
    'atreides.prescienceAgain',
    'battle.needs',
  ],
};
