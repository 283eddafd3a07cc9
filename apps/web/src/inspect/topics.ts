import { PHASE_NAMES } from '@sietch/catalog';
import type { Phase } from '@sietch/contracts';

/** A part of the game, in a few plain words. The rules that it names are the whole truth. */
export interface Topic {
  title: string;
  text: string;
  /** What a newcomer might do about it. */
  advice?: string;
  rules: [string, ...string[]];
}

const PHASE_TOPICS: Record<Phase, Omit<Topic, 'title'>> = {
  setup: {
    text: 'Each faction keeps a traitor in secret, places its first forces and draws a treachery card. If your traitor ever leads a battle against you, you win it at no cost.',
    advice: 'Keep the strongest leader of a faction that you expect to fight.',
    rules: ['SETUP-4', 'SETUP-5', 'SETUP-6'],
  },
  storm: {
    text: 'The storm moves counterclockwise, usually by the sum of two secret dials. It destroys forces and spice on open sand, nothing passes through it, and it sets the order of play.',
    advice: 'Rock and strongholds are safe. Do not leave forces on the sand just ahead of it.',
    rules: ['STORM-1', 'STORM-3', 'STORM-6', 'STORM-7', 'ORDER-2', 'ADV-2'],
  },
  'spice-blow': {
    text: 'A card puts spice on the sand. From turn 2 a worm may come first: it devours everything where the last spice blew, and calls a Nexus, at which alliances are made.',
    advice: 'Look for the bright orange mark. Spice pays for everything, and you must go and fetch it.',
    rules: ['BLOW-1', 'BLOW-4', 'NEXUS-1', 'ADV-4'],
  },
  charity: {
    text: 'A faction with less than 2 spice may claim enough to have 2. The claim tells everyone that it is poor.',
    rules: ['CHARITY-1', 'CHARITY-2'],
  },
  bidding: {
    text: 'Treachery cards are auctioned face down, one for each faction with room in its hand. They are weapons, defenses, special cards and a few worthless ones. The Atreides see each card first.',
    advice: 'A weapon and a defense are worth 3 or 4 spice each. Keep some spice to ship with.',
    rules: ['BID-1', 'BID-4', 'BID-6', 'BID-7', 'ATR-2'],
  },
  revival: {
    text: 'Up to 3 forces come back from the tanks to your reserves. Some are free, and the rest cost 2 spice each. Leaders can be bought back once all five have died.',
    advice: 'Forces that die go to the tanks. Always take the free ones.',
    rules: ['REVIVE-1', 'REVIVE-2', 'REVIVE-3'],
  },
  shipment: {
    text: 'In turn, each faction ships once from its reserves, for 1 spice a force into a stronghold and 2 elsewhere. Then it moves one group for free: one territory, or three while it is in Arrakeen or Carthag.',
    advice: 'Go for spice or a weak stronghold, and leave a guard at home. Tap a lit place to choose it.',
    rules: ['SHIP-1', 'SHIP-2', 'SHIP-4', 'MOVE-1', 'MOVE-3'],
  },
  battle: {
    text: 'Wherever rivals share a territory, they fight until one is left. Each secretly picks a number of forces, a leader and cards, and the higher total wins.',
    rules: ['BATTLE-1', 'BATTLE-7', 'BATTLE-19', 'BATTLE-21'],
  },
  collection: {
    text: 'Forces that stand on spice collect it: 2 each, or 3 each for a faction that is in Arrakeen or Carthag. What is left stays for another turn.',
    rules: ['COLLECT-1', 'COLLECT-2', 'ADV-8'],
  },
  mentat: {
    text: 'The turn ends, and only now is victory checked. If no side holds enough strongholds, the next turn begins.',
    advice: 'The line above the list of factions says who is closest to winning.',
    rules: ['WIN-1', 'WIN-2', 'WIN-3'],
  },
};

const OTHER_TOPICS = {
  welcome: {
    title: 'Welcome to Arrakis',
    text: 'You lead the Atreides, whose green pieces bear a hawk. You gather spice, spend it on cards and on landing forces, and fight for the five strongholds: the red territories, such as Arrakeen and Carthag.',
    advice: 'Tap anything on the table to read about it. When in doubt, ask for a Hint.',
    rules: ['ORDER-1', 'WIN-2', 'ATR-2', 'ATR-5'],
  },
  onward: {
    title: 'That was a whole turn',
    text: 'Every turn has the same phases, for up to ten turns. The guide returns only for what you have yet to meet, such as a battle or a Nexus.',
    advice: 'Tap a line of the log to see why it happened. The menu has Undo, should you regret a move.',
    rules: ['ORDER-1', 'WIN-5'],
  },
  turn: {
    title: 'The turn',
    text: 'A game lasts at most ten turns, each of nine phases. The factions act in storm order, which is the order in which they are listed.',
    rules: ['ORDER-1', 'ORDER-2', 'WIN-5'],
  },
  victory: {
    title: 'Winning',
    text: 'Hold three strongholds at the end of a turn, or four with an ally or in a game of two. A stronghold counts only while no rival is in it.',
    advice: 'You start in Arrakeen, so two more will do. An empty one is the cheapest to take.',
    rules: ['WIN-2', 'WIN-3', 'WIN-4', 'WIN-5', 'WIN-7'],
  },
  plan: {
    title: 'A battle plan',
    text: 'Your total is the forces that you dial plus your leader, if it lives. A weapon kills a leader who lacks the matching defense. The winner loses the forces that it dialed; the loser loses all.',
    advice: 'Dial just enough to win. If you expect to lose, dial nothing and risk no good card.',
    rules: ['BATTLE-7', 'BATTLE-12', 'BATTLE-18', 'BATTLE-19', 'BATTLE-21'],
  },
  nexus: {
    title: 'The Nexus',
    text: 'Factions may now ally in pairs, or part. Allies share some advantages, never fight each other, and win together with four strongholds.',
    advice: 'An ally who already holds two strongholds is a short way to four.',
    rules: ['NEXUS-2', 'NEXUS-3', 'ALLY-1', 'WIN-3'],
  },
  spice: {
    title: 'Spice',
    text: 'Spice pays for cards, shipments and revivals. How much you have is your secret. It comes from the sand, from leaders killed in battles that you win, and from some advantages.',
    rules: ['COLLECT-1', 'BATTLE-20', 'CHARITY-1', 'ORDER-5'],
  },
  decks: {
    title: 'The decks',
    text: 'The spice deck says where spice blows and when worms come. The treachery deck is auctioned. Each is made anew from its discards when it runs out.',
    rules: ['CARD-1', 'BID-8', 'BLOW-6', 'SECRET-2'],
  },
  'shield-wall': {
    title: 'The Shield Wall',
    text: 'While it stands, Arrakeen, Carthag and the Imperial Basin are safe from the storm. Family Atomics destroys it for good.',
    rules: ['STORM-7', 'CARD-11', 'CARD-12'],
  },
  sand: {
    title: 'Sand',
    text: 'Spice blows here, and the storm and worms strike here. Shipping in costs 2 spice a force. Forces lie in one sector of a territory, which matters to the storm and to collecting.',
    rules: ['STORM-6', 'BLOW-4', 'SHIP-2', 'COLLECT-1'],
  },
  rock: {
    title: 'Rock',
    text: 'Forces on rock survive the storm and never meet a worm, though they cannot move or fight while the storm is over them.',
    rules: ['STORM-7', 'SHIP-2', 'MOVE-4'],
  },
  stronghold: {
    title: 'A stronghold',
    text: 'Strongholds win the game. Shipping in costs 1 spice a force, and one that holds two other factions is full. Arrakeen and Carthag also give ornithopters, which move three territories.',
    rules: ['WIN-2', 'SHIP-2', 'SHIP-4', 'MOVE-3', 'COLLECT-2'],
  },
  'polar-sink': {
    title: 'The Polar Sink',
    text: 'The storm never reaches it, and nobody fights there, so any number of factions can share it.',
    rules: ['STORM-7', 'BATTLE-1'],
  },
} satisfies Record<string, Topic>;

export type TopicId = Phase | keyof typeof OTHER_TOPICS;

const titled = Object.entries(PHASE_TOPICS).map(([id, topic]) => [id, { title: PHASE_NAMES[id as Phase], ...topic }]);

export const TOPICS: Record<TopicId, Topic> = { ...Object.fromEntries(titled), ...OTHER_TOPICS };

export function isTopic(id: string): id is TopicId {
  return Object.hasOwn(TOPICS, id);
}
