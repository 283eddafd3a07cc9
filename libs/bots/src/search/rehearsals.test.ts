import { decisionFor } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { budgetFor } from '..';
import { botAnswers } from '../testing/play';

const SEEDS = ['a', 'b', 'c'];

/** The Guild wins a battle with some cards and keeps them. Its next is in Carthag, against the bot. */
function afterShowing(cards, bot, hand) {
  const shown = Object.values(cards);
  const table = scenario({ mode: 'advanced', factions: ['guild', 'fremen', bot] })
    .faction('guild', { spice: 8, hand: shown })
    .faction(bot, { spice: 8, hand })
    .forces('red-chasm', { guild: 4, fremen: 1 })
    .forces('carthag', { guild: 6, [bot]: 6 })
    .at('battle');
  table.seats.guild.answers('battle.choose', { battle: 'red-chasm:7/fremen' });
  table.fights({ guild: { leader: 'guild-rep', dial: 2, support: 2, ...cards }, fremen: { leader: 'jamis' } });
  table.seats.guild.answers('battle.keep', { keep: shown });
  return table;
}

const askedByAtreides = (element, holdings, theirs = {}, forces = 5) => {
  const table = scenario({ mode: 'advanced', factions: ['atreides', 'emperor'] })
    .faction('atreides', { spice: 6, ...theirs })
    .faction('emperor', holdings)
    .forces('carthag', { atreides: forces, emperor: 8 })
    .at('battle');
  table.seats.atreides.chooses('atreides.prescience', element);
  return table;
};

describe.each(['hard', 'brutal'])('Rehearsals: %s', (level) => {
  describe.each(SEEDS)('seed %s', (seed) => {
    it.each([
      ['the weapon that it cannot stop', { weapon: 'chaumas' }, ['shield'], 'poison-weapon'],
      ['the Lasgun that would blow up its Shield', { weapon: 'lasgun' }, ['shield'], 'lasgun'],
      ['the defense against its weapon', { defense: 'snooper' }, ['chaumas'], 'snooper'],
    ])('bars %s', (_what, shown, hand, cards) => {
      const table = afterShowing(shown, 'bene-gesserit', hand);
      expect(botAnswers(table, 'bene-gesserit', level, seed).answer).toEqual({ action: 'must-not', cards });
    });

    it('asks nothing about the cards of an opponent who has none', () => {
      const table = scenario({ mode: 'advanced', factions: ['atreides', 'guild'] })
        .faction('atreides', { spice: 8 })
        .faction('guild', { spice: 8 })
        .forces('carthag', { atreides: 8, guild: 6 })
        .at('battle');
      expect(['dial', 'leader']).toContain(botAnswers(table, 'atreides', level, seed).answer.action);
    });

    it('names its weapon to an opponent who has no card to stop it', () => {
      const table = askedByAtreides('weapon', { spice: 8, hand: ['stunner'] });
      expect(botAnswers(table, 'emperor', level, seed).answer).toEqual({ answer: 'stunner' });
    });
  });

  it('names no weapon when it has none', () => {
    expect(botAnswers(askedByAtreides('weapon', {}), 'emperor', level).answer).toEqual({ answer: 'none' });
  });

  it('names a dial of nothing to an opponent who cannot win', () => {
    const dead = ['thufir-hawat', 'lady-jessica', 'gurney-halleck', 'duncan-idaho', 'dr-wellington-yueh'];
    const table = askedByAtreides('dial', { spice: 8 }, { dead }, 1);
    expect(botAnswers(table, 'emperor', level).answer).toEqual({ answer: '0' });
  });

  it("is a search in its own battle, and none in its ally's", () => {
    const voicing = (fighter) =>
      scenario({ mode: 'advanced', factions: ['guild', 'emperor', 'bene-gesserit'] })
        .allies('emperor', 'bene-gesserit')
        .faction('guild', { hand: ['stunner'] })
        .forces('carthag', { guild: 6, [fighter]: 6 })
        .at('battle');
    const budgetWith = (fighter) => budgetFor(level, decisionFor(voicing(fighter).game, 'bene-gesserit'));
    expect(budgetWith('bene-gesserit')).toBeGreaterThan(0);
    expect(budgetWith('emperor')).toBe(0);
  });
});
