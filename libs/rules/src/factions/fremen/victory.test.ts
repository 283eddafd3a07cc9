import type { FactionId } from '@sietch/contracts';
import { scenario } from '../../testing';

const lastTurn = () =>
  scenario({
    mode: 'advanced',
    turn: 10,
    factions: ['fremen', 'emperor', 'guild', 'atreides', 'harkonnen', 'bene-gesserit'],
  }).allies('fremen', 'emperor');

const FREMEN = ['fremen', 'emperor'];

describe('Fremen: special victory', () => {
  it('FRE-6 they need not be in any of the three sietches', () => {
    expect(lastTurn().at('mentat').public.winners).toEqual(FREMEN);
  });

  it.each([
    { faction: 'fremen', place: 'sietch-tabr', winners: FREMEN },
    { faction: 'guild', place: 'sietch-tabr', winners: ['guild'] },
    { faction: 'bene-gesserit', place: 'habbanya-sietch', winners: ['guild'] },
    { faction: 'emperor', place: 'habbanya-sietch', winners: ['guild'] },
    { faction: 'atreides', place: 'tueks-sietch', winners: ['guild'] },
    { faction: 'harkonnen', place: 'tueks-sietch', winners: ['guild'] },
    { faction: 'emperor', place: 'tueks-sietch', winners: ['guild'] },
    { faction: 'guild', place: 'tueks-sietch', winners: FREMEN },
    { faction: 'bene-gesserit', place: 'tueks-sietch', winners: FREMEN },
    { faction: 'harkonnen', place: 'carthag', winners: FREMEN },
  ] as { faction: FactionId; place: string; winners: string[] }[])(
    'FRE-6 with $faction in $place the winners are $winners',
    ({ faction, place, winners }) => {
      expect(
        lastTurn()
          .forces(place, { [faction]: 1 })
          .at('mentat').public.winners,
      ).toEqual(winners);
    },
  );

  it('FRE-6 BG-11 advisors do not spoil it', () => {
    const table = lastTurn().forces('sietch-tabr', { fremen: 1 }).advisors('sietch-tabr', 3).at('mentat');

    expect(table.public.winners).toEqual(FREMEN);
  });
});
