import type { Prediction } from '@sietch/contracts';
import { scenario } from '../../testing';

const PREDICT = 'bene-gesserit.prediction';

/** The Atreides hold three strongholds on turn 4. */
const atreidesAhead = (prediction: Prediction) =>
  scenario({ turn: 4, factions: ['atreides', 'bene-gesserit', 'harkonnen'] })
    .faction('bene-gesserit', { prediction })
    .forces('arrakeen', { atreides: 1 })
    .forces('carthag', { atreides: 1 })
    .forces('sietch-tabr', { atreides: 1 });

describe('Bene Gesserit: the prediction', () => {
  it('BG-2 they secretly name another faction in play and a turn from 1 to 10, once', () => {
    const table = scenario({ factions: ['atreides', 'bene-gesserit', 'guild'] }).at('setup');
    const { beneGesserit, guild } = table.seats;

    expect(beneGesserit.options(PREDICT, 'faction')).toEqual(['atreides', 'guild']);
    expect(beneGesserit.bounds(PREDICT, 'turn')).toEqual([1, 10]);
    beneGesserit.answers(PREDICT, { faction: 'guild', turn: 7 });

    expect(JSON.stringify([table.public, guild.private, guild.log])).not.toMatch(/turn\W+7/);
    table.playUntil(() => table.public.turn === 2);
    expect(beneGesserit.private.prediction).toEqual({ faction: 'guild', turn: 7 });
  });

  it.each([
    { faction: 'atreides', turn: 4, winner: 'bene-gesserit' },
    { faction: 'atreides', turn: 3, winner: 'atreides' },
    { faction: 'atreides', turn: 5, winner: 'atreides' },
    { faction: 'harkonnen', turn: 4, winner: 'atreides' },
  ] as const)('BG-3 predicting $faction on turn $turn gives the game to $winner', ({ winner, ...prediction }) => {
    const { winners, result } = atreidesAhead(prediction).at('mentat').public;

    expect(winners).toEqual([winner]);
    expect(result?.secrets['bene-gesserit']?.prediction).toEqual(prediction);
  });

  it.each([
    { ally: 'harkonnen', predicted: 'harkonnen' },
    { ally: 'bene-gesserit', predicted: 'atreides' },
  ] as const)('BG-3 they win alone if $predicted wins in the alliance of atreides and $ally', ({ ally, predicted }) => {
    const table = atreidesAhead({ faction: predicted, turn: 4 })
      .allies('atreides', ally)
      .forces('tueks-sietch', { [ally]: 1 })
      .at('mentat');

    expect(table.public.winners).toEqual(['bene-gesserit']);
  });

  it('BG-3 with a wrong prediction they can still win in the normal way', () => {
    const table = atreidesAhead({ faction: 'harkonnen', turn: 4 })
      .allies('atreides', 'bene-gesserit')
      .forces('tueks-sietch', { 'bene-gesserit': 1 })
      .at('mentat');

    expect(table.public.winners).toEqual(['atreides', 'bene-gesserit']);
  });
});
