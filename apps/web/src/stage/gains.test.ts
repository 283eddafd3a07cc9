import { takingsOf } from './gains';

it("adds up each faction's open gains in one phase of one turn", () => {
  const line = (kind, faction, amount, more = {}) => ({
    kind,
    faction,
    data: { amount },
    turn: 2,
    phase: 'collection',
    ...more,
  });
  const events = [
    line('spice.collected', 'guild', 9, { turn: 1 }),
    line('charity.claimed', 'guild', 2, { phase: 'charity' }),
    line('spice.income', 'guild', 1),
    line('spice.collected', 'fremen', 6),
    line('spice.income', 'fremen', 2),
    line('homeworld.shared', 'fremen', 3),
    line('spice.income', 'emperor', 4, { audience: ['emperor'] }),
  ];
  expect(takingsOf(events, 2, 'collection')).toEqual([
    ['fremen', 8],
    ['guild', 1],
  ]);
});
