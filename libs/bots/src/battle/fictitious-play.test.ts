import { fictitiousPlay } from './fictitious-play';

/** One hand, with two sets of arms and one dial. `leads` are its own, by its arms and then the other's. */
const player = (leads) => ({
  hands: [{ chance: 1, arms: [0, 1], likings: [0, 0] }],
  dials: [{ total: 0, cost: 0, prize: 10 }],
  meetings: leads.map((row) => row.map(([lead, bonus = 0]) => ({ lead, loss: 0, bonus }))),
  winsTies: false,
});

// The defender wins by matching the weapon, and its first defense wins three times as much.
const defender = player([
  [[1, 20], [-1]],
  [[-1], [1]],
]);
const attacker = player([
  [[-1], [1]],
  [[1], [-1]],
]);

describe('Fictitious play', () => {
  it('finds the mix of weapons that leaves the defender nothing to choose', () => {
    const plays = fictitiousPlay(defender, attacker, 2000);
    expect(plays.filter(({ arms }) => arms === 0).length / plays.length).toBeCloseTo(0.25, 1);
  });
});
