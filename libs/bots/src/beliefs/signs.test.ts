import { CARDS } from '@sietch/catalog';
import { decisionFor } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { LEVELS } from '../levels';
import { mindOf } from '../mind';
import { createRng } from '../rng';
import { handOdds } from './hands';

const battle = () =>
  scenario({ factions: ['emperor', 'guild', 'fremen'] })
    .faction('emperor', { hand: ['hajr'] })
    .forces('carthag', { emperor: 5, guild: 2 })
    .at('battle');

function chanceOf(kind, table, level) {
  const mind = mindOf(decisionFor(table.game, 'fremen'), '', LEVELS[level], createRng(''));
  return handOdds(mind, 'emperor')((card) => CARDS[card].kind === kind);
}

/** How many times likelier an onlooker finds a kind of card in the Emperor's hand, once he has fought with none. */
function changeIn(kind, level) {
  const table = battle();
  table.fights({ emperor: { leader: 'caid', dial: 2 }, guild: { leader: 'esmar-tuek' } });
  return chanceOf(kind, table, level) / chanceOf(kind, battle(), level);
}

describe('A battle fought without cards', () => {
  it('tells Medium that the hand has no weapon and no defense', () => {
    expect(changeIn('weapon', 'medium')).toBeLessThan(0.6);
    expect(changeIn('defense', 'medium')).toBeLessThan(0.3);
  });

  it('tells Hard that it has no worthless card, but may be holding a defense back', () => {
    expect(changeIn('worthless', 'hard')).toBeLessThan(0.2);
    expect(changeIn('weapon', 'hard')).toBeLessThan(0.7);
    expect(changeIn('defense', 'hard')).toBeGreaterThan(0.9);
  });
});
