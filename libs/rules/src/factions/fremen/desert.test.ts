import { scenario, type Holdings, type Setting } from '../../testing';

const SHIP = 'shipment.ship';
const FLAT = 'the-great-flat:15';
const ONE_AWAY = 'plastic-basin:14';
const TWO_AWAY = 'sietch-tabr:14';
const THREE_AWAY = 'carthag:11';

const fremenFirst = (holdings: Holdings = {}, setting: Setting = {}) =>
  scenario(setting)
    .faction('fremen', holdings)
    .faction('emperor', { hand: ['karama'] })
    .faction('harkonnen');

describe('Fremen: arriving', () => {
  it('FRE-2 any number arrive for free within two borders of The Great Flat', () => {
    const table = fremenFirst({ spice: 3 }).at('shipment');
    const { fremen } = table.seats;

    expect(new Set(fremen.options(SHIP, 'to', 'desert/free').map((id) => id.split(':')[0]))).toEqual(
      new Set([
        ...['the-great-flat', 'funeral-plain', 'plastic-basin', 'the-greater-flat', 'wind-pass'],
        ...['bight-of-the-cliff', 'broken-land', 'hagga-basin', 'rock-outcroppings', 'sietch-tabr', 'tsimpo'],
        ...['false-wall-west', 'habbanya-erg', 'cielago-west', 'polar-sink', 'wind-pass-north'],
      ]),
    );
    fremen.ships(20, TWO_AWAY);

    expect([table.forcesIn('sietch-tabr'), fremen.spice]).toEqual([{ fremen: 20 }, 3]);
  });

  it('FRE-2 KARAMA-1 neither spice nor a Karama takes them anywhere else', () => {
    const { fremen } = fremenFirst({ spice: 20, hand: ['karama'] }).at('shipment').seats;

    expect(fremen.options(SHIP)).toEqual(['desert/free', 'skip']);
  });

  it('FRE-2 the destination cannot be in storm or full, and a storm on the way does not matter', () => {
    const { fremen } = fremenFirst({}, { storm: 15 })
      .forces('sietch-tabr', { emperor: 1, harkonnen: 1 })
      .at('shipment').seats;
    const places = fremen.options(SHIP, 'to', 'desert/free');

    expect(places).toContain('bight-of-the-cliff:14');
    expect(places).not.toContain(FLAT);
    expect(places).not.toContain(TWO_AWAY);
  });
});

describe('Fremen: range', () => {
  const onTheFlat = (holdings?: Holdings) => fremenFirst(holdings).forces(FLAT, { fremen: 4 });
  const watched = (holdings?: Holdings) => onTheFlat(holdings).orders('emperor', 'fremen.range', 'play');

  it('FRE-3 they move two territories, or three with ornithopters', () => {
    const onFoot = onTheFlat()
      .at('shipment')
      .seats.fremen.skipsShipment()
      .destinations({ [FLAT]: 1 });
    const flying = onTheFlat()
      .forces('arrakeen', { fremen: 1 })
      .at('shipment')
      .seats.fremen.skipsShipment()
      .destinations({ [FLAT]: 1 });

    expect(onFoot).toContain(TWO_AWAY);
    expect(onFoot).not.toContain(THREE_AWAY);
    expect(flying).toContain(THREE_AWAY);
    expect(flying).not.toContain('rim-wall-west:9');
  });

  it('KARAMA-14 KARAMA-7 a Karama withdraws a move of two, and they choose again with range 1', () => {
    const table = watched().at('shipment');
    const { fremen } = table.seats;

    fremen.skipsShipment().moves({ [FLAT]: 4 }, TWO_AWAY);
    expect(table.forcesIn(FLAT)).toEqual({ fremen: 4 });
    expect(fremen.destinations({ [FLAT]: 4 })).not.toContain(TWO_AWAY);
    fremen.moves({ [FLAT]: 4 }, ONE_AWAY);

    expect(table.forcesIn(ONE_AWAY)).toEqual({ fremen: 4 });
  });

  it('KARAMA-7 KARAMA-6 or they skip the move, and have their range again next turn', () => {
    const table = watched().at('shipment');
    const { fremen } = table.seats;

    fremen
      .skipsShipment()
      .moves({ [FLAT]: 4 }, TWO_AWAY)
      .endsTurn();
    table.playUntil(() => table.public.turn === 3 && fremen.asked === 'move.group');

    expect(fremen.destinations({ [FLAT]: 4 })).toContain(TWO_AWAY);
  });

  it.each([
    { why: 'a move of one', city: 0, to: ONE_AWAY },
    { why: 'a move with ornithopters', city: 1, to: TWO_AWAY },
  ])('KARAMA-14 $why does not need the advantage, and cannot be stopped', ({ city, to }) => {
    const table = watched().forces('arrakeen', { fremen: city }).at('shipment');

    table.seats.fremen.skipsShipment().moves({ [FLAT]: 4 }, to);

    expect([table.forcesIn(to), table.seats.emperor.hand]).toEqual([{ fremen: 4 }, ['karama']]);
  });

  it('KARAMA-14 the cancellation does not reach a Hajr move', () => {
    const table = watched({ hand: ['hajr'] }).at('shipment');

    table.seats.fremen
      .skipsShipment()
      .moves({ [FLAT]: 4 }, TWO_AWAY)
      .chooses('move.group', 'hajr')
      .moves({ [FLAT]: 1 }, ONE_AWAY)
      .moves({ [FLAT]: 3 }, TWO_AWAY);

    expect(table.forcesIn(TWO_AWAY)).toEqual({ fremen: 3 });
  });
});
