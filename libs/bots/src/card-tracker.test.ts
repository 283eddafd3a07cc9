import { createHash } from 'node:crypto';
import { completeRules, FACTION_IDS, type LogEntry, MODULE_IDS, trackCards } from '@sietch/contracts';
import { apply, awaited, decisionFor, newGame } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { createRng, decide } from '.';

const toldTo = (faction, log) => log.filter(({ audience }) => !audience || audience.includes(faction));
const line = (kind, faction, data = {}, audience?): LogEntry => ({
  turn: 1,
  phase: 'bidding',
  text: '',
  kind,
  faction,
  data,
  audience,
});
const purchase = (card) => [line('card.foreseen', undefined, { card }, ['atreides']), line('auction.won', 'guild')];

describe('The card tracker', () => {
  it('ATR-3 follows a card from the auction for the Atreides, and for nobody else', () => {
    const table = scenario({ factions: ['atreides', 'emperor', 'guild'] })
      .faction('emperor', { spice: 5 })
      .treacheryDeck('lasgun')
      .at('bidding');
    table.seats.atreides.passes();
    table.seats.emperor.bids(1);
    table.seats.guild.passes();
    table.seats.atreides.passes();
    expect(trackCards(toldTo('atreides', table.events), 'atreides').emperor).toEqual([
      { card: 'lasgun', how: 'bought', turn: table.public.turn, sure: true },
    ]);
    expect(trackCards(toldTo('guild', table.events), 'guild')).toEqual({});
  });

  it('doubts a hand that a card has left unseen', () => {
    const log = [...purchase('shield'), line('cards.taken', 'harkonnen', { with: 'guild' })];
    expect(trackCards(log, 'atreides').guild).toMatchObject([{ card: 'shield', sure: false }]);
  });

  it('forgets what was undone', () => {
    const log = [...purchase('shield'), ...purchase('lasgun'), line('undo.done', undefined, { after: 1 })];
    expect(trackCards(log, 'atreides').guild).toMatchObject([{ card: 'shield' }]);
  });

  it.each([0, 1])('is never sure of a card that is not in that hand, in game %i', (number) => {
    const seed = createHash('sha256').update(`tracker/${number}`).digest('hex');
    const others = createRng(seed).shuffled(FACTION_IDS.filter((id) => id !== 'atreides'));
    const factions = ['atreides', ...others.slice(0, 5)];
    const { game, events } = newGame({
      seed,
      rules: completeRules({ mode: 'advanced', modules: [...MODULE_IDS] }),
      factions,
    });
    let [sure, phase] = [0, game.public.phase];
    for (let count = 0; awaited(game).length > 0; count++) {
      const [{ faction }] = awaited(game);
      events.push(...apply(game, faction, decide('random', decisionFor(game, faction), `${seed}/${count}`)));
      if (phase === game.public.phase) continue;
      phase = game.public.phase;
      for (const viewer of factions) {
        for (const [holder, seen] of Object.entries(trackCards(toldTo(viewer, events), viewer))) {
          const hand = [...game.private[holder].hand];
          for (const { card } of seen.filter((known) => known.sure)) {
            expect(hand).toContain(card);
            hand.splice(hand.indexOf(card), 1);
            sure++;
          }
        }
      }
    }
    expect(sure).toBeGreaterThan(0);
  });
});
