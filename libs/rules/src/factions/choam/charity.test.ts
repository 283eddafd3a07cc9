import { inflationOf, type InflationFace } from '@sietch/contracts';
import { scenario, type Setting } from '../../testing';

describe('CHOAM: setup and charity', () => {
  it.each([
    ['basic', []],
    ['advanced', ['auditor']],
  ] as const)('CHOAM-1 CHOAM-2 its pieces in the %s game', (mode, extra) => {
    const table = scenario({ mode, factions: ['choam', 'guild'] })
      .at('setup')
      .playUntil('storm');
    const { choam, guild } = table.seats;
    const leaders = ['frankos-aru', 'lady-jalma', 'duke-verdun', 'rajiv-londine', 'viscount-tull', ...extra];

    expect(choam.spice).toBe(2);
    expect(choam.standing).toMatchObject({ forces: {}, reserves: { normal: 20, elite: 0 } });
    expect(Object.keys(table.public.leaders).filter((id) => table.public.leaders[id]?.heldBy === 'choam')).toEqual(
      leaders,
    );
    const traitors = [...table.game.sealed.traitorDeck, ...choam.private.traitors, ...guild.private.traitors];
    expect(traitors.includes('auditor')).toBe(mode === 'advanced');
    expect(choam.can('choam.inflation')).toBe(true);
  });

  it('CHOAM-1 bids with four cards in hand, and not with five', () => {
    const bids = (cards: number) =>
      scenario({ factions: ['choam', 'guild'] })
        .faction('choam', { hand: (['shield', 'snooper', 'lasgun', 'stunner', 'chaumas'] as const).slice(0, cards) })
        .only('bidding').seats.choam.asked;

    expect([bids(4), bids(5)]).toEqual(['bidding.bid', undefined]);
  });

  it('CHOAM-3 CHOAM-4 takes 2 a faction, and pays every claim, the Bene Gesserit included', () => {
    const { choam, guild, beneGesserit } = scenario({ mode: 'advanced' })
      .faction('choam')
      .faction('guild', { spice: 1 })
      .faction('bene-gesserit', { spice: 9 })
      .only('charity').seats;

    expect([choam.spice, guild.spice, beneGesserit.spice]).toEqual([6 - 1 - 2, 2, 11]);
  });

  it('CHOAM-4 the bank covers what it no longer has', () => {
    const { choam, guild } = scenario({ bribes: true })
      .faction('choam')
      .faction('guild')
      .orders('guild', 'charity', 'ask')
      .only('charity').seats;

    choam.orders('charity', 'pass').bribes('guild', 3);
    guild.reacts('claim');

    expect([choam.spice, guild.spice]).toEqual([0, 2]);
  });

  it('CHOAM-28 under Karama it takes no income, the bank pays, and it may claim', () => {
    const { choam, guild } = scenario()
      .faction('choam', { spice: 1 })
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'choam.income', 'play')
      .only('charity').seats;

    expect([choam.spice, guild.spice]).toEqual([2, 2]);
  });
});

describe('CHOAM: Inflation', () => {
  /** Stops in the first auction of the next turn. */
  function placed(face: InflationFace, setting: Setting = {}) {
    const table = scenario({ mode: 'advanced', ...setting })
      .faction('choam')
      .faction('guild', { spice: 1 })
      .faction('emperor')
      .faction('bene-gesserit', { spice: 5 })
      .spiceDeck('red-chasm', 'oh-gap', 'south-mesa', 'hagga-basin')
      .at('shipment');
    table.seats.choam.answers('choam.inflation', { face });
    expect(inflationOf(table.public)).toBeUndefined();
    return table.playUntil('bidding');
  }
  const purses = ({ seats }: ReturnType<typeof placed>) =>
    [seats.choam, seats.guild, seats.emperor, seats.beneGesserit].map(({ spice }) => spice);

  it('CHOAM-16 Double doubles the income and every claim', () => {
    expect(purses(placed('double'))).toEqual([16 - 2 - 4 - 4, 1 + 2, 4, 5 + 4]);
  });

  it('CHOAM-17 under Cancel nobody gets anything', () => {
    expect(purses(placed('cancel'))).toEqual([0, 1, 0, 5]);
  });

  it('CHOAM-15 CHOAM-18 it flips, then leaves for good, and bars bribes only while it shows Double', () => {
    const table = placed('double');
    const { choam, guild } = table.seats;
    expect(guild.can('bribe')).toBe(false);

    table.playUntil(() => table.public.turn === 4);
    expect(inflationOf(table.public)?.face).toBe('cancel');
    expect(guild.can('bribe')).toBe(true);

    table.playUntil(() => table.public.turn === 5);
    expect(inflationOf(table.public)?.face).toBeNull();
    expect(choam.can('choam.inflation')).toBe(false);
  });

  it('CHOAM-31 under Karama it keeps the token for a later turn', () => {
    const table = scenario()
      .faction('choam')
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'choam.placeInflation', 'play')
      .at('shipment');
    table.seats.choam.answers('choam.inflation', { face: 'cancel' });
    table.playUntil('storm');
    expect(inflationOf(table.public)).toBeUndefined();

    table.seats.choam.answers('choam.inflation', { face: 'double' });
    table.playUntil(() => table.public.turn === 4);
    expect(inflationOf(table.public)?.face).toBe('double');
  });
});
