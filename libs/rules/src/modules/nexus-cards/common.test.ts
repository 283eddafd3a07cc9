import { FACTION_IDS } from '@sietch/contracts';
import { triggersFor } from '../../play';
import { scenario } from '../../testing';

const DRAW = 'nexus-card.draw';
const ORDERS = 'nexus-card.orders';
const factions = ['atreides', 'emperor', 'guild', 'harkonnen'];
const seated = (setting = {}) => scenario({ modules: ['nexus-cards'], factions, ...setting });
const worm = (setting = {}) => seated(setting).spiceDeck('shai-hulud', 'red-chasm');
const drawing = (position) => position.allies('guild', 'harkonnen').only('spice-blow').playUntil(DRAW);
const isOver = (table) => table.playUntil(() => table.public.waitingFor.length === 0 || table.seats.atreides.can(DRAW));

describe('Nexus cards: the deck and the hand', () => {
  it('NXCARD-1 starts with twelve shuffled cards, of which nobody holds one', () => {
    const { game } = seated().at('setup');

    expect(game.sealed.nexusDeck.toSorted()).toEqual(FACTION_IDS.toSorted());
    expect(game.sealed.nexusDeck).not.toEqual(seated({ seed: 2 }).at('setup').game.sealed.nexusDeck);
    expect(game.public.nexusCards).toEqual({ deck: 12, discards: [], holders: [] });
    expect(seated({ modules: [] }).at('setup').public.nexusCards).toBeUndefined();
  });

  it('NXCARD-1 shuffles the discards into a new deck when a draw finds none', () => {
    const table = drawing(
      worm().edit((game) => {
        game.public.nexusCards = { deck: 0, discards: game.sealed.nexusDeck.splice(0), holders: [] };
      }),
    );
    table.seats.atreides.chooses(DRAW, 'draw');

    expect(table.public.nexusCards).toEqual({ deck: 11, discards: [], holders: ['atreides'] });
  });

  it.each([
    ['no Nexus was held', seated().spiceDeck('red-chasm').allies('guild', 'harkonnen')],
    ['there is no alliance', worm()],
  ])('NXCARD-2 deals nothing if %s', (_why, position) => {
    expect(isOver(position.only('spice-blow')).public.waitingFor).toEqual([]);
  });

  it('NXCARD-2 deals once, after both blows and their rides', () => {
    const table = drawing(
      seated({ mode: 'advanced', factions: [...factions, 'fremen'] })
        .lastBlows('the-great-flat', 'oh-gap')
        .forces('oh-gap', { fremen: 2 })
        .spiceDeck('shai-hulud', 'red-chasm', 'shai-hulud', 'south-mesa'),
    );
    expect(table.logged('nexus.opened')).toHaveLength(2);
    expect(table.public.frames).toEqual([]);

    for (const faction of ['atreides', 'emperor', 'fremen']) table.seats[faction].chooses(DRAW, 'draw');
    for (const faction of ['atreides', 'emperor', 'fremen']) table.seats[faction].chooses(ORDERS, 'skip');
    expect(table.public.waitingFor).toEqual([]);
  });

  it('NXCARD-3 lets each unallied faction in storm order draw, in place of the card that it holds', () => {
    const table = drawing(worm().faction('emperor', { nexusCard: 'ecaz' }).nexusDeck('choam'));
    const { atreides, emperor } = table.seats;
    expect(table.public.waitingFor).toEqual(['atreides']);
    atreides.chooses(DRAW, 'skip');
    emperor.chooses(DRAW, 'draw').chooses(ORDERS, 'skip');

    expect(emperor.private.nexusCard).toBe('choam');
    expect(table.public.nexusCards).toEqual({ deck: 10, discards: ['ecaz'], holders: ['emperor'] });
    expect(table.public.waitingFor).toEqual([]);
  });

  it.each([
    ['redraw', ['atreides', 'fremen'], 'fremen'],
    ['redraw', ['choam', 'fremen'], 'choam'],
    ['draw', ['atreides', 'fremen'], 'atreides'],
  ])('NXCARD-4 with the wish to %s and a deck of %j, leaves the Atreides with %s', (wish, deck, held) => {
    const { atreides } = drawing(worm().nexusDeck(...deck)).seats;

    expect(atreides.chooses(DRAW, wish).private.nexusCard).toBe(held);
  });

  it('NXCARD-4 NXCARD-5 shows others who holds a card, and neither which nor what its holder wished', () => {
    const seen = (card, wish) => {
      const { atreides, emperor } = drawing(worm().nexusDeck(card)).seats;
      atreides.chooses(DRAW, wish);
      return emperor.sees;
    };

    expect(seen('choam', 'draw')).toEqual(seen('guild', 'redraw'));
    expect(seen('choam', 'draw').public.nexusCards.holders).toEqual(['atreides']);
    expect(seen('choam', 'draw').public.factions.atreides.handSize).toBe(0);
  });

  const justDrawn = (card) => {
    const table = worm({ factions: [...factions, 'ixians'] })
      .faction('emperor', { nexusCard: 'choam' })
      .nexusDeck(card)
      .allies('guild', 'harkonnen')
      .at('spice-blow')
      .playUntil(DRAW);
    table.seats.atreides.chooses(DRAW, 'draw');
    return table.playUntil(ORDERS).seats;
  };
  const suggested = (seat) => seat.prompt(ORDERS).form[0].options[0].fields[0].default;

  it('NXCARD-5 waits for the orders of one who drew, and suggests the stops that its card needs', () => {
    const { atreides } = justDrawn('ixians');
    expect(atreides.table.public.waitingFor).toEqual(['atreides']);
    atreides.chooses(ORDERS, 'ask', { cards: suggested(atreides) });

    expect(atreides.private.orders['nexus-card.ixians.rowSight']).toEqual({ do: 'ask' });
    atreides.table.playUntil('window');
    expect(atreides.reacts('nexus-card').table.public.nexusCards.discards).toEqual(['ixians']);
  });

  it('NXCARD-5 SECRET-3 waits just the same for a card that needs no order', () => {
    const { atreides, emperor } = justDrawn('ecaz');

    expect(suggested(atreides)).toEqual([]);
    expect(emperor.sees).toEqual(justDrawn('ixians').emperor.sees);
  });

  it('NXCARD-5 stops for a card that is named as a bluff, and keeps an order to play', () => {
    const { atreides } = justDrawn('ecaz');
    atreides.orders('nexus-card.guild.fare', 'play').chooses(ORDERS, 'ask', { cards: ['guild', 'ixians'] });

    expect(atreides.private.orders).toMatchObject({
      'nexus-card.guild.fare': { do: 'play' },
      'nexus-card.ixians.rowSight': { do: 'ask' },
    });
  });

  it('NXCARD-6 takes the card of a faction that allies, and not of one that is refused', () => {
    const table = worm()
      .faction('atreides', { nexusCard: 'ecaz' })
      .faction('emperor', { nexusCard: 'choam' })
      .only('spice-blow');
    const { atreides, emperor, guild } = table.seats;
    emperor.offersAllianceTo('guild');
    guild.refuses('emperor');
    atreides.offersAllianceTo('guild');
    guild.accepts('atreides');

    expect(table.public.nexusCards).toMatchObject({ discards: ['ecaz'], holders: ['emperor'] });
    expect(guild.log.map(({ text }) => text)).toContain('The Atreides discarded the Ecaz Nexus card.');
  });
});

describe('Nexus cards: playing one', () => {
  it.each([
    ['guild', ['guild', 'emperor'], 'cunning'],
    ['atreides', ['atreides', 'guild'], 'betrayal'],
    ['atreides', ['atreides', 'emperor'], 'secret-ally'],
  ])('NXCARD-7 in the hands of %s among %j, the Guild card is spent for one %s', (holder, seats, role) => {
    const table = seated({ factions: seats }).faction(holder, { spice: 9, nexusCard: 'guild' }).at('shipment');
    const seat = table.seats[holder];
    for (const { id, nexusCard } of triggersFor(table.game, holder)) if (nexusCard) seat.orders(id, 'play');
    if (seat.options('shipment.ship').includes('nexus-card:guild')) seat.chooses('shipment.ship', 'nexus-card:guild');
    seat.ships(2, 'arrakeen:10').endsTurn();

    expect(table.logged('nexus-card.played').map(({ data }) => data)).toEqual([{ nexusCard: 'guild', role }]);
    expect(table.public.nexusCards).toMatchObject({ discards: ['guild'], holders: [] });
  });

  it('NXCARD-8 a Secret Ally is no ally, and brings no other advantage of its faction', () => {
    const table = seated({ factions: ['atreides', 'emperor'] })
      .faction('atreides', { spice: 9, nexusCard: 'guild' })
      .faction('emperor', { spice: 9 })
      .at('shipment');
    const { atreides, emperor } = table.seats;
    atreides.chooses('shipment.ship', 'nexus-card:guild').ships(2, 'arrakeen:10').endsTurn();
    emperor.ships(4, 'carthag:11');

    expect([atreides.spice, emperor.spice]).toEqual([8, 5]);
    expect(atreides.standing.ally).toBeNull();
  });

  it('NXCARD-9 gives Karama a chance against seven of the Cunnings, and against nothing else of the module', () => {
    const against = FACTION_IDS.flatMap((faction) => {
      const other = faction === 'guild' ? 'emperor' : 'guild';
      const { game } = seated({ mode: 'advanced', factions: [faction, other] }).at('setup');
      return triggersFor(game, other).filter(({ id, owner }) => id.startsWith('nexus-card') && owner === faction);
    });

    expect(against.map(({ id }) => id).sort()).toEqual(
      ['atreides', 'bene-gesserit', 'choam', 'emperor', 'fremen', 'moritani', 'richese'].map(
        (faction) => `nexus-card.${faction}.cunning`,
      ),
    );
  });

  it('SECRET-3 stops for no holder by default, and stops alike for any card where there is an order to ask', () => {
    const declared = (card, order) => {
      const table = seated({ people: true })
        .faction('atreides', { spice: 9 })
        .faction('emperor', { nexusCard: card })
        .at('shipment');
      table.seats.emperor.orders('nexus-card.guild.fare', order);
      return table.seats.atreides.ships(2, 'arrakeen:10');
    };

    expect(declared('guild', null).asked).toBe('move.group');
    expect(declared('choam', 'ask').table.seats.emperor.options('window')).toEqual(['pass']);
    expect(declared('guild', 'ask').sees).toEqual(declared('choam', 'ask').sees);
  });
});
