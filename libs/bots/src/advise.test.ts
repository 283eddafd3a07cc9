import { MODULE_IDS } from '@sietch/contracts';
import { decisionFor } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { advise, decide } from '.';
import { playGame } from './testing/play';

describe('Hints', () => {
  it.each([
    [['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen']],
    [['ixians', 'tleilaxu', 'choam', 'richese', 'ecaz', 'moritani']],
  ])('are legal for every prompt that a careless person meets among %j', (factions) => {
    const hinted = new Map<string, number>();
    playGame('hints', { mode: 'advanced', modules: [...MODULE_IDS] }, factions, (decision, seed) => {
      for (const { id, kind, required } of decision.prompts) {
        const times = hinted.get(kind) ?? 0;
        if (times >= 10) continue;
        hinted.set(kind, times + 1);
        // It throws rather than return an answer outside the form.
        const answer = advise(decision, id, seed);
        if (required) expect(answer).not.toBeNull();
      }
      return decide('random', decision, seed);
    });
    expect([...hinted.keys()]).toEqual(expect.arrayContaining(['window', 'battle.plan']));
  });

  it('leave alone an optional prompt that a bot would not take', () => {
    const table = scenario({ mode: 'advanced', factions: ['emperor', 'guild'] })
      .faction('emperor', { spice: 5 })
      .at('bidding');
    const { id } = table.seats.emperor.prompt('bribe');
    expect(advise(decisionFor(table.game, 'emperor'), id, '')).toBeNull();
  });
});
