import { sumIn, sumOfTerms } from '@sietch/contracts';
import { decisionFor } from '../../play';
import { scenario } from '../../testing';

const lines = (terms) => terms.map(({ label, amount }) => `${label} ${amount}`);

/** Forecasts the Emperor's plan, and checks it against the battle as fought. */
function forecastAndFight(position, plan, answer = plan) {
  const table = position.at('battle');
  if (table.seats.emperor.can('skill.stance')) table.seats.emperor.chooses('skill.stance', 'behind');
  const terms = sumIn(table.seats.emperor.prompt('battle.plan').forecast, answer);
  table.fights({ emperor: plan, guild: { leader: 'guild-rep' } });
  const { battle } = table.seats.guild.log.findLast(({ kind }) => kind === 'battle.decided').data;
  expect(terms).toEqual(battle.accounts.emperor.terms);
  expect(sumOfTerms(terms)).toBe(battle.outcome.totals.emperor);
  return lines(terms);
}

const armed = (modules, hand) =>
  scenario({ modules }).faction('emperor', { hand, spice: 4 }).forces('carthag', { emperor: 6, guild: 2 });

describe('The forecast of a plan', () => {
  it('BATTLE-19 is the dial and the leader', () => {
    expect(forecastAndFight(armed([], []), { leader: 'caid', dial: 4 })).toEqual(['Dial 4', 'Caid 3']);
  });

  it('EMCARD-6 counts Reinforcements', () => {
    const plan = { leader: 'caid', dial: 1, tactics: ['reinforcements'] };
    expect(
      forecastAndFight(armed(['ecaz-cards'], ['reinforcements']), plan, { ...plan, tactics: 'reinforcements' }),
    ).toEqual(['Dial 1', 'Reinforcements 2', 'Caid 3']);
  });

  it('SKILL-16 counts a skill once, and only with its card', () => {
    const skilled = () => armed(['leader-skills'], ['baliset', 'kulon']).skill('warmaster', 'caid');
    expect(forecastAndFight(skilled(), { leader: 'caid', dial: 0 })).toEqual(['Dial 0', 'Caid 3']);
    expect(forecastAndFight(skilled(), { leader: 'caid', dial: 0, weapon: 'kulon', defense: 'baliset' })).toEqual([
      'Dial 0',
      'Caid 3',
      'Warmaster 3',
    ]);
  });

  it('IXCARD-6 leaves the leader out under Artillery Strike', () => {
    const plan = { leader: 'caid', dial: 2, weapon: 'artillery-strike' };
    expect(forecastAndFight(armed(['ix-cards'], ['artillery-strike']), plan)).toEqual(['Dial 2']);
  });

  it('RICHCARD-13 counts the undialed forces under Stone Burner', () => {
    const table = armed([], ['stone-burner']).faction('richese').at('battle');
    const { forecast } = table.seats.emperor.prompt('battle.plan');
    expect(sumOfTerms(sumIn(forecast, { leader: 'caid', dial: 2, weapon: 'stone-burner' }))).toBe(4);
  });

  it('changes nothing, and is not made for a bot', () => {
    const table = armed([], ['lasgun']).at('battle');
    const before = JSON.stringify(table.game);
    expect(table.seats.emperor.prompt('battle.plan').forecast).toBeDefined();
    expect(JSON.stringify(table.game)).toBe(before);
    expect(decisionFor(table.game, 'emperor').prompts[0].forecast).toBeUndefined();
  });
});
