import { scenario } from '../../testing';

const holding = (spice: number, mode: 'basic' | 'advanced' = 'advanced') =>
  scenario({ mode })
    .faction('bene-gesserit', { spice })
    .faction('guild', { hand: ['karama'] });

describe('Bene Gesserit: charity', () => {
  it.each([0, 1, 9])('BG-8 holding %i spice they gain 2, in place of an ordinary claim', (spice) => {
    expect(holding(spice).at('charity').seats.beneGesserit.spice).toBe(spice + 2);
  });

  it('BG-8 not in the Basic game', () => {
    expect(holding(9, 'basic').at('charity').seats.beneGesserit.spice).toBe(9);
  });

  it.each([
    { spice: 1, after: 2 },
    { spice: 9, after: 9 },
  ])('KARAMA-12 a Karama leaves only the ordinary claim this turn: $spice becomes $after', ({ spice, after }) => {
    const table = holding(spice).orders('guild', 'bene-gesserit.charity', 'play').at('charity');

    expect(table.seats.beneGesserit.spice).toBe(after);
    expect(table.playUntil('storm').playUntil('bidding').seats.beneGesserit.spice).toBe(after + 2);
  });
});
