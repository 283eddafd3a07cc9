/** The numbers that a level plays by. Values are in spice. */
export interface Style {
  /** Winning the game. */
  win: number;
  /** The share of a win that it is worth to keep the game going, against a rival who is about to end it. */
  vigilance: number;
  /** The power to which it raises its own chance of winning: a long shot spreads its leaders and cards thin. */
  doubt: number;
  force: number;
  stronghold: number;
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
  /** What any battle costs in leaders and cards, won or lost. */
  friction: number;
  /** A card that it has not seen. */
  card: number;
  /** Spice kept back from the auction for shipping. */
  savings: number;
  /** How high the stakes must be for a Karama or a storm card; 1 is their fair price. */
  patience: number;
  /** Chooses a shipment for the move that it allows, and not only for where it lands. */
  plansAhead: boolean;
  /** How far off its view of a place or a price may be, as a share of the value. */
  looseness: number;
  /** How far off its view of a battle plan may be. A little keeps it from being read. */
  planNoise: number;
}

export const MEDIUM: Style = {
  win: 200,
  vigilance: 0.25,
  doubt: 1.5,
  force: 0.9,
  stronghold: 28,
  ambition: 0.3,
  readiness: 0.5,
  garrison: 2.5,
  caution: 1.4,
  daring: 1.5,
  friction: 2,
  card: 4,
  savings: 3,
  patience: 1,
  plansAhead: true,
  looseness: 0,
  planNoise: 0.6,
};

export const EASY: Style = {
  win: 60,
  vigilance: 0.3,
  doubt: 1,
  force: 1,
  stronghold: 16,
  ambition: 0,
  readiness: 0.2,
  garrison: 1.5,
  caution: 0.6,
  daring: 2,
  friction: 1,
  card: 3,
  savings: 1,
  patience: 0.6,
  plansAhead: false,
  looseness: 0.6,
  planNoise: 5,
};
