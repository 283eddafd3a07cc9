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

  describe('under an Ecaz lead, where only its own forces withdraw', () => {
    it.each([
      ['stay in a stronghold that they will hold', 0, undefined],
      ['leave a battle that is lost', 20, ['harass-and-withdraw']],
    ])('%s', (_case, foreseen, tactics) => {
      const table = scenario({ modules: ['ecaz-cards'] })
        .allies('ecaz', 'atreides')
        .faction('ecaz', { hand: ['harass-and-withdraw'] })
        .forces('carthag', { ecaz: 18, atreides: 2, emperor: 20 })
        .at('battle');
      const { ecaz, atreides, emperor } = table.seats;
      ecaz.namesLead('ecaz');
      atreides.answers('atreides.prescience', { action: 'dial' });
      emperor.answers('atreides.prescienceAnswer', { answer: String(foreseen) });

      botAnswers(table, 'ecaz');

      expect(ecaz.private.plan.tactics).toEqual(tactics);
    });
  });

  it.each([
    ['withdraw', ['harass-and-withdraw'], '0+1'],
    ['die', undefined, '4+0'],
  ])('name the dial of a defeat in Jacurutu Sietch, when the undialed forces %s', (_fate, tactics, dialed) => {
    const table = scenario({ factions: ['ixians', 'guild'], modules: ['ecaz-cards', 'discovery'] })
      .discovered('jacurutu-sietch')
      .faction('ixians', { hand: ['harass-and-withdraw'] })
      .forces('jacurutu-sietch', { ixians: [4, 1], guild: 9 })
      .at('battle')
      .fights({ ixians: { leader: 'cammar-pilru', dial: 2, tactics }, guild: { leader: 'esmar-tuek', dial: 8 } });
    table.playUntil(() => table.seats.ixians.asked === 'battle.dialed');

    expect(botAnswers(table, 'ixians').answer).toEqual({ dialed });
  });

  it('keep Reinforcements where 2 more change nothing', () => {
    expect(tacticsWith('reinforcements', 'carthag', { guild: 1, emperor: 18 })).toBeUndefined();
  });
});
