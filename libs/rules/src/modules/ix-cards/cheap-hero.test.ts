import { scenario } from '../../testing';

const HERO = 'cheap-hero';
const ix = (setting = {}) => scenario({ modules: ['ix-cards'], ...setting });

describe('The Cheap Hero traitor', () => {
  it('IXCARD-18 is dealt with the other traitor cards, and can be kept', () => {
    const deals = [1, 2, 3, 4, 5].map((seed) => ix({ seed, factions: ['guild', 'emperor'] }).at('setup'));
    const seat = deals
      .flatMap(({ seats }) => [seats.guild, seats.emperor])
      .find((one) => one.private.dealtTraitors.includes(HERO));
    expect(seat.answers('setup.traitor', { traitor: HERO }).private.traitors).toEqual([HERO]);
  });

  it('IXCARD-18 beats any Cheap Hero, again and again, for no spice', () => {
    const table = ix()
      .faction('emperor', { traitors: [HERO] })
      .faction('guild', { hand: [HERO, HERO] })
      .forces('arsunt', { emperor: 1, guild: 5 })
      .forces('carthag', { emperor: 1, guild: 5 })
      .only('battle');
    for (const leader of ['caid', 'bashar'])
      table.fights({ emperor: { leader }, guild: { leader: HERO, dial: 5 } }, 'emperor');
    expect([table.tanks('guild').forces, table.tanks('emperor').forces, table.seats.emperor.spice]).toEqual([10, 0, 0]);
  });

  it('IXCARD-18 the Kwisatz Haderach blocks it', () => {
    const table = ix({ mode: 'advanced' })
      .faction('emperor', { traitors: [HERO] })
      .faction('atreides', { hand: [HERO] })
      .kwisatzHaderach()
      .forces('arsunt', { emperor: 1, atreides: 1 })
      .only('battle')
      .playUntil('battle.plan');
    table.seats.atreides.plans({ leader: HERO, companion: 'kwisatz-haderach' });
    expect(table.seats.emperor.plans({ leader: 'caid' }).asked).toBeUndefined();
  });

  it('IXCARD-18 Truthtrance can ask about it, and it is of no faction', () => {
    const answer = (clause) =>
      ix()
        .faction('guild', { hand: ['truthtrance'] })
        .faction('emperor', { traitors: [HERO] })
        .at('shipment')
        .seats.guild.asks('emperor', 'fact', clause)
        .table.logged('truthtrance.answered')[0].text;
    expect(answer(['traitor', HERO])).toMatch(/yes/i);
    expect(answer(['traitor-faction', 'guild'])).toMatch(/\bno\b/i);
  });

  it('IXCARD-19 as a Face Dancer it matches a winner who played a Cheap Hero', () => {
    const table = ix()
      .faction('guild', { hand: [HERO] })
      .faction('tleilaxu', { traitors: [HERO, 'caid', 'bashar'] })
      .forces('arsunt', { guild: 6, emperor: 1 })
      .only('battle')
      .fights({ guild: { leader: HERO, dial: 4 }, emperor: { leader: 'burseg' } });
    table.seats.tleilaxu.chooses('tleilaxu.faceDancer', 'reveal');
    expect([table.forcesIn('arsunt'), table.seats.tleilaxu.standing.shownTraitors]).toEqual([{}, [HERO]]);
  });
});
