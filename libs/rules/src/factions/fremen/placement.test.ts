import { scenario } from '../../testing';

const PLACE = 'fremen.placement';
const setup = (mode: 'basic' | 'advanced') => scenario({ mode, factions: ['fremen', 'emperor'] }).at('setup');

describe('Fremen: starting forces', () => {
  it('FRE-1 they split exactly 10 among Sietch Tabr, False Wall South and False Wall West', () => {
    const table = setup('basic').playUntil(PLACE);
    const { fremen } = table.seats;

    expect(() => fremen.answers(PLACE, { forces: { 'sietch-tabr:14/normal': 9 } })).toThrow('exactly 10');
    expect(() => fremen.answers(PLACE, { forces: { 'false-wall-east:5/normal': 10 } })).toThrow('has no slot');
    fremen.answers(PLACE, {
      forces: {
        'sietch-tabr:14/normal': 4,
        'false-wall-south:5/normal': 3,
        'false-wall-west:16/normal': 2,
        'false-wall-west:18/normal': 1,
      },
    });

    expect(['sietch-tabr', 'false-wall-south', 'false-wall-west'].map((id) => table.forcesIn(id).fremen)).toEqual([
      4, 3, 3,
    ]);
  });

  it.each([0, 2, 3])('FRE-13 %i of the three Fedaykin may be among the 10', (count) => {
    const { fremen } = setup('advanced').playUntil('fremen.placeFedaykin').seats;

    fremen.answers('fremen.placeFedaykin', { forces: { 'sietch-tabr:14/elite': count } });
    fremen.answers(PLACE, { forces: { 'sietch-tabr:14/normal': 10 - count } });

    expect(fremen.standing.reserves).toEqual({ normal: 17 - (10 - count), elite: 3 - count });
  });
});
