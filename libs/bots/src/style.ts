/** The numbers that a level plays by. Values are in spice. */
export interface Style {
  /** Winning the game. */
  win: number;
  /** The share of a win that it is worth to keep the game going, against a rival who is about to end it. */
  vigilance: number;
  /** The power to which it raises its own chance of winning: a long shot spreads its leaders and cards thin. */
  doubt: number;
  force: number;
  /** A leader, for each point of its strength. */
  leader: number;
  stronghold: number;
  /** The share of that which a stronghold is worth on turn 1, when it would have to be held for longest. */
  haste: number;
  /** How much more a stronghold is worth for each other that its side is in. */
  ambition: number;
  /** What a force is worth for being able to reach a stronghold, from the reserves or from the board. */
  readiness: number;
  /** The garrison that makes a stronghold half as safe as can be. */
  garrison: number;
  /** How much the storm and the worms are feared; 1 is by their true odds. */
  caution: number;
  /** Strength that it adds to its own when it chooses where to fight, as few enemies dial all that they could. */
  daring: number;
  /** The share of a lead that it counts on in its own battles. Less is borne out, but a bot that knows so plays no better. */
  certainty: number;
  /** What holding the traitor of a faction's best leader is worth on the wheel. */
  treachery: number;
  /** What any battle costs in leaders and cards, won or lost. */
  friction: number;
  /** A card that it has not seen. */
  card: number;
  /** What a weapon or a defense that its hand lacks is worth; 1 is the usual price. */
  arms: number;
  /** How much more it bids for each spice that it can well spare, as a share of the card's worth. */
  largesse: number;
  /** Spice kept back from the auction for shipping. */
  savings: number;
  /** How high the stakes must be for a Karama or a storm card; 1 is their fair price. */
  patience: number;
  /** How much a partner must bring to an alliance, as a share of what it brings itself. */
  pride: number;
  /** How many times that it asks while it has no need of an ally. */
  aloofness: number;
  /** It leaves an ally that brings less than this share of what it brings itself. */
  scorn: number;
  /** BG-3: how much less the Bene Gesserit bring to anyone, whose win they may take. A stronghold brings 3. */
  suspicion: number;
  /** The chance that a faction which has yet to act attacks any one stronghold of a side that is about to win. */
  alarm: number;
  /** From 0 to 1: how far it plays for the last turn's win by default, when that would be its own. */
  faith: number;
  /** In a battle, goes by all that it has seen of its opponent's hand. */
  countsCards: boolean;
  /** Goes by its memory of traitors and spice, and of cards when it picks a fight, and not by what is usual. */
  recalls: boolean;
  /** Chooses a shipment for the move that it allows, and not only for where it lands. */
  plansAhead: boolean;
  /** How far off its view of a place or a price may be, as a share of the value. */
  looseness: number;
  /** How far off its view of a battle plan may be. A little keeps it from being read. */
  planNoise: number;
}

export const MEDIUM: Style = {
  win: 400,
  vigilance: 0.3,
  doubt: 1.2,
  force: 0.85,
  leader: 1.3,
  stronghold: 20,
  haste: 0.8,
  ambition: 0.3,
  readiness: 0.5,
  garrison: 2.5,
  caution: 1.8,
  daring: 1.8,
  certainty: 1,
  treachery: 2.5,
  friction: 2,
  card: 5,
  arms: 1.4,
  largesse: 0.13,
  savings: 2.2,
  patience: 0.75,
  pride: 0.9,
  aloofness: 1.6,
  scorn: 0.8,
  suspicion: 2,
  alarm: 0,
  faith: 0,
  countsCards: true,
  recalls: false,
  plansAhead: true,
  looseness: 0,
  planNoise: 0.6,
};

export const HARD: Style = {
  ...MEDIUM,
  win: 350,
  vigilance: 0.15,
  doubt: 1.1,
  stronghold: 22,
  daring: 1.2,
  treachery: 3,
  patience: 1,
  arms: 1.7,
  leader: 1.8,
  pride: 0.75,
  aloofness: 1,
  scorn: 0,
  alarm: 0.35,
  faith: 0.75,
  recalls: true,
};

export const EASY: Style = {
  win: 60,
  vigilance: 0.3,
  doubt: 1,
  force: 1,
  leader: 1,
  stronghold: 16,
  haste: 1,
  ambition: 0,
  readiness: 0.2,
  garrison: 1.5,
  caution: 0.6,
  daring: 2,
  certainty: 1,
  treachery: 0,
  friction: 1,
  card: 3,
  arms: 1,
  largesse: 0.05,
  savings: 1,
  patience: 0.6,
  pride: 0.6,
  aloofness: 1,
  scorn: 0,
  suspicion: 0,
  alarm: 0,
  faith: 0,
  countsCards: false,
  recalls: false,
  plansAhead: false,
  looseness: 0.6,
  planNoise: 5,
};

/** WIN-5: to win by default is to be able to stop everyone else, which takes forces, cards and leaders, not ground. */
export function holdingOut(style: Style): Style {
  const times = (factor: number): number => factor ** style.faith;
  return {
    ...style,
    force: style.force * times(2.6),
    readiness: style.readiness * times(1.6),
    arms: style.arms * times(1.3),
    leader: style.leader * times(1.6),
    stronghold: style.stronghold * times(0.65),
    daring: style.daring * times(0.4),
  };
}
