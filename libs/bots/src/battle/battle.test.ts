import type { FactionId } from '@sietch/contracts';
import { scenario, type Holdings, type TestTable } from '@sietch/rules/testing';
import { botAnswers, botPlays, type Level } from '../testing/play';

const SEEDS = ['a', 'b', 'c', 'd', 'e'];

/** The bot, with 8 forces, attacks 6 in Carthag. */
const battle = (bot: FactionId, holdings: Holdings, foe: FactionId = 'guild', theirs: Holdings = {}) =>
  scenario({ factions: [bot, foe] })
    .faction(bot, holdings)
    .faction(foe, theirs)
    .forces('carthag', { [bot]: 8, [foe]: 6 });

function planOf(table: TestTable, faction: FactionId, level: Level = 'medium', seed = '') {
  while (!table.seats[faction].private.plan) botAnswers(table, faction, level, seed);
  return table.seats[faction].private.plan;
}

describe.each(['easy', 'medium'] as const)('Battle: %s', (level) => {
  it.each(SEEDS)('never carries a Shield with its own Lasgun, and keeps a force back (seed %s)', (seed) => {
    const plan = planOf(battle('emperor', { hand: ['lasgun', 'shield'] }).at('battle'), 'emperor', level, seed);
    expect([plan.weapon, plan.defense]).not.toEqual(['lasgun', 'shield']);
    expect(plan.dial).toBeLessThan(8);
  });

  it('asks Prescience for the weapon when it can stop either, and stops it', () => {
    const table = battle('atreides', { hand: ['shield', 'snooper'] }, 'guild', { hand: ['chaumas'] }).at('battle');
    expect(botAnswers(table, 'atreides', level).answer).toEqual({ action: 'weapon' });
    table.seats.guild.answers('atreides.prescienceAnswer', { answer: 'chaumas' });
    expect(planOf(table, 'atreides', level).defense).toBe('snooper');
  });

  it('bars the defense against its weapon with the Voice, and plays that weapon', () => {
    const table = battle('bene-gesserit', { hand: ['stunner'] }, 'guild', { hand: ['kulon', 'shield'] }).at('battle');
    expect(botAnswers(table, 'bene-gesserit', level).answer).toEqual({ action: 'must-not', cards: 'shield' });
    expect(planOf(table, 'bene-gesserit', level).weapon).toBe('stunner');
  });

  it('calls its traitor', () => {
    const table = battle('emperor', { traitors: ['staban-tuek'] }).at('battle');
    table.seats.guild.plans({ leader: 'staban-tuek', dial: 6 });
    botPlays(table, 'emperor', level);
    table.seats.guild.staysSilent();
    expect(table.forcesIn('carthag')).toEqual({ emperor: 8 });
  });

  it('keeps its weapon after a win, and not its worthless card', () => {
    const table = battle('emperor', { hand: ['stunner', 'kulon'] }).at('battle');
    table.fights({
      emperor: { leader: 'caid', dial: 5, weapon: 'stunner', defense: 'kulon' },
      guild: { leader: 'guild-rep' },
    });
    expect(botAnswers(table, 'emperor', level).answer).toEqual({ keep: ['stunner'] });
  });
});

describe('Battle: medium', () => {
  it('sheds a worthless card', () => {
    const { weapon, defense } = planOf(battle('emperor', { hand: ['kulon'] }).at('battle'), 'emperor');
    expect([weapon, defense]).toContain('kulon');
  });

  it('does not lead with a known traitor', () => {
    const table = battle('emperor', {})
      .edit((game) => game.public.factions.guild?.shownTraitors.push('hasimir-fenring'))
      .at('battle');
    expect(planOf(table, 'emperor').leader).toBe('captain-aramsham');
  });

  it('dials just enough against a plan that it has seen', () => {
    const table = scenario({ mode: 'advanced', factions: ['atreides', 'guild'] })
      .faction('atreides', { spice: 9, hand: ['karama'] })
      .faction('guild', { spice: 3 })
      .forces('carthag', { atreides: 8, guild: 6 })
      .at('battle');
    botAnswers(table, 'atreides');
    table.seats.guild.answers('atreides.prescienceAnswer', { answer: '3' });
    table.seats.guild.plans({ leader: 'staban-tuek', dial: 3, support: 3 });
    expect(table.logged('plan.foreseen')).toHaveLength(1);
    const { dial, leader } = botAnswers(table, 'atreides').answer;
    expect(leader).toMatch(/jessica|thufir/);
    expect(Number(dial)).toBe(3);
  });

  it('asks Truthtrance about the defense against its weapon, and picks the weapon by the answer', () => {
    const table = battle('emperor', { hand: ['truthtrance', 'stunner', 'chaumas'] }, 'guild', {
      hand: ['shield', 'kulon'],
    }).at('battle');
    botAnswers(table, 'emperor');
    expect(botAnswers(table, 'emperor').answer).toMatchObject({ first: 'kind', firstWhat: 'shield' });
    table.seats.guild.promises('yes');
    expect(planOf(table, 'emperor').weapon).toBe('chaumas');
  });

  it('brings its best leader back with the Ghola before it plans', () => {
    // With his traitor card in its own hand, he is safe to lead with.
    const holdings = { hand: ['tleilaxu-ghola'], dead: ['stilgar', 'chani', 'otheym'], traitors: ['stilgar'] };
    expect(planOf(battle('fremen', holdings).at('battle'), 'fremen').leader).toBe('stilgar');
  });

  it.each([
    ['chaumas', 'snooper'],
    ['stunner', 'shield'],
  ])('remembers a %s from two battles ago, and plays the %s', (weapon, defense) => {
    const table = scenario({ factions: ['guild', 'fremen', 'emperor'] })
      .faction('guild', { hand: [weapon] })
      .faction('emperor', { hand: ['shield', 'snooper'] })
      .forces('red-chasm', { guild: 4, fremen: 1 })
      .forces('tueks-sietch', { guild: 4, fremen: 1 })
      .forces('carthag', { guild: 6, emperor: 6 })
      .at('battle');
    table.seats.guild.answers('battle.choose', { battle: 'red-chasm:7/fremen' });
    table.fights({ guild: { leader: 'guild-rep', dial: 2, weapon }, fremen: { leader: 'jamis' } });
    table.seats.guild.answers('battle.keep', { keep: [weapon] });
    table.seats.guild.answers('battle.choose', { battle: 'tueks-sietch:5/fremen' });
    table.fights({ guild: { leader: 'soo-soo-sook', dial: 3 }, fremen: { leader: 'shadout-mapes' } });
    expect(planOf(table.playUntil('battle.plan'), 'emperor').defense).toBe(defense);
  });
});

describe('Battle: Richese weapons', () => {
  it.each(['easy', 'medium'] as const)('%s dials nothing beside its Stone Burner, with more forces', (level) => {
    const position = battle('emperor', { hand: ['stone-burner'], dead: ['hasimir-fenring'] }, 'richese');
    const { weapon, dial } = planOf(position.at('battle'), 'emperor', level);
    expect([weapon, dial]).toEqual(['stone-burner', 0]);
  });

  it.each([
    ['chaumas', 'mirror-weapon'],
    ['none', null],
  ])('medium plays Mirror Weapon only when it has a weapon to copy (%s)', (answer, weapon) => {
    const table = battle('atreides', { hand: ['mirror-weapon'] }, 'richese', { hand: ['chaumas'] }).at('battle');
    table.seats.atreides.chooses('atreides.prescience', 'weapon');
    table.seats.richese.answers('atreides.prescienceAnswer', { answer });
    expect(planOf(table, 'atreides').weapon).toBe(weapon);
  });
});
