import { CARDS } from '@sietch/catalog';
import { decisionFor } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { LEVELS } from '../levels';
import { mindOf } from '../mind';
import { createRng } from '../rng';
import { plansInPlaceOf, STRAIGHTFORWARD } from './anticipation';

const PLANS = 100;

/** The share of the plans that the Emperor imagines for a foe with two unseen cards in which a card is played. */
function expected(foe, speak, slot, attack) {
  const table = scenario({ factions: [foe, 'emperor'] })
    .faction(foe, { hand: ['hajr', 'kulon'] })
    .faction('emperor', { hand: ['stunner', 'family-atomics'] })
    .forces('carthag', { [foe]: 6, emperor: 6 })
    .at('battle');
  speak(table.seats);
  const mind = mindOf(decisionFor(table.game, 'emperor'), 'battle.plan', LEVELS.hard, createRng('tells'));
  const plans = plansInPlaceOf(mind, foe, { ...STRAIGHTFORWARD, plans: PLANS });
  return plans.filter((plan) => CARDS[plan[slot]]?.attacks.includes(attack)).length / PLANS;
}

describe("What an opponent's words give away", () => {
  it('a Voice against a defense: the weapon that it would stop', () => {
    const barring = (cards) => (seats) =>
      seats['bene-gesserit'].answers('bene-gesserit.voice', { action: 'must-not', cards });
    expect(expected('bene-gesserit', barring('shield'), 'weapon', 'projectile')).toBeGreaterThan(0.5);
    expect(expected('bene-gesserit', barring('snooper'), 'weapon', 'projectile')).toBeLessThan(0.2);
  });

  it('a question about the weapon: a defense to choose', () => {
    const asking = (element) => (seats) => {
      seats.atreides.chooses('atreides.prescience', element);
      seats.emperor.answers('atreides.prescienceAnswer', { answer: element === 'weapon' ? 'stunner' : 'none' });
    };
    const armed = (element) => expected('atreides', asking(element), 'defense', 'projectile');
    expect(armed('weapon')).toBeGreaterThan(2 * armed('defense'));
  });
});
