import { scenario } from '../testing';

const copiesIn = (cards: string[]) =>
  Object.fromEntries(cards.map((id) => [id, cards.filter((other) => other === id).length]));
const singles = (...ids: string[]) => Object.fromEntries(ids.map((id) => [id, 1]));

const BLOWS: [territory: string, sector: number, spice: number][] = [
  ['broken-land', 12, 8],
  ['cielago-north', 3, 8],
  ['cielago-south', 2, 12],
  ['funeral-plain', 15, 6],
  ['habbanya-erg', 16, 8],
  ['habbanya-ridge-flat', 18, 10],
  ['hagga-basin', 13, 6],
  ['oh-gap', 10, 6],
  ['red-chasm', 7, 8],
  ['rock-outcroppings', 14, 6],
  ['sihaya-ridge', 9, 6],
  ['south-mesa', 5, 10],
  ['the-great-flat', 15, 10],
  ['the-minor-erg', 8, 8],
  ['wind-pass-north', 17, 6],
];

const twoPlayers = (turn?: number) => scenario({ turn, factions: ['emperor', 'guild'] });

describe('The decks', () => {
  it('CARD-1 the treachery deck has exactly these 33 cards', () => {
    const { deck } = twoPlayers().at('setup').game.sealed.treachery;

    expect(deck).toHaveLength(33);
    expect(copiesIn(deck)).toEqual({
      ...singles('crysknife', 'maula-pistol', 'slip-tip', 'stunner'),
      ...singles('chaumas', 'chaumurky', 'ellaca-drug', 'gom-jabbar', 'lasgun'),
      ...singles('baliset', 'jubba-cloak', 'kulon', 'la-la-la', 'trip-to-gamont'),
      ...singles('family-atomics', 'hajr', 'tleilaxu-ghola', 'weather-control'),
      ...{ shield: 4, snooper: 4, 'cheap-hero': 3, karama: 2, truthtrance: 2 },
    });
  });

  it('CARD-14 the spice deck has 6 worms and 15 territories', () => {
    expect(copiesIn(twoPlayers().at('setup').game.sealed.spiceDeck)).toEqual({
      'shai-hulud': 6,
      ...singles(...BLOWS.map(([territory]) => territory)),
    });
  });

  it.each(BLOWS)('CARD-14 %s blows in sector %i, with %i spice', (territory, sector, spice) => {
    expect(twoPlayers(1).spiceDeck(territory).at('spice-blow').public.spice).toEqual({
      [`${territory}:${sector}`]: spice,
    });
  });
});
