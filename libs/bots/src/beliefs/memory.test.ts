import { createHash } from 'node:crypto';
import { completeRules, FACTION_IDS, MODULE_IDS, trackCards } from '@sietch/contracts';
import { apply, awaited, decisionFor, newGame } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { createRng, decide } from '..';

const CLASSIC = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'];

/** Calls back at the start of each phase. */
function play(name, rules, factions, level, look) {
  const seed = createHash('sha256').update(name).digest('hex');
  const { game, events } = newGame({ seed, rules: completeRules(rules), factions });
  for (let count = 0, { phase } = game.public; awaited(game).length > 0; count++) {
    const [{ faction }] = awaited(game);
    events.push(...apply(game, faction, decide(level, decisionFor(game, faction), `${seed}/${count}`)));
    if (phase !== game.public.phase) look(game, events);
    phase = game.public.phase;
  }
}

describe("A seat's memory", () => {
  it.each([0, 1])("has the hands that the seat's own log shows, in game %i", (number) => {
    const factions = createRng(`memory/${number}`).shuffled(FACTION_IDS).slice(0, 6);
    const held = (hands) => Object.entries(hands).filter(([, cards]) => cards.length > 0);
    play(`memory/${number}`, { mode: 'advanced', modules: [...MODULE_IDS] }, factions, 'random', (game, events) => {
      for (const seat of game.public.phase === 'bidding' ? factions : []) {
        const log = events.filter(({ audience }) => !audience || audience.includes(seat));
        expect(held(decisionFor(game, seat).memory.hands)).toEqual(held(trackCards(log, seat)));
      }
    });
  });

  it.each([0, 1])('counts spice exactly until there is an alliance, and follows the discards, in game %i', (number) => {
    let counted = 0;
    play(`purses/${number}`, { mode: 'advanced' }, CLASSIC, 'easy', (game, events) => {
      const { factions, discards } = decisionFor(game, 'fremen').memory;
      const discarded = [...game.sealed.treachery.discards, ...game.public.treachery.removed];
      expect(discarded).toEqual(expect.arrayContaining(discards));
      expect(discards.length).toBeGreaterThanOrEqual(game.public.treachery.discards);
      if (events.some(({ kind }) => kind === 'alliance.formed')) return;
      for (const faction of CLASSIC) expect(factions[faction].spice).toBe(game.private[faction].spice);
      counted++;
    });
    expect(counted).toBeGreaterThan(3);
  });

  it('keeps the card that won a battle, the slot left empty, and the leader who was not called', () => {
    const table = scenario({ factions: ['emperor', 'guild', 'fremen'] })
      .faction('emperor', { hand: ['crysknife', 'karama'] })
      .forces('carthag', { emperor: 5, guild: 2 })
      .at('battle');
    table.fights({ emperor: { leader: 'caid', dial: 2, weapon: 'crysknife' }, guild: { leader: 'esmar-tuek' } });
    table.finishBattle();
    const { hands, factions } = decisionFor(table.game, 'fremen').memory;
    expect(hands.emperor).toMatchObject([{ card: 'crysknife', sure: true }]);
    expect(factions).toMatchObject({ emperor: { faced: ['esmar-tuek'], sinceEmpty: { defense: 0 } } });
    expect(decisionFor(table.game, 'emperor').memory.exposed).toMatchObject([{ card: 'crysknife' }]);
  });
});
