import { leader, leadersOf } from '@sietch/catalog';
import { completeRules, CLASSIC_FACTIONS, Refusal, type FactionId } from '@sietch/contracts';
import { newGame } from '../play';
import { scenario } from '../testing';

const start = (factions: readonly FactionId[], seed = 1) =>
  newGame({ seed: String(seed).padStart(64, '0'), rules: completeRules(), factions }).game;

describe('Setup: seats', () => {
  it('SETUP-1 any two to six different factions can play', () => {
    const sets = CLASSIC_FACTIONS.reduce<FactionId[][]>((all, id) => [...all, ...all.map((set) => [...set, id])], [[]]);

    for (const factions of sets.filter((set) => set.length >= 2)) {
      expect(start(factions).public.order.toSorted()).toEqual(factions);
    }
  });

  it('SETUP-1 one player is too few, and no faction is taken twice', () => {
    expect(() => start(['guild'])).toThrow(Refusal);
    expect(() => start(['guild', 'emperor', 'guild'])).toThrow(Refusal);
  });

  it.each([
    [2, [2, 11]],
    [3, [2, 8, 14]],
    [4, [2, 5, 11, 14]],
    [5, [2, 5, 8, 11, 14]],
    [6, [2, 5, 8, 11, 14, 17]],
  ])('SETUP-2 %i players sit in sectors %j', (players, sectors) => {
    const { order, factions } = start(CLASSIC_FACTIONS.slice(0, players)).public;

    expect(order.map((faction) => factions[faction]?.circle)).toEqual(sectors);
  });

  it('SETUP-2 the seating is random', () => {
    const seatings = Array.from({ length: 60 }, (_, seed) => start(['emperor', 'guild', 'fremen'], seed).public.order);

    expect(new Set(seatings.map(String)).size).toBe(6);
  });
});

describe('Setup: cards and pieces', () => {
  const setUp = (...factions: FactionId[]) => scenario({ factions }).at('setup');

  it('SETUP-3 both decks are shuffled', () => {
    const [one, other] = [1, 2].map((seed) => start(CLASSIC_FACTIONS, seed).sealed);

    expect(one?.treachery.deck).toHaveLength(33);
    expect(one?.spiceDeck).toHaveLength(21);
    expect(one?.treachery.deck).not.toEqual(other?.treachery.deck);
    expect(one?.spiceDeck).not.toEqual(other?.spiceDeck);
  });

  it('SETUP-3 the Bene Gesserit predict before any card is dealt', () => {
    const table = setUp('harkonnen', 'bene-gesserit');

    expect(table.seats.beneGesserit.asked).toBe('bene-gesserit.prediction');
    for (const seat of Object.values(table.seats)) {
      expect(seat.private).toMatchObject({ hand: [], dealtTraitors: [], traitors: [] });
    }
  });

  it('SETUP-4 each faction gets four traitors of the factions in play, and all choose at once', () => {
    const table = setUp('emperor', 'guild', 'atreides');
    const dealt = table.public.order.map((faction) => table.seats[faction].options('setup.traitor', 'traitor'));

    expect(table.public.waitingFor).toEqual(['emperor', 'guild', 'atreides']);
    expect(dealt.map((cards) => cards.length)).toEqual([4, 4, 4]);
    expect(new Set(dealt.flat()).size).toBe(12);
    expect(table.public.order.flatMap(leadersOf)).toEqual(expect.arrayContaining(dealt.flat()));
  });

  it('SETUP-4 a faction keeps one, even its own leader, and the rest join the traitor deck', () => {
    const table = setUp('emperor', 'guild');
    const { emperor, guild } = table.seats;
    const [own = ''] = emperor.private.dealtTraitors.filter((id) => leader(id).faction === 'emperor');
    const [other = ''] = guild.private.dealtTraitors;

    expect(() => emperor.answers('setup.traitor', { traitor: other })).toThrow(Refusal);
    guild.answers('setup.traitor', { traitor: other });
    emperor.answers('setup.traitor', { traitor: own });

    expect(emperor.private.traitors).toEqual([own]);
    expect(guild.private.traitors).toEqual([other]);
    expect([...table.game.sealed.traitorDeck, own, other].sort()).toEqual(table.public.order.flatMap(leadersOf).sort());
  });

  it('SETUP-4 SECRET-1 nobody learns which traitor another keeps', () => {
    const seenByGuild = (pick: number) => {
      const table = setUp('emperor', 'guild');
      const { emperor, guild } = table.seats;
      emperor.answers('setup.traitor', { traitor: emperor.private.dealtTraitors[pick] ?? '' });
      table.playUntil('storm');
      return guild.sees;
    };

    expect(seenByGuild(0)).toEqual(seenByGuild(3));
  });

  it('SETUP-5 each faction takes its starting spice and forces', () => {
    const table = setUp(...CLASSIC_FACTIONS).playUntil('storm');
    const seats = CLASSIC_FACTIONS.map((faction) => table.seats[faction]);

    expect(seats.map(({ spice }) => spice)).toEqual([10, 5, 10, 3, 5, 10]);
    expect(seats.map(({ standing }) => standing.reserves.normal)).toEqual([10, 19, 20, 10, 15, 10]);
    expect(table.forcesIn('arrakeen')).toEqual({ atreides: 10 });
    expect(table.forcesIn('polar-sink')).toEqual({ 'bene-gesserit': 1 });
    expect(table.forcesIn('tueks-sietch')).toEqual({ guild: 5 });
    expect(table.forcesIn('carthag')).toEqual({ harkonnen: 10 });
  });

  it('SETUP-5 the Fremen choose their placement before the Bene Gesserit', () => {
    const table = scenario({ mode: 'advanced', factions: ['bene-gesserit', 'fremen'] }).at('setup');

    table.playUntil('bene-gesserit.placement');

    expect(table.forcesIn('sietch-tabr')).toEqual({ fremen: 10 });
  });

  it('SETUP-6 each draws a card, the Harkonnen two, and turn 1 begins with the storm in sector 1', () => {
    const table = setUp('emperor', 'harkonnen', 'guild').playUntil('storm');

    expect(table.public.order.map((faction) => table.seats[faction].hand.length)).toEqual([1, 2, 1]);
    expect(table.public).toMatchObject({ turn: 1, storm: 1, treachery: { deck: 33 - 4 } });
  });

  it('SETUP-6 the storm in sector 1 bars no placement', () => {
    const table = scenario({ mode: 'advanced', factions: ['bene-gesserit', 'guild'] }).at('setup');

    table.playUntil('bene-gesserit.placement');
    table.seats.beneGesserit.answers('bene-gesserit.placement', { to: 'meridian:1' });

    expect(table.forcesIn('meridian:1')).toEqual({ 'bene-gesserit': 1 });
  });

  it('SETUP-6 ORDER-3 no card is played and no spice changes hands during setup', () => {
    const table = scenario({ bribes: true, factions: ['guild', 'fremen'] })
      .faction('guild', { hand: ['truthtrance'] })
      .at('setup')
      .playUntil('fremen.placement');
    const { guild } = table.seats;

    expect(guild.spice).toBe(5);
    expect(guild.prompts).toEqual([]);

    table.playUntil('storm');
    expect(guild.can('bribe') && guild.can('truthtrance')).toBe(true);
  });
});
