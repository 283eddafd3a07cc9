import { CARDS, type Attack, type Card } from '@sietch/catalog';
import { CARD_IDS, type CardId, type Plan } from '@sietch/contracts';
import type { Choosable } from '../kernel/forms';
import { capitalised } from './words';

export interface Kind {
  name: string;
  /** The cards that are of this kind as printed. */
  cards: CardId[];
  /** Whether a plan has a card in this role. A card that can switch roles has only that of its slot (IXCARD-9). */
  isPlayedIn: (arms: Pick<Plan, 'leader' | 'weapon' | 'defense' | 'tactics'>) => boolean;
}

function named(name: string, cards: CardId[]): Kind {
  return {
    name,
    cards,
    isPlayedIn: ({ leader, weapon, defense, tactics }) =>
      cards.some((card) => card === leader || card === weapon || card === defense || tactics?.includes(card)),
  };
}

function kind(name: string, printed: Card['kind'], attack?: Attack): Kind {
  const fits = (id: CardId): boolean => !attack || CARDS[id].attacks.includes(attack);
  const cards = CARD_IDS.filter((id) => CARDS[id].kind === printed && fits(id));
  if (printed !== 'weapon' && printed !== 'defense') return named(name, cards);
  const fights = (id: CardId | null): boolean =>
    id !== null && ['weapon', 'defense'].includes(CARDS[id].kind) && fits(id);
  return { name, cards, isPlayedIn: (arms) => fights(arms[printed]) };
}

/** A kind, or one card named by itself. */
export function kindCalled(id: string): Kind {
  return id in CARD_KINDS ? CARD_KINDS[id as CardKind] : named(CARDS[id as CardId].name, [id as CardId]);
}

/** The kinds of card that the Voice and Truthtrance can name. */
export const CARD_KINDS = {
  'projectile-weapon': kind('projectile weapon', 'weapon', 'projectile'),
  'poison-weapon': kind('poison weapon', 'weapon', 'poison'),
  lasgun: kind('Lasgun', 'weapon', 'lasgun'),
  shield: kind('Shield', 'defense', 'projectile'),
  snooper: kind('Snooper', 'defense', 'poison'),
  worthless: kind('worthless card', 'worthless'),
  'cheap-hero': kind('Cheap Hero', 'leader'),
  special: kind('special card', 'special'),
  weapon: kind('weapon', 'weapon'),
  defense: kind('defense', 'defense'),
};

export type CardKind = keyof typeof CARD_KINDS;

export function kindOption(id: string): Choosable {
  return { id, label: capitalised(kindCalled(id).name) };
}
