import type { Phase } from '@sietch/contracts';
import { scenario, type Clause, type Holdings, type Scenario } from '../../testing';

const SHIP = 'shipment.ship';
const MOVE = 'move.group';
const BID = 'bidding.bid';
const REFUSED = /has no option|in all/;

/** The Emperor acts second, after the Harkonnen, who hold both Truthtrances. */
const position = (emperor: Holdings = { spice: 10 }) =>
  scenario()
    .faction('harkonnen', { spice: 10, hand: ['truthtrance', 'truthtrance'] })
    .faction('emperor', emperor)
    .faction('atreides', { spice: 10 })
    .forces('tsimpo:11', { emperor: 5 });

interface Asking {
  from?: Scenario;
  phase?: Phase;
  join?: 'and' | 'or';
  second?: Clause;
}

function promised(
  about: string,
  clause: Clause,
  answer: 'yes' | 'no',
  { from = position(), phase = 'shipment', join, second }: Asking = {},
) {
  const table = from.at(phase);
  table.seats.harkonnen.asks('emperor', about, clause, join, second);
  table.seats.emperor.promises(answer);
  return table;
}

/** The Emperor, once the Harkonnen have done nothing with their turn. */
function inHisTurn(...promise: Parameters<typeof promised>) {
  const { harkonnen, emperor } = promised(...promise).seats;
  if (harkonnen.asked === BID) harkonnen.passes();
  else harkonnen.endsTurn();
  return emperor;
}

/** For each line of the shipment menu that reaches a location, how many forces it may take there. */
function shipmentsTo(seat: ReturnType<typeof inHisTurn>, to: string) {
  return seat
    .options(SHIP)
    .filter((id) => id.startsWith('reserves/') && seat.options(SHIP, 'to', id).includes(to))
    .map((id) => seat.bounds(SHIP, 'forces', id));
}

const INTO_CARTHAG: Clause = ['arrival', 3, 'carthag'];

describe('Truthtrance: promises about a shipment', () => {
  it('TRUTH-4 TRUTH-5 yes leaves only shipments of that many into that territory', () => {
    const emperor = inHisTurn('shipment', INTO_CARTHAG, 'yes');

    expect([shipmentsTo(emperor, 'carthag:11'), shipmentsTo(emperor, 'arrakeen:10')]).toEqual([[[3, 10]], []]);
    expect(() => emperor.skipsShipment()).toThrow(REFUSED);
    expect(emperor.ships(3, 'carthag:11').options(MOVE)).toContain('skip');
  });

  it('TRUTH-4 TRUTH-5 no forbids only those', () => {
    const emperor = inHisTurn('shipment', INTO_CARTHAG, 'no');

    expect([shipmentsTo(emperor, 'carthag:11'), shipmentsTo(emperor, 'arrakeen:10')]).toEqual([[[1, 2]], [[1, 10]]]);
    expect(emperor.skipsShipment().moves({ 'tsimpo:11': 5 }, 'carthag:11').asked).toBeUndefined();
  });

  it('TRUTH-2 TRUTH-5 yes to either of two leaves both, and nothing else', () => {
    const emperor = inHisTurn('shipment', INTO_CARTHAG, 'yes', { join: 'or', second: ['arrival', 2, 'red-chasm'] });

    expect(['carthag:11', 'red-chasm:7', 'arrakeen:10'].map((to) => shipmentsTo(emperor, to))).toEqual([
      [[3, 10]],
      [[2, 5]],
      [],
    ]);
  });

  it('TRUTH-6 it lapses if the stronghold has filled', () => {
    const { harkonnen, emperor } = promised('shipment', INTO_CARTHAG, 'yes', {
      from: position().forces('carthag', { atreides: 1 }),
    }).seats;

    harkonnen.ships(1, 'carthag:11').endsTurn();

    expect([emperor.options(SHIP).at(-1), shipmentsTo(emperor, 'arrakeen:10')]).toEqual(['skip', [[1, 10]]]);
  });

  it("TRUTH-6 nobody must play a Karama or use an ally's allowance to keep it", () => {
    const from = position({ spice: 2, hand: ['karama'] }).allies('emperor', 'atreides');
    const { harkonnen, emperor, atreides } = promised('shipment', INTO_CARTHAG, 'yes', { from }).seats;

    atreides.allows(10);
    harkonnen.endsTurn();

    expect(emperor.options(SHIP)).toContain('skip');
  });

  it('TRUTH-6 KARAMA-7 it lapses if a Karama puts it beyond his means', () => {
    const from = position({ spice: 2 })
      .faction('guild', { hand: ['karama'] })
      .allies('emperor', 'guild')
      .faction('atreides', { hand: ['karama'] });
    const emperor = inHisTurn('shipment', INTO_CARTHAG, 'yes', {
      from: from.orders('atreides', 'guild.halfPrice', 'play'),
    });

    expect(emperor.options(SHIP)).not.toContain('skip');
    expect(emperor.ships(3, 'carthag:11').options(SHIP)).toContain('skip');
  });

  it('TRUTH-6 made phases ahead it binds this turn, and not the next', () => {
    const table = promised('shipment', INTO_CARTHAG, 'no', { phase: 'bidding' });
    const { emperor } = table.seats;

    table.playUntil(() => emperor.asked === SHIP);
    expect(shipmentsTo(emperor, 'carthag:11')).toEqual([[1, 2]]);
    table.playUntil(() => table.public.turn === 3 && emperor.asked === SHIP);
    expect(shipmentsTo(emperor, 'carthag:11')).toEqual([[1, 10]]);
  });

  it('TRUTH-2 a shipment or a move is asked about only while it is still to come', () => {
    const table = position().at('shipment');
    const { harkonnen, emperor } = table.seats;
    const subjects = () => harkonnen.options('truthtrance', 'about', 'emperor');

    harkonnen.endsTurn();
    expect(subjects()).toEqual(['fact', 'shipment', 'move', 'text']);
    emperor.skipsShipment();
    expect(subjects()).toEqual(['fact', 'move', 'text']);
    emperor.endsTurn();
    expect(subjects()).toEqual(['fact', 'text']);
  });
});

describe('Truthtrance: promises about a move', () => {
  it('TRUTH-4 TRUTH-5 yes leaves only moves of that many that end there', () => {
    const emperor = inHisTurn('move', INTO_CARTHAG, 'yes').skipsShipment();

    expect(emperor.options(MOVE)).toEqual(['move']);
    expect(emperor.bounds(MOVE, 'forces', 'move', 'tsimpo')).toEqual([3, 5]);
    expect(emperor.destinations({ 'tsimpo:11': 3 })).toEqual(['carthag:11']);
  });

  it('TRUTH-4 TRUTH-5 no forbids ending there with that many, but not passing through', () => {
    const emperor = inHisTurn('move', INTO_CARTHAG, 'no').ships(1, 'arrakeen:10');

    expect(emperor.destinations({ 'tsimpo:11': 2 })).toContain('carthag:11');
    expect(emperor.destinations({ 'tsimpo:11': 3 })).not.toContain('carthag:11');
    expect(emperor.destinations({ 'tsimpo:11': 3 })).toContain('arsunt:11');
  });

  it('TRUTH-2 the question is put in the words of the rule', () => {
    const [asked] = promised('move', INTO_CARTHAG, 'no').logged('truthtrance.asked');

    expect(asked?.text).toContain('Will you end a move of at least 3 forces in Carthag this turn?');
  });

  it('TRUTH-6 nobody must play Hajr to keep it', () => {
    const from = position({ hand: ['hajr'] });

    expect(inHisTurn('move', ['arrival', 1, 'arrakeen'], 'yes', { from }).skipsShipment().options(MOVE)).toEqual([
      'move',
      'hajr',
      'skip',
    ]);
  });

  it('TRUTH-5 with Hajr, a yes that one move has kept frees the other, and a no binds both', () => {
    const twoMoves = (answer: 'yes' | 'no') =>
      inHisTurn('move', INTO_CARTHAG, answer, { from: position({ hand: ['hajr'] }) })
        .skipsShipment()
        .chooses(MOVE, 'hajr');

    expect(twoMoves('yes').moves({ 'tsimpo:11': 3 }, 'carthag:11').destinations({ 'tsimpo:11': 2 })).toContain(
      'oh-gap:11',
    );
    expect(twoMoves('no').moves({ 'tsimpo:11': 1 }, 'oh-gap:11').destinations({ 'tsimpo:11': 4 })).not.toContain(
      'carthag:11',
    );
  });

  it('TRUTH-5 a move made before the question neither keeps a yes nor breaks a no', () => {
    const secondMove = (answer: 'yes' | 'no') => {
      const { harkonnen, emperor } = position({ hand: ['hajr'] }).at('shipment').seats;
      harkonnen.endsTurn();
      emperor.skipsShipment().chooses(MOVE, 'hajr').moves({ 'tsimpo:11': 2 }, 'carthag:11');
      harkonnen.asks('emperor', 'move', ['arrival', 2, 'carthag']);
      return emperor.promises(answer).destinations({ 'tsimpo:11': 3 });
    };

    expect(secondMove('no')).not.toContain('carthag:11');
    expect(secondMove('yes')).toEqual(['carthag:11']);
  });

  it('TRUTH-5 a promise won while a group is in hand binds where it goes', () => {
    const { harkonnen, emperor } = position().at('shipment').seats;

    harkonnen.endsTurn();
    emperor.skipsShipment().lifts({ 'tsimpo:11': 2 });
    harkonnen.asks('emperor', 'move', INTO_CARTHAG);

    expect(emperor.promises('yes').options('move.destination')).toEqual(['back']);
  });
});

describe('Truthtrance: promises about a bid', () => {
  const bidding = (answer: 'yes' | 'no', emperor?: Holdings) =>
    promised('bid', ['bid', 4], answer, { phase: 'bidding', from: position(emperor) });

  it('TRUTH-4 TRUTH-5 yes requires one bid of that much, and then leaves him free', () => {
    const { harkonnen, emperor, atreides } = bidding('yes').seats;

    harkonnen.passes();
    expect([emperor.options(BID), emperor.bounds(BID, 'amount', 'bid')]).toEqual([['bid'], [4, 10]]);
    emperor.bids(4);
    atreides.bids(5);
    harkonnen.passes();

    expect(emperor.options(BID)).toEqual(['pass', 'bid']);
  });

  it('TRUTH-5 no caps his bids, with or without a Karama, on this card alone', () => {
    const { harkonnen, emperor, atreides } = bidding('no', { spice: 2, hand: ['karama'] }).seats;

    harkonnen.passes();
    expect(emperor.bounds(BID, 'amount', 'bid-karama')).toEqual([3, 3]);
    emperor.passes();
    atreides.bids(3);
    harkonnen.passes();
    expect(emperor.options(BID)).toEqual(['pass', 'karama']);
    emperor.passes();

    // He has just been paid 3 for that card.
    expect(emperor.bounds(BID, 'amount', 'bid-karama')).toEqual([2 + 3 + 1, 99]);
  });

  it('TRUTH-3 a bid cannot be asked about once the auction is won', () => {
    const { harkonnen, emperor, atreides } = position({ spice: 10, hand: ['kulon'] }).at('bidding').seats;
    emperor.orders('karama.payment', 'ask');
    harkonnen.passes();
    emperor.bids(4);
    expect(harkonnen.options('truthtrance', 'about', 'atreides')).toContain('bid');
    atreides.passes();
    harkonnen.passes();

    expect(harkonnen.options('truthtrance', 'about', 'atreides')).not.toContain('bid');
  });

  it('TRUTH-5 a bid made before the question neither keeps a yes nor breaks a no', () => {
    const outbid = (answer: 'yes' | 'no') => {
      const { harkonnen, emperor, atreides } = position().at('bidding').seats;
      harkonnen.passes();
      emperor.bids(4);
      atreides.bids(5);
      harkonnen.asks('emperor', 'bid', ['bid', 4]);
      emperor.promises(answer);
      harkonnen.passes();
      return { harkonnen, emperor, atreides };
    };

    expect(outbid('no').emperor.options(BID)).toEqual(['pass']);
    const { harkonnen, emperor, atreides } = outbid('yes');
    expect(emperor.options(BID)).toEqual(['bid']);
    emperor.bids(6);
    atreides.bids(7);
    harkonnen.passes();
    expect(emperor.options(BID)).toEqual(['pass', 'bid']);
  });

  it('TRUTH-6 yes lapses when the bidding has passed his own spice, Karama or not', () => {
    const { harkonnen, emperor } = bidding('yes', { spice: 6, hand: ['karama'] }).seats;

    harkonnen.bids(6);

    expect(emperor.options(BID)).toContain('pass');
  });

  it('TRUTH-2 a faction with a full hand is not asked about bids', () => {
    const { harkonnen } = position({ hand: ['shield', 'shield', 'shield', 'shield'] }).at('bidding').seats;

    expect(harkonnen.options('truthtrance', 'about', 'emperor')).not.toContain('bid');
    expect(harkonnen.options('truthtrance', 'about', 'atreides')).toContain('bid');
  });
});
