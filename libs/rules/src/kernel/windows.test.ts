import { Refusal, type CardId, type Order } from '@sietch/contracts';
import { apply } from '../play';
import { scenario, type TestTable } from '../testing';
import { awaited } from './prompts';

const INCOME = 'emperor.income';

interface Seat {
  hand?: CardId[];
  order?: Order;
}

/** The Atreides win a card, which opens a window on the Emperor's income for the Guild and then the Fremen. */
function incomeWindow(guild: Seat, fremen: Seat = { hand: ['kulon'] }, price = 4) {
  const table = scenario({ factions: ['atreides', 'guild', 'fremen', 'emperor'] })
    .faction('atreides', { spice: 9 })
    .faction('guild', { hand: guild.hand ?? ['karama'] })
    .faction('fremen', { hand: fremen.hand ?? ['karama'] })
    .at('bidding');
  const { seats } = table;
  seats.guild.orders(INCOME, guild.order ?? null);
  seats.fremen.orders(INCOME, fremen.order ?? null);
  seats.atreides.bids(price);
  for (const seat of [seats.guild, seats.fremen, seats.emperor]) seat.passes();
  return table;
}

const [ASK, BRIEF, PASS, PLAY] = (['ask', 'brief', 'pass', 'play'] as const).map((word): Order => ({ do: word }));

/** What became of the Emperor's income. */
function outcome(table: TestTable) {
  if (table.public.frames.some(({ kind }) => kind === 'window')) return 'open';
  return table.seats.emperor.spice > 0 ? 'paid' : 'cancelled';
}

describe('Windows: the four orders', () => {
  it('pass: nothing pauses, and the card is kept', () => {
    const table = incomeWindow({ order: PASS });

    expect([outcome(table), table.seats.guild.hand]).toEqual(['paid', ['karama']]);
  });

  it('play: the card is played without a pause, and without the card the seat passes', () => {
    expect(outcome(incomeWindow({ order: PLAY }))).toBe('cancelled');
    expect(outcome(incomeWindow({ order: PLAY, hand: ['baliset'] }))).toBe('paid');
  });

  it('play: only the named card is played', () => {
    const handAfter = (card: CardId) => {
      const table = scenario({ mode: 'advanced', factions: ['bene-gesserit', 'atreides'] })
        .faction('bene-gesserit', { hand: ['kulon', 'karama'] })
        .at('charity');
      const { beneGesserit } = table.seats;
      beneGesserit.orders('atreides.spiceSight', { do: 'play', card });
      table.playUntil('shipment');
      return beneGesserit.hand;
    };

    expect([handAfter('karama'), handAfter('kulon'), handAfter('baliset')]).toEqual([
      ['kulon'],
      ['karama'],
      ['kulon', 'karama'],
    ]);
  });

  it.each([
    [3, 'paid'],
    [4, 'cancelled'],
    [5, 'cancelled'],
  ])('play at a stake of at least 4: a price of %i is %s', (price, result) => {
    expect(outcome(incomeWindow({ order: { do: 'play', atLeast: 4 } }, undefined, price))).toBe(result);
  });

  it.each([
    [2, undefined],
    [3, 'weather-control.distance'],
  ])("play at a stake of the seat's own: with %i of at least 3 forces in the storm's path", (forces, asked) => {
    const table = scenario()
      .faction('guild', { hand: ['weather-control'] })
      .forces('cielago-south:2', { guild: forces, emperor: 9 })
      .spiceDeck('red-chasm')
      .at('storm');

    table.seats.guild.orders('storm', { do: 'play', atLeast: 3 }).dials(1);
    table.seats.emperor.dials(1);

    expect(table.seats.guild.asked).toBe(asked);
  });

  it('ask: the game waits, with no time limit', () => {
    const table = incomeWindow({ order: ASK });
    const { guild } = table.seats;

    expect(awaited(table.game)).toEqual([{ faction: 'guild', prompt: guild.prompt('window').id }]);
    expect(guild.options('window')).toEqual(['pass', 'karama']);
    guild.reacts('karama');
    expect(outcome(table)).toBe('cancelled');
  });

  it('brief: the seat is asked, and its lapse is a pass', () => {
    const table = incomeWindow({ order: BRIEF });
    const [{ prompt = '', lapse = {} } = {}] = awaited(table.game);

    expect(table.seats.guild.options('window')).toEqual(['pass', 'karama', 'hold']);
    table.send((game) => apply(game, 'guild', { prompt, answer: lapse }));
    expect(outcome(table)).toBe('paid');
  });

  it('brief: holding the window open stops the clock, and retires the id that a late lapse would name', () => {
    const table = incomeWindow({ order: BRIEF });
    const { guild } = table.seats;
    const [{ prompt = '', lapse = {} } = {}] = awaited(table.game);

    guild.reacts('hold');

    expect(awaited(table.game)[0]).not.toHaveProperty('lapse');
    expect(() => apply(table.game, 'guild', { prompt, answer: lapse })).toThrow(Refusal);
    expect(guild.options('window')).toEqual(['pass', 'karama']);
    guild.reacts('karama');
    expect(outcome(table)).toBe('cancelled');
  });

  it("people's defaults are brief for the storm and for an advantage aimed at them, and otherwise pass", () => {
    const table = scenario({ people: true, factions: ['guild', 'emperor', 'atreides'] })
      .faction('guild', { hand: ['kulon'] })
      .faction('emperor', { hand: ['baliset'] })
      .forces('carthag', { atreides: 1, emperor: 1 })
      .spiceDeck('red-chasm')
      .at('storm');
    const paused = new Set<string>();

    table.playUntil('atreides.prescience');
    table.seats.atreides.chooses('atreides.prescience', 'dial');
    expect(awaited(table.game)).toMatchObject([{ faction: 'emperor', lapse: { react: 'pass' } }]);

    table.playUntil(() => {
      const frame = table.public.frames.at(-1);
      if (frame?.kind === 'window') paused.add(frame.trigger);
      return table.public.turn === 4;
    });
    expect([...paused]).toEqual(['atreides.prescience', 'storm']);
  });
});

describe('Windows: several seats', () => {
  it.each([
    ['answered last', { order: ASK }, { order: ASK }],
    ['a standing order came later in storm order', { order: ASK }, { order: PLAY }],
  ])('ORDER-4 the earlier seat plays though %s, and the pointless card is not spent', (_how, first, second) => {
    const table = incomeWindow(first, second);
    const { guild, fremen } = table.seats;

    if (fremen.asked) fremen.reacts('karama');
    expect(fremen.hand).toEqual(['karama']);
    guild.reacts('karama');

    expect([outcome(table), guild.hand, fremen.hand]).toEqual(['cancelled', [], ['karama']]);
  });

  it('ORDER-4 plays that each have a point all resolve, in storm order', () => {
    const table = scenario({ storm: 3, factions: ['emperor', 'guild', 'fremen'] }).at('charity');

    expect(table.logged('charity.claimed').map(({ faction }) => faction)).toEqual(['guild', 'fremen', 'emperor']);
  });

  it('ORDER-4 automatic effects come before choices', () => {
    const table = scenario({ mode: 'advanced', factions: ['guild', 'bene-gesserit'] })
      .orders('guild', 'charity', 'ask')
      .at('charity');

    expect([table.seats.beneGesserit.spice, table.seats.guild.asked]).toEqual([2, 'window']);
  });

  it('SECRET-3 everyone with a card is listed until the window closes, whoever has passed or played', () => {
    const table = incomeWindow({ order: ASK }, { order: ASK });
    const { atreides, fremen } = table.seats;
    const before = atreides.sees;

    expect(table.public.waitingFor).toEqual(['guild', 'fremen']);
    fremen.reacts('karama');

    expect(atreides.sees).toEqual(before);
    expect(incomeWindow({ order: ASK }, { order: PASS }).seats.atreides.sees).toEqual(before);
  });

  it('SECRET-3 a seat is asked whether or not it holds the card', () => {
    const bluffing = incomeWindow({ order: ASK, hand: ['baliset'] });

    expect(bluffing.seats.guild.options('window')).toEqual(['pass']);
    expect(bluffing.seats.fremen.sees).toEqual(incomeWindow({ order: ASK }).seats.fremen.sees);
  });

  it('a seat that all can see has no card is not asked', () => {
    expect(outcome(incomeWindow({ order: ASK, hand: [] }))).toBe('paid');
  });

  it('no answer outlives its window', () => {
    const { guild, fremen } = incomeWindow({ order: PLAY }, { order: PLAY }).seats;

    expect([guild.private.declared, fremen.private.declared]).toEqual([{}, {}]);
  });
});

describe('Windows: changing an order while one is open', () => {
  it.each([
    ['pass', 'paid'],
    ['play', 'cancelled'],
    [null, 'paid'],
    ['brief', 'open'],
  ] as const)('the last seat awaited changes to %s, and the income is %s', (order, result) => {
    const table = incomeWindow({ order: ASK });

    table.seats.guild.orders(INCOME, order);

    expect(outcome(table)).toBe(result);
  });

  it('from brief to ask stops the clock, under the same id', () => {
    const table = incomeWindow({ order: BRIEF });
    const { id } = table.seats.guild.prompt('window');

    table.seats.guild.orders(INCOME, 'ask');

    expect(awaited(table.game)).toEqual([{ faction: 'guild', prompt: id }]);
  });

  it('a seat that passed by order can still join', () => {
    const table = incomeWindow({ order: ASK }, { order: PASS });
    const { guild, fremen } = table.seats;

    fremen.orders(INCOME, 'ask');
    guild.reacts('pass');
    fremen.reacts('karama');

    expect(outcome(table)).toBe('cancelled');
  });

  it('an answer that was given stands', () => {
    const table = incomeWindow({ order: ASK }, { order: ASK });
    const { guild, fremen } = table.seats;

    guild.reacts('pass').orders(INCOME, 'play');
    fremen.reacts('pass');

    expect(outcome(table)).toBe('paid');
  });
});
