import type { FactionId, ForceKind, LocationId } from '@sietch/contracts';

export const FORCES_PER_FACTION = 20;

/** The forces that each No-Field token stands for. */
export const NO_FIELDS: readonly number[] = [0, 3, 5];

export interface FactionSheet {
  name: string;
  /** Its name takes no "the". */
  bareName?: true;
  spice: number;
  /** Starting forces whose place is fixed. */
  forces: Record<LocationId, number>;
  freeRevivals: number;
  handLimit: number;
  startingCards: number;
  /** In the Advanced game, unless they are `inBasic` too. */
  elite: { name: string; count: number; inBasic?: true } | null;
  /** What one force of each kind is called, where both kinds have a name. */
  nouns?: Record<ForceKind, string>;
  /** What its face-down tokens are called, where it has any. */
  token?: string;
  /** Its advantages, in a line each. */
  basic: readonly string[];
  alliance: readonly string[];
  advanced: readonly string[];
}

const usual = { handLimit: 4, startingCards: 1, elite: null };

export const FACTIONS: Record<FactionId, FactionSheet> = {
  atreides: {
    ...usual,
    name: 'Atreides',
    spice: 10,
    forces: { 'arrakeen:10': 10 },
    freeRevivals: 2,
    basic: [
      'Sees each card up for auction, and the next spice card.',
      "Prescience: learns one element of the opponent's battle plan.",
    ],
    alliance: ["May use Prescience in the ally's battles."],
    advanced: [
      'After 7 forces are lost in battle, the Kwisatz Haderach adds 2 to a leader and keeps it loyal.',
      "Special Karama: sees one side's whole battle plan.",
    ],
  },
  'bene-gesserit': {
    ...usual,
    name: 'Bene Gesserit',
    spice: 5,
    forces: { 'polar-sink:0': 1 },
    freeRevivals: 1,
    basic: [
      'Predicts who will win and when, and wins alone if right.',
      'Sends a free force to the Polar Sink with each off-planet shipment by another faction.',
      'The Voice: orders an opponent to play, or not to play, a kind of card.',
    ],
    alliance: ["May use the Voice in the ally's battles."],
    advanced: [
      "May pay for its ally's support in battle.",
      'Always takes 2 spice of charity, and plays worthless cards as Karama.',
      'Forces can live beside others as peaceful advisors, and flip to fighters.',
    ],
  },
  choam: {
    ...usual,
    name: 'CHOAM',
    bareName: true,
    spice: 2,
    forces: {},
    freeRevivals: 0,
    handLimit: 5,
    basic: [
      "Takes 2 spice a faction before charity, and pays the others' charity out of it.",
      'Revives any number of forces, at 1 spice each.',
      'Holds 5 cards. At the end of a phase, discards worthless cards for 2 spice and duplicates for 3.',
      'May instead discard a worthless card for a power of its own.',
      'Inflation, once a game: doubles charity for one turn and cancels it for another.',
    ],
    alliance: ['May swap one card with the ally each turn.'],
    advanced: [
      'Takes half of the support that others pay in a battle without a traitor.',
      "The Auditor, a sixth leader, sees up to 2 of the opponent's cards after its battle.",
      'Special Karama: discards any cards for 3 spice each.',
    ],
  },
  emperor: {
    ...usual,
    name: 'Emperor',
    spice: 10,
    forces: {},
    freeRevivals: 1,
    elite: { name: 'Sardaukar', count: 5 },
    basic: ['Is paid for every card that another faction buys.'],
    alliance: ['May give the ally spice at any time, and pay for 3 more of its revivals.'],
    advanced: [
      'Five Sardaukar fight at double value, except against the Fremen.',
      'Special Karama: revives 3 forces or a leader for free.',
    ],
  },
  fremen: {
    ...usual,
    name: 'Fremen',
    spice: 3,
    forces: {},
    freeRevivals: 3,
    elite: { name: 'Fedaykin', count: 3 },
    basic: [
      'Arrives for free within two territories of The Great Flat, and moves two territories.',
      'Survives worms, and rides them anywhere.',
      "Wins after turn 10 if no other faction is in Sietch Tabr or Habbanya Sietch, and no Atreides, Harkonnen, Emperor or Richese in Tuek's Sietch.",
    ],
    alliance: ['May spare the ally from worms, and give it 3 free revivals.'],
    advanced: [
      'Knows the next storm, loses only half to it, and places further worms.',
      'Fights at full strength without spice; three Fedaykin count double.',
      'Special Karama: calls a worm.',
    ],
  },
  guild: {
    ...usual,
    name: 'Guild',
    spice: 5,
    forces: { 'tueks-sietch:5': 5 },
    freeRevivals: 1,
    basic: [
      "Is paid for other factions' shipments.",
      'Ships at half price, also across the planet and back to reserves.',
      'Wins after turn 10 if nobody else has.',
    ],
    alliance: ['The ally ships at half price, also across the planet.'],
    advanced: ['Takes its Shipment and Movement turn whenever it likes.', 'Special Karama: stops a shipment.'],
  },
  harkonnen: {
    ...usual,
    name: 'Harkonnen',
    spice: 10,
    forces: { 'carthag:11': 10 },
    freeRevivals: 2,
    handLimit: 8,
    startingCards: 2,
    basic: ['Keeps all four traitors.', 'Holds up to 8 cards, and draws a free one with each that it buys.'],
    alliance: ["May call its traitors in the ally's battles."],
    advanced: [
      'Captures a leader after each win, to execute or to use.',
      "Special Karama: swaps cards with another faction's hand.",
    ],
  },
  ixians: {
    ...usual,
    name: 'Ixians',
    spice: 10,
    forces: {},
    freeRevivals: 1,
    elite: { name: 'Cyborgs', count: 7, inBasic: true },
    nouns: { normal: 'suboid', elite: 'cyborg' },
    basic: [
      'Starts with six forces in the Hidden Mobile Stronghold, which travels three territories before each storm and collects spice on the way.',
      'Picks its starting card. Sees the cards for auction and one more, and puts one back.',
      'Seven cyborgs fight at 2, lead moves of two territories, gather 3 spice and cost 3 to revive.',
      'Suboids fight at ½, and after a win can die in place of lost cyborgs.',
    ],
    alliance: ['The ally may discard a card that it has just bought, and draw another.'],
    advanced: [
      'Technology: once a Bidding phase, swaps a card in hand for the next one up for auction.',
      'Special Karama: relocates the stronghold two territories during its turn.',
    ],
  },
  tleilaxu: {
    ...usual,
    name: 'Tleilaxu',
    spice: 5,
    forces: {},
    freeRevivals: 2,
    basic: [
      "Has three Face Dancers in place of traitors: when one leads another faction to a win, it dies and Tleilaxu forces take the winner's place.",
      'Revives any number of forces and leaders, at half price.',
      "Is paid for other factions' revivals, and takes 1 spice for each faction's free ones and for each Tleilaxu Ghola card.",
      "May raise others' revival limit to 5, and sell them their dead leaders early.",
    ],
    alliance: ['May let the ally revive at half price.'],
    advanced: [
      "While it has fewer than five living leaders, revives other factions' dead ones as its own gholas.",
      "Special Karama: stops a faction's revivals for the turn.",
    ],
  },
  richese: {
    ...usual,
    name: 'Richese',
    spice: 5,
    forces: {},
    freeRevivals: 2,
    token: 'No-Field token',
    basic: [
      'Auctions one of the ten cards in its cache each turn, Once Around or Silent, and is paid for it.',
      'Ships a face-down No-Field token for the price of one force. Revealed, it brings 0, 3 or 5 forces.',
    ],
    alliance: ['May give the ally a Richese card from its hand, and lend it a No-Field token to ship with.'],
    advanced: [
      'Black Market: may auction a card from its hand, face down.',
      'Special Karama: takes a card from the cache for 3 spice.',
    ],
  },
  ecaz: {
    ...usual,
    name: 'Ecaz',
    bareName: true,
    spice: 12,
    forces: { 'imperial-basin:10': 6 },
    freeRevivals: 2,
    basic: [
      'After Revival, places Ambassadors in strongholds. Each may be triggered when another faction enters.',
      'Its own Ambassador brings it Duke Vidal, or offers the entrant an alliance.',
    ],
    alliance: [
      'Occupy: shares territories with the ally, and adds half of its forces to their joint battles.',
      'The pair also wins with three strongholds that both are in.',
      "May give the ally an Ambassador's effect.",
    ],
    advanced: [
      'Loyalty: one of its leaders is shown to be no traitor.',
      'Both allies take the income of a stronghold that they share.',
      "Special Karama: with no weapon or defense in its plan, adds the gap between the two leaders' strengths.",
    ],
  },
  moritani: {
    ...usual,
    name: 'Moritani',
    bareName: true,
    spice: 12,
    forces: {},
    freeRevivals: 2,
    basic: [
      'Starts with six forces in any empty territory.',
      'Each Mentat Pause, hides a Terror token in a stronghold. It may be revealed when another faction enters.',
      'May offer the entrant an alliance instead of revealing a token.',
      'Takes Duke Vidal for the turn when it faces battles in two strongholds.',
    ],
    alliance: ['The ally keeps one played card after losing a battle.'],
    advanced: [
      "After losing a battle, may show a traitor card of the winner's to assassinate that leader.",
      'Special Karama: after losing a battle, decides which played cards the winner keeps.',
    ],
  },
};
