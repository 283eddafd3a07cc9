import { MODULE_IDS } from '@sietch/contracts';
import { decisionFor } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { advise, createRng, decide } from '.';
import { LEVELS } from './levels';
import { mindOf } from './mind';
import { reasonFor } from './reasons';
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
        const { answer, reason = '.' } = advise(decision, id, seed);
        expect(reason).toMatch(/^(?!.*(undefined|NaN|null| -\d)).{0,200}\.$/);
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
    expect(advise(decisionFor(table.game, 'emperor'), id, '')).toEqual({ answer: null });
  });

  const reasonOf = (table, faction, kind, answer) => {
    const decision = decisionFor(table.game, faction);
    return reasonFor(mindOf(decision, kind, LEVELS.medium, createRng('')), table.seats[faction].prompt(kind), answer);
  };

  it('name the card up for auction only to a seat that has seen it', () => {
    const table = scenario({ factions: ['atreides', 'emperor'] })
      .faction('atreides', { spice: 5, hand: ['shield'] })
      .faction('emperor', { spice: 1, hand: ['shield'] })
      .treacheryDeck('lasgun', 'snooper')
      .at('bidding');
    expect(reasonOf(table, 'atreides', 'bidding.bid', { action: 'bid', amount: 2 })).toBe(
      'Lasgun would be your only weapon. Winning it would leave you 3 spice.',
    );
    table.seats.atreides.passes();
    expect(reasonOf(table, 'emperor', 'bidding.bid', { action: 'bid', amount: 1 })).toMatch(
      /^The card is a gamble, and you hold no weapon\./,
    );
  });

  it.each([
    ['carthag:11', 'Carthag is a stronghold, and you need 3 to win. You would face 4 of the Harkonnen.'],
    ['tueks-sietch:5', "Tuek's Sietch is an empty stronghold, and you need 3 to win."],
    ['red-chasm:7', 'Red Chasm has 8 spice to collect.'],
  ])('say what is to be had in %s', (to, reason) => {
    const table = scenario({ factions: ['emperor', 'harkonnen', 'atreides'] })
      .forces('carthag', { harkonnen: 4 })
      .spice('red-chasm', 8)
      .faction('emperor', { spice: 10 })
      .at('shipment');
    expect(reasonOf(table, 'emperor', 'shipment.ship', { to })).toBe(reason);
  });

  it('give the total and the cost of a battle plan', () => {
    const table = scenario()
      .faction('guild', { hand: ['shield'] })
      .forces('carthag', { emperor: 6, guild: 3 })
      .at('battle')
      .playUntil('battle.plan');
    expect(reasonOf(table, 'emperor', 'battle.plan', { leader: 'caid', dial: 4 })).toBe(
      'That totals 7 before their cards, against the Guild with 3 forces and 1 card. A win costs 4 of your 6 there, and a defeat costs all.',
    );
  });
});
