import type { CardId } from '@sietch/contracts';
import { scenario, type Setting } from '../../testing';

const SWAP = 'harkonnen.special';
const GIVE = 'harkonnen.giveBack';
const THEIRS: CardId[] = ['lasgun', 'stunner', 'chaumas'];

const bidding = (hand: CardId[] = [], setting: Setting = {}) =>
  scenario({ mode: 'advanced', ...setting })
    .faction('emperor', { spice: 5, hand: THEIRS })
    .faction('harkonnen', { hand: ['karama', ...hand] })
    .faction('guild');
const taking = (count: number) => ({ card: 'karama', target: 'emperor', count });

describe('Harkonnen: special Karama', () => {
  it('HARK-11 they take some cards, look, and give back as many from their whole hand, unseen by others', () => {
    const table = bidding(['kulon', 'baliset']).at('bidding');
    const { harkonnen, emperor, guild } = table.seats;

    expect(harkonnen.options(SWAP, 'target')).toEqual(['emperor']);
    expect(harkonnen.bounds(SWAP, 'count', 'emperor')).toEqual([1, 3]);
    harkonnen.answers(SWAP, taking(3));
    expect(harkonnen.bounds(GIVE, 'cards')).toEqual([3, 3]);
    harkonnen.answers(GIVE, { cards: { kulon: 1, baliset: 1, chaumas: 1 } });

    expect(harkonnen.hand.toSorted()).toEqual(['lasgun', 'stunner']);
    expect(emperor.hand.toSorted()).toEqual(['baliset', 'chaumas', 'kulon']);
    expect(JSON.stringify([table.public, guild.log])).not.toMatch(/lasgun|kulon/i);
    expect(emperor.asked).toBe('bidding.bid');
  });

  it('HARK-11 the cards are taken at random', () => {
    const taken = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap(
      (seed) => bidding([], { seed }).at('bidding').seats.harkonnen.answers(SWAP, taking(1)).hand,
    );

    expect(new Set(taken)).toEqual(new Set(THEIRS));
  });

  it('HARK-11 their hand may exceed 8 in between', () => {
    const { harkonnen } = bidding(['shield', 'shield', 'shield', 'shield', 'snooper', 'snooper', 'snooper']).at(
      'bidding',
    ).seats;

    expect(harkonnen.answers(SWAP, taking(3)).hand).toHaveLength(7 + 3);
    expect(harkonnen.answers(GIVE, { cards: { shield: 3 } }).hand).toHaveLength(7);
  });

  it('HARK-11 only in Bidding while no bid stands, and only in the Advanced game', () => {
    const { harkonnen, emperor, guild } = bidding().at('bidding').seats;

    emperor.bids(1);
    expect(harkonnen.can(SWAP)).toBe(false);
    harkonnen.passes();
    guild.passes();
    expect(harkonnen.can(SWAP)).toBe(true);

    expect(bidding().at('shipment').seats.harkonnen.can(SWAP)).toBe(false);
    expect(bidding([], { mode: 'basic' }).at('bidding').seats.harkonnen.can(SWAP)).toBe(false);
  });
});
