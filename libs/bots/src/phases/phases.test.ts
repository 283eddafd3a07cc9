import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

describe('Bidding', () => {
  const auction = (card: 'lasgun' | 'kulon') =>
    scenario({ factions: ['atreides', 'guild'] })
      .faction('atreides', { spice: 10 })
      .faction('guild', { spice: 20 })
      .treacheryDeck(card)
      .at('bidding');

  it('the Atreides bid on a weapon, and pass on a worthless card', () => {
    expect(botAnswers(auction('lasgun'), 'atreides').answer.action).toBe('bid');
    expect(botAnswers(auction('kulon'), 'atreides').answer.action).toBe('pass');
  });

  it('stops before it has nothing left to ship with', () => {
    const table = auction('lasgun');
    table.seats.atreides.bids(1);
    table.seats.guild.bids(8);
    expect(botAnswers(table, 'atreides').answer.action).toBe('pass');
  });

  it.each([
    [14, 'pass'],
    [24, 'bid'],
  ])('with %i spice, answers a bid of 12 with a %s', (spice, action) => {
    const table = scenario({ factions: ['atreides', 'guild'] })
      .faction('atreides', { spice: 20 })
      .faction('guild', { spice })
      .at('bidding');
    table.seats.atreides.bids(12);
    expect(botAnswers(table, 'guild').answer.action).toBe(action);
  });

  it('funds a poor ally, once, and does not outbid it', () => {
    const table = scenario({ factions: ['fremen', 'guild', 'emperor'] })
      .allies('fremen', 'guild')
      .faction('fremen', { spice: 1 })
      .faction('guild', { spice: 20 })
      .at('bidding');
    table.seats.fremen.bids(1);
    botAnswers(table, 'guild');
    expect(table.seats.fremen.private.allowance.received).toBe(12);
    expect(botAnswers(table, 'guild').answer.action).toBe('pass');
  });
});

describe('Revival', () => {
  it.each([
    [0, 1],
    [25, 3],
  ])('with %i spice it revives %i', (spice, revived) => {
    const table = scenario({ factions: ['emperor', 'guild'] })
      .faction('emperor', { spice, tanks: 12 })
      .at('revival');
    expect(botPlays(table, 'emperor').tanks('emperor').forces).toBe(12 - revived);
  });

  it('buys its best leader back when it has none', () => {
    const table = scenario({ factions: ['fremen', 'guild'] })
      .faction('fremen', { spice: 6, dead: ['stilgar', 'chani', 'otheym', 'shadout-mapes', 'jamis'] })
      .at('revival');
    expect(botAnswers(table, 'fremen').answer).toEqual({ action: 'leader', leader: 'chani' });
  });
});

describe('The Nexus', () => {
  const nexus = () =>
    scenario({ factions: ['atreides', 'harkonnen', 'emperor', 'fremen'] })
      .faction('fremen', { tanks: 18, dead: ['stilgar', 'chani', 'otheym'] })
      .forces('arrakeen', { atreides: 5 })
      .forces('sietch-tabr', { atreides: 5 })
      .forces('carthag', { harkonnen: 5 })
      .forces('tueks-sietch', { harkonnen: 5 })
      .spiceDeck('shai-hulud', 'oh-gap');

  it('offers an alliance to the strongest partner, who accepts', () => {
    const table = nexus().at('spice-blow');
    botAnswers(table, 'atreides');
    botAnswers(table, 'harkonnen');
    expect(table.seats.atreides.standing.ally).toBe('harkonnen');
  });

  it.each([
    ['early, while nobody else has allied', 2, 'refuse:harkonnen'],
    ['late', 7, 'accept:harkonnen'],
  ])('answers an equal who brings no win %s', (_, turn, action) => {
    const table = scenario({ factions: ['atreides', 'harkonnen', 'emperor', 'fremen'], turn })
      .forces('arrakeen', { atreides: 5 })
      .forces('carthag', { harkonnen: 5 })
      .spiceDeck('shai-hulud', 'oh-gap')
      .at('spice-blow');
    table.seats.harkonnen.offersAllianceTo('atreides');
    expect(botAnswers(table, 'atreides').answer.action).toBe(action);
  });

  it('refuses a partner who brings nothing', () => {
    const table = nexus().at('spice-blow');
    table.seats.fremen.offersAllianceTo('atreides');
    expect(botAnswers(table, 'atreides').answer.action).toBe('refuse:fremen');
  });

  it('leaves a ruined ally, and stays with a sound one', () => {
    expect(botAnswers(nexus().allies('atreides', 'fremen').at('spice-blow'), 'atreides').answer.action).toBe('leave');
    expect(botAnswers(nexus().allies('atreides', 'harkonnen').at('spice-blow'), 'atreides').answer.action).toBe('done');
  });
});

describe('A lopsided alliance', () => {
  it.each([
    ['medium', 'leave'],
    ['easy', 'done'],
  ])('with nobody else to turn to, %s answers "%s"', (level, action) => {
    const table = scenario({ factions: ['atreides', 'fremen', 'harkonnen', 'emperor'] })
      .allies('atreides', 'fremen')
      .allies('harkonnen', 'emperor')
      .faction('fremen', { tanks: 14 })
      .forces('arrakeen', { atreides: 5 })
      .spiceDeck('shai-hulud', 'oh-gap')
      .at('spice-blow');
    expect(botAnswers(table, 'atreides', level).answer.action).toBe(action);
    if (action === 'leave') expect(botAnswers(table, 'atreides', level).answer.action).toBe('done');
  });
});

describe('The storm', () => {
  it('dials low to spare its own forces, and high to reach an enemy', () => {
    const storm = (faction: 'atreides' | 'guild') =>
      scenario({ factions: ['atreides', 'guild'], storm: 1 })
        .forces('pasty-mesa:5', { guild: 1 })
        .forces('the-minor-erg:6', { [faction]: 5 })
        .at('storm');
    expect(botAnswers(storm('atreides'), 'atreides').answer).toEqual({ dial: 1 });
    expect(botAnswers(storm('guild'), 'atreides').answer).toEqual({ dial: 3 });
  });
});
