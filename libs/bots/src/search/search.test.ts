import { MODULE_IDS } from '@sietch/contracts';
import { decisionFor } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { budgetFor, decide } from '..';
import { playGame } from '../testing/play';

describe("Brutal's search", () => {
  it('plays a game with every module, repeats itself and changes nothing', () => {
    const searched = new Set();
    const rules = { mode: 'advanced', modules: [...MODULE_IDS] };
    const game = playGame('search', rules, ['guild', 'ecaz', 'richese', 'moritani'], (decision, seed) => {
      if (decision.private.faction !== 'ecaz') return decide('medium', decision, seed);
      const before = JSON.stringify(decision);
      const reply = decide('brutal', decision, seed, { budget: 60 });
      const { kind } = decision.prompts[0];
      if (budgetFor('brutal', decision) > 0 && !searched.has(kind)) {
        searched.add(kind);
        expect(JSON.stringify(decision)).toBe(before);
        expect(decide('brutal', JSON.parse(before), seed, { budget: 60 })).toEqual(reply);
      }
      return reply;
    });
    expect(game.public.winners).not.toEqual([]);
    expect([...searched]).toEqual(expect.arrayContaining(['battle.plan', 'move.group', 'shipment.ship']));
  });

  it('is left out for whoever moves last', () => {
    const table = scenario({ mode: 'advanced', factions: ['emperor', 'atreides'] })
      .faction('emperor', { spice: 10 })
      .at('shipment');
    const [first, last] = table.public.order;
    const decision = decisionFor(table.game, first);
    expect(budgetFor('brutal', decision)).toBeGreaterThan(0);
    table.playUntil(() => table.seats[last].asked === 'shipment.ship');
    expect(budgetFor('brutal', decisionFor(table.game, last))).toBe(0);
  });
});
