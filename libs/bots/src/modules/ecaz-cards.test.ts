import { scenario } from '@sietch/rules/testing';
import { botAnswers } from '../testing/play';

function tacticsWith(card, place, forces) {
  const table = scenario({ modules: ['ecaz-cards'] })
    .faction('guild', { hand: [card] })
    .forces(place, forces)
    .at('battle');
  botAnswers(table, 'guild');
  return table.seats.guild.private.plan.tactics;
}

describe('Bots with the Ecaz cards', () => {
  it('withdraw from a hopeless battle, and not from a stronghold that they will hold', () => {
    expect(tacticsWith('harass-and-withdraw', 'arsunt', { guild: 6, emperor: 18 })).toEqual(['harass-and-withdraw']);
    expect(tacticsWith('harass-and-withdraw', 'carthag', { guild: 14, emperor: 1 })).toBeUndefined();
  });

  it('keep Reinforcements where 2 more change nothing', () => {
    expect(tacticsWith('reinforcements', 'carthag', { guild: 1, emperor: 18 })).toBeUndefined();
  });
});
