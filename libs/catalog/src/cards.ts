import type { CardId, SpiceCardId } from '@sietch/contracts';
import { TERRITORIES, territory, type Territory } from './board';
import { blowTerritory, DISCOVERY_BLOW, DISCOVERY_CARDS } from './discovery';

export type Attack = 'projectile' | 'poison' | 'lasgun';

export interface Card {
  name: string;
  kind: 'weapon' | 'defense' | 'leader' | 'worthless' | 'special';
  /** How a weapon attacks, or what a defense stops. */
  attacks: readonly Attack[];
  /** In the base deck; a module or a faction may add more. */
  copies: number;
  /** The Voice may name it by itself, as no kind of card says all that it does. */
  answersToName?: true;
  text: string;
  /** What the Advanced game adds to it. */
  advanced?: string;
  rule: string;
}

const projectile = (name: string): Card => ({
  name,
  kind: 'weapon',
  attacks: ['projectile'],
  copies: 1,
  rule: 'CARD-3',
  text: 'Projectile weapon. Kills the opposing leader unless it has a Shield.',
});

const poison = (name: string): Card => ({
  name,
  kind: 'weapon',
  attacks: ['poison'],
  copies: 1,
  rule: 'CARD-4',
  text: 'Poison weapon. Kills the opposing leader unless it has a Snooper.',
});

const worthless = (name: string): Card => ({
  name,
  kind: 'worthless',
  attacks: [],
  copies: 1,
  rule: 'CARD-6',
  text: 'Worthless. Put it in a battle plan to bluff, or to be rid of it.',
});

const special = (name: string, copies: number, rule: string, text: string): Card => ({
  name,
  kind: 'special',
  attacks: [],
  copies,
  rule,
  text,
});

/** A battle card unlike any in the base deck (IXCARD-8, RICHCARD-15). */
const added = (name: string, kind: Card['kind'], attacks: Attack[], rule: string, text: string): Card => ({
  name,
  kind,
  attacks,
  copies: 0,
  answersToName: true,
  rule,
  text,
});

export const CARDS: Record<CardId, Card> = {
  crysknife: projectile('Crysknife'),
  'maula-pistol': projectile('Maula Pistol'),
  'slip-tip': projectile('Slip Tip'),
  stunner: projectile('Stunner'),
  chaumas: poison('Chaumas'),
  chaumurky: poison('Chaumurky'),
  'ellaca-drug': poison('Ellaca Drug'),
  'gom-jabbar': poison('Gom Jabbar'),
  lasgun: {
    name: 'Lasgun',
    kind: 'weapon',
    attacks: ['lasgun'],
    copies: 1,
    rule: 'CARD-5',
    text: 'No defense stops it. If either plan has a Shield, everything in the territory is destroyed.',
  },
  shield: {
    name: 'Shield',
    kind: 'defense',
    attacks: ['projectile'],
    copies: 4,
    rule: 'CARD-3',
    text: 'Keeps your leader safe from a projectile weapon. Explodes with a Lasgun.',
  },
  snooper: {
    name: 'Snooper',
    kind: 'defense',
    attacks: ['poison'],
    copies: 4,
    rule: 'CARD-4',
    text: 'Keeps your leader safe from a poison weapon.',
  },
  'cheap-hero': {
    name: 'Cheap Hero',
    kind: 'leader',
    attacks: [],
    copies: 3,
    rule: 'CARD-7',
    text: 'Leads one battle with strength 0, and can carry a weapon and a defense.',
  },
  baliset: worthless('Baliset'),
  'jubba-cloak': worthless('Jubba Cloak'),
  kulon: worthless('Kulon'),
  'la-la-la': worthless('La, La, La'),
  'trip-to-gamont': worthless('Trip to Gamont'),
  'family-atomics': special(
    'Family Atomics',
    1,
    'CARD-11',
    'Just before the storm moves, with a force on or beside the Shield Wall: kill all forces on the Wall, and open Arrakeen, Carthag and the Imperial Basin to the storm for good.',
  ),
  hajr: special('Hajr', 1, 'CARD-10', 'On your turn, after your shipment: make one extra move.'),
  karama: {
    ...special(
      'Karama',
      2,
      'KARAMA-5',
      "One of: cancel one use of another faction's advantage; take an auction's card for nothing; or halve a shipment's price.",
    ),
    advanced: "Or, once a game, use your faction's special power, if it has one.",
  },
  'tleilaxu-ghola': special(
    'Tleilaxu Ghola',
    1,
    'CARD-8',
    'At any time: revive one of your leaders or up to 5 of your forces, for free.',
  ),
  truthtrance: special(
    'Truthtrance',
    2,
    'TRUTH-1',
    'At any time: ask another faction a yes-or-no question that it must answer truthfully, for all to hear.',
  ),
  'weather-control': special(
    'Weather Control',
    1,
    'CARD-13',
    'Just before the storm moves, from turn 2: choose its distance yourself, from 0 to 10.',
  ),
  distrans: special(
    'Distrans',
    0,
    'RICHCARD-1',
    'At any time outside an auction: hand another of your cards to a faction that has room. It cannot refuse.',
  ),
  'juice-of-sapho': special(
    'Juice of Sapho',
    0,
    'RICHCARD-2',
    'One of: become the aggressor of your battle, and win a tie; or go first or last in an auction, in Shipment and Movement, or in choosing battles.',
  ),
  'mirror-weapon': added(
    'Mirror Weapon',
    'weapon',
    [],
    'RICHCARD-5',
    "Acts as a copy of your opponent's weapon. Discarded even if you win.",
  ),
  'nullentropy-box': special(
    'Nullentropy Box',
    0,
    'RICHCARD-6',
    'At any time, for 2 spice: search the discard pile in secret, and take one card.',
  ),
  ornithopter: special(
    'Ornithopter',
    0,
    'RICHCARD-7',
    'As your move: fly one group up to 3 territories, or move two different groups at their usual range.',
  ),
  'portable-snooper': added(
    'Portable Snooper',
    'defense',
    ['poison'],
    'RICHCARD-8',
    'Poison defense. You may add it after the reveal, if your plan has no defense. Discarded even if you win.',
  ),
  'residual-poison': special(
    'Residual Poison',
    0,
    'RICHCARD-9',
    "As your battle begins: kill one of your opponent's available leaders, at random.",
  ),
  'semuta-drug': special(
    'Semuta Drug',
    0,
    'RICHCARD-10',
    'Right after another faction discards: take one of those cards.',
  ),
  'stone-burner': added(
    'Stone Burner',
    'weapon',
    [],
    'RICHCARD-11',
    'The side with more undialed forces wins. After the reveal, choose to kill both leaders or neither. Discarded even if you win.',
  ),
  'hunter-seeker': { ...projectile('Hunter Seeker'), copies: 0 },
  'basilia-weapon': { ...poison('Basilia Weapon'), copies: 0 },
  'poison-blade': added(
    'Poison Blade',
    'weapon',
    ['projectile', 'poison'],
    'IXCARD-2',
    'Both a projectile and a poison weapon. Only a Shield Snooper stops it.',
  ),
  'weirding-way': added(
    'Weirding Way',
    'weapon',
    ['projectile'],
    'IXCARD-4',
    'Projectile weapon. Beside another weapon it can be your projectile defense instead.',
  ),
  'poison-tooth': added(
    'Poison Tooth',
    'weapon',
    ['poison'],
    'IXCARD-5',
    'After the reveal you may use it to kill both leaders. Only Chemistry saves one. Discarded if used.',
  ),
  'artillery-strike': added(
    'Artillery Strike',
    'weapon',
    [],
    'IXCARD-6',
    'Kills each leader that has no Shield. Only the dials count, and nobody is paid for the dead.',
  ),
  'shield-snooper': added(
    'Shield Snooper',
    'defense',
    ['projectile', 'poison'],
    'IXCARD-3',
    'Both a Shield and a Snooper. Explodes with a Lasgun.',
  ),
  chemistry: added(
    'Chemistry',
    'defense',
    ['poison'],
    'IXCARD-4',
    'Poison defense. Beside another defense it can be your poison weapon instead.',
  ),
  harvester: special('Harvester', 0, 'IXCARD-11', 'Just after a spice blow: the same amount lands there again.'),
  thumper: special(
    'Thumper',
    0,
    'IXCARD-12',
    'As the Spice Blow begins, from turn 2: call a worm to the last blow, Nexus and all.',
  ),
  amal: special(
    'Amal',
    0,
    'IXCARD-13',
    'As any phase begins: every faction, yours too, loses half its spice, rounded up.',
  ),
  'kull-wahad': { ...worthless('Kull Wahad'), copies: 0 },
  recruits: special(
    'Recruits',
    0,
    'EMCARD-2',
    "As Revival begins: every faction's free revivals are doubled, and each may revive up to 7 forces.",
  ),
  reinforcements: special(
    'Reinforcements',
    0,
    'EMCARD-5',
    'In a battle plan, in place of a weapon or a defense: add 2 to your dial. Win or lose, 3 of your reserves go to the tanks.',
  ),
  'harass-and-withdraw': special(
    'Harass & Withdraw',
    0,
    'EMCARD-7',
    'In a battle plan, in place of a weapon or a defense: your undialed forces return to your reserves, unless you are betrayed. Not on your own homeworld.',
  ),
};

export const RICHESE_CARDS: readonly CardId[] = [
  'distrans',
  'juice-of-sapho',
  'karama',
  'mirror-weapon',
  'nullentropy-box',
  'ornithopter',
  'portable-snooper',
  'residual-poison',
  'semuta-drug',
  'stone-burner',
];

/** EMCARD-5, EMCARD-6: the reserves that it costs, and what it adds to the dial. */
export const REINFORCEMENTS = { cost: 3, strength: 2 };

/** The defenses that explode with a Lasgun, and shelter from artillery. */
export const SHIELDS: readonly CardId[] = ['shield', 'shield-snooper'];

interface Slots {
  weapon?: unknown;
  defense?: unknown;
}

export const isShield = (card: unknown): boolean => SHIELDS.includes(card as CardId);

/** BATTLE-17: whether a Lasgun meets a Shield, in two plans or in one. */
export const explodes = (one: Slots, other: Slots = one): boolean =>
  (one.weapon === 'lasgun' || other.weapon === 'lasgun') && (isShield(one.defense) || isShield(other.defense));

export const isWorthless = (card: CardId): boolean => CARDS[card].kind === 'worthless';

export const WORM: SpiceCardId = 'shai-hulud';

export const GREAT_MAKER: SpiceCardId = 'great-maker';

export const isWorm = (card: SpiceCardId): boolean => card === WORM || card === GREAT_MAKER;

export const SANDTROUT: SpiceCardId = 'sandtrout';

/** The spice cards that name no territory. */
export const CREATURES: Record<SpiceCardId, { name: string; text: string; rule: string }> = {
  [WORM]: {
    name: 'Shai-Hulud',
    text: 'Devours the forces and spice where the last blow of its pile fell, and brings a Nexus.',
    rule: 'BLOW-4',
  },
  [GREAT_MAKER]: {
    name: 'The Great Maker',
    text: 'Devours as Shai-Hulud does, but brings a Nexus only if more than half of the factions vote for one. The Fremen may then ride it from their reserves, and not from the board.',
    rule: 'DISC-7',
  },
  [SANDTROUT]: {
    name: 'Sandtrout',
    text: 'Ends every alliance when it is turned. It then waits for the next worm, which does nothing; if the card after that worm is a territory, its blow is doubled.',
    rule: 'IXCARD-14',
  },
};

export function spiceCardName(card: SpiceCardId): string {
  const { name } = CREATURES[card] ?? territory(blowTerritory(card));
  return card in DISCOVERY_CARDS ? `${name} (Discovery)` : name;
}

/** Where a spice card's blow falls, and how much. A creature has none. */
export function blowOf(card: SpiceCardId): Territory['spiceBlow'] {
  if (card in CREATURES) return null;
  const blow = territory(blowTerritory(card)).spiceBlow;
  return blow && card in DISCOVERY_CARDS ? { ...blow, amount: DISCOVERY_BLOW } : blow;
}

export const SPICE_DECK: readonly SpiceCardId[] = [
  ...TERRITORIES.filter(({ spiceBlow }) => spiceBlow).map(({ id }) => id),
  ...Array<SpiceCardId>(6).fill(WORM),
];
