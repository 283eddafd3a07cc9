import { CARDS, type Attack, type Card } from '@sietch/catalog';
import { CARD_IDS, type CardId } from '@sietch/contracts';
import type { Choosable } from '../kernel/forms';
import { capitalised } from './words';

function kind(name: string, cardKind: Card['kind'], attack?: Attack): { name: string; cards: CardId[] } {
  const cards = CARD_IDS.filter((id) => CARDS[id].kind === cardKind && (!attack || CARDS[id].attacks.includes(attack)));
  return { name, cards };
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

export function kindOption(id: CardKind): Choosable<CardKind> {
  return { id, label: capitalised(CARD_KINDS[id].name) };
}
