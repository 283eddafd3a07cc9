import { answerOf } from './draft';
import { pickPlace, placesOf } from './places';

const choice = (name, options) => ({ name, label: name, type: 'choice', options });
const to = (...ids) =>
  choice(
    'to',
    ids.map((id) => ({ id, label: id, ref: `location:${id}` })),
  );
const slot = (id, max) => ({ id, label: id, ref: `location:${id}`, max });
const forces = (...slots) => ({ name: 'forces', label: 'Forces', type: 'counts', min: 1, max: 9, slots });
const way = (id, ...fields) => ({ id, label: id, fields });
const from = (id, ...fields) => ({ ...way(id, ...fields), ref: `territory:${id}` });
const reserves = forces({ id: 'reserves', label: 'Reserves', max: 9 });

const shipment = [
  choice('way', [
    way('ship-stronghold', to('arrakeen:10', 'carthag:11'), reserves),
    way('ship-elsewhere', to('arsunt:11', 'basin:9'), reserves),
    way('karama-stronghold', to('arrakeen:10', 'carthag:11'), reserves),
    way('karama-elsewhere', to('arsunt:11', 'basin:9'), reserves),
  ]),
];
const move = [
  choice('from', [
    from('arsunt', forces(slot('arsunt:11', 2), slot('arsunt:12', 1))),
    from('basin', forces(slot('basin:9', 3)), to('sihaya-ridge:9')),
  ]),
];
const tap = (form, draft, ...places) =>
  answerOf(
    form,
    places.reduce((sofar, at) => pickPlace(form, sofar, at), draft),
  );

describe('a tap on the map', () => {
  it('chooses a nested location and its parents', () => {
    expect(tap(shipment, {}, 'basin:9')).toMatchObject({ way: 'ship-elsewhere', to: 'basin:9' });
  });

  it('keeps the current parent if it has the location', () => {
    expect(tap(shipment, { way: 'karama-stronghold' }, 'carthag:11').way).toBe('karama-stronghold');
  });

  it('otherwise moves to the most similar parent, and keeps the forces', () => {
    expect(tap(shipment, { way: 'karama-stronghold', forces: { reserves: 4 } }, 'basin:9')).toEqual({
      way: 'karama-elsewhere',
      to: 'basin:9',
      forces: { reserves: 4 },
    });
  });

  it('chooses a territory by any of its sectors, then counts forces up and round to none', () => {
    expect(tap(move, {}, 'arsunt:12')).toEqual({ from: 'arsunt', forces: {} });
    expect(tap(move, { from: 'arsunt' }, 'arsunt:11', 'arsunt:11').forces).toEqual({ 'arsunt:11': 2 });
    expect(tap(move, { from: 'arsunt' }, 'arsunt:12', 'arsunt:12').forces).toEqual({});
  });

  it('does not turn a cross-shipment into a shipment from reserves', () => {
    const form = [choice('way', [...shipment[0].options, way('across', ...move)])];
    expect(tap(form, { way: 'across' }, 'arsunt:11', 'carthag:11')).toMatchObject({ way: 'across', from: 'arsunt' });
  });

  it('changes nothing where the form offers nothing', () => {
    const draft = { way: 'ship-stronghold' };
    expect(pickPlace(shipment, draft, 'meridian:1')).toBe(draft);
  });
});

describe('the lit places', () => {
  it('are those of every way, and the chosen one is marked', () => {
    const { open, chosen } = placesOf(shipment, { way: 'ship-elsewhere', to: 'basin:9' });
    expect([...open].sort()).toEqual(['arrakeen:10', 'arsunt:11', 'basin:9', 'carthag:11']);
    expect([...chosen]).toEqual(['basin:9']);
  });

  it('leave out destinations until their origin is chosen', () => {
    expect(placesOf(move, {}).open.has('sihaya-ridge:9')).toBe(false);
    expect(placesOf(move, { from: 'basin' }).open.has('sihaya-ridge:9')).toBe(true);
  });
});
