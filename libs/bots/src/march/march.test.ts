import { STRONGHOLDS } from '@sietch/catalog';
import { occupants } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

describe.each(['easy', 'medium'] as const)('Shipping and moving: %s', (level) => {
  it('takes an empty third stronghold, and wins', () => {
    const table = scenario({ factions: ['guild', 'atreides', 'emperor'] })
      .faction('emperor', { spice: 6 })
      .forces('tueks-sietch', { emperor: 4 })
      .forces('habbanya-sietch', { emperor: 4 })
      .at('shipment');
    table.playUntil(() => !!table.seats.emperor.asked);
    expect(botPlays(table, 'emperor', level).public.winners).toEqual(['emperor']);
  });

  it('contests a stronghold of a rival who is about to win', () => {
    const table = scenario({ factions: ['harkonnen', 'guild', 'emperor'] })
      .faction('emperor', { spice: 8 })
      .forces('arrakeen', { harkonnen: 8 })
      .forces('carthag', { harkonnen: 8 })
      .forces('sietch-tabr', { harkonnen: 3 })
      .at('shipment');
    table.playUntil(() => !!table.seats.emperor.asked);
    botPlays(table, 'emperor', level);
    expect(occupants(table.public, 'sietch-tabr')).toContain('emperor');
  });

  it('sends a few forces from its city to the spice, and keeps the city', () => {
    const table = scenario({ factions: ['atreides', 'guild'] })
      .forces('arrakeen', { atreides: 10 })
      .forces('carthag', { guild: 10 })
      .forces('tueks-sietch', { guild: 10 })
      .spice('oh-gap:10', 12)
      .at('shipment');
    botPlays(table, 'atreides', level);
    expect(table.forcesIn('oh-gap:10').atreides).toBeGreaterThanOrEqual(3);
    expect(table.forcesIn('arrakeen').atreides).toBeGreaterThanOrEqual(3);
  });

  it("leaves the storm's path", () => {
    const table = scenario({ factions: ['emperor', 'atreides'], storm: 1 })
      .forces('cielago-east:3', { emperor: 6 })
      .at('shipment');
    botPlays(table, 'emperor', level);
    expect(table.forcesIn('false-wall-south')).toEqual({ emperor: 6 });
  });

  it('leaves a territory that it shares with its ally, when it is the later of the two', () => {
    const table = scenario({ factions: ['atreides', 'emperor', 'guild'] })
      .allies('atreides', 'emperor')
      .forces('tueks-sietch', { atreides: 2, emperor: 7 })
      .at('shipment');
    table.seats.atreides.endsTurn();
    botPlays(table, 'emperor', level);
    expect(table.tanks('emperor').forces).toBe(0);
    expect(table.forcesIn('tueks-sietch')).toEqual({ atreides: 2 });
  });

  it('rides a worm into an empty stronghold', () => {
    const table = scenario({ factions: ['fremen', 'guild'] })
      .forces('red-chasm', { fremen: 6 })
      .lastBlows('red-chasm')
      .spiceDeck('shai-hulud', 'oh-gap')
      .at('spice-blow');
    expect(botAnswers(table, 'fremen', level).answer).toMatchObject({
      action: 'ride',
      to: expect.stringMatching(/arrakeen|carthag|sietch/),
    });
  });
});

describe('Shipping and moving: medium', () => {
  it('wins by shipping into one stronghold and moving into another', () => {
    const table = scenario({ factions: ['guild', 'emperor', 'harkonnen'] })
      .faction('harkonnen', { spice: 2 })
      .forces('carthag', { harkonnen: 6 })
      .spice('broken-land:12', 8)
      .at('shipment');
    table.playUntil(() => !!table.seats.harkonnen.asked);
    expect(botPlays(table, 'harkonnen').public.winners).toEqual(['harkonnen']);
  });

  it('plays Hajr for the second move that wins', () => {
    const table = scenario({ factions: ['guild', 'emperor', 'harkonnen'] })
      .faction('harkonnen', { hand: ['hajr'] })
      .forces('carthag', { harkonnen: 9 })
      .at('shipment');
    table.playUntil(() => !!table.seats.harkonnen.asked);
    expect(botPlays(table, 'harkonnen').public.winners).toEqual(['harkonnen']);
  });

  it('ships across the planet as the Guild, to where it meant to', () => {
    const table = scenario({ factions: ['guild', 'atreides'] })
      .faction('guild', { spice: 4, tanks: 12 })
      .forces('cielago-south:2', { guild: 8 })
      .at('shipment');
    expect(botAnswers(table, 'guild').answer.action).toBe('across');
    expect(botAnswers(table, 'guild').answer.to).toMatch(/arrakeen|carthag/);
  });

  it('spoils the Fremen ending on the last turn, as the Guild', () => {
    const table = scenario({ factions: ['fremen', 'atreides', 'guild'], turn: 10 })
      .faction('guild', { spice: 1 })
      .forces('sietch-tabr', { fremen: 10 })
      .at('shipment');
    table.playUntil(() => !!table.seats.guild.asked);
    expect(botPlays(table, 'guild').public.winners).toEqual(['guild']);
  });

  it('keeps a promise to move that it has made', () => {
    const table = scenario({ factions: ['atreides', 'guild'] })
      .faction('guild', { hand: ['truthtrance'] })
      .forces('arrakeen', { atreides: 10 })
      .at('shipment');
    table.seats.guild.asks('atreides', 'move', ['arrival', 4, 'oh-gap']);
    table.seats.atreides.promises('yes');
    botPlays(table, 'atreides');
    expect(table.forcesIn('oh-gap').atreides).toBe(4);
  });

  it('promises the shipment that it means to make and no other, and still stops a win', () => {
    const position = () =>
      scenario({ factions: ['harkonnen', 'emperor'] })
        .faction('harkonnen', { hand: ['truthtrance'] })
        .faction('emperor', { spice: 8 })
        .forces('arrakeen', { harkonnen: 6 })
        .forces('carthag', { harkonnen: 7 })
        .forces('tueks-sietch', { harkonnen: 6 })
        .forces('sietch-tabr', { harkonnen: 1 })
        .at('shipment');
    const promised = STRONGHOLDS.filter((id) => {
      const table = position();
      table.seats.harkonnen.endsTurn().asks('emperor', 'shipment', ['arrival', 1, id]);
      return botAnswers(table, 'emperor').answer.action === 'yes';
    });
    const table = position();
    table.seats.harkonnen.endsTurn();
    expect(botAnswers(table, 'emperor').answer.to).toMatch(promised[0]);
    expect(promised).toHaveLength(1);
    botPlays(table, 'emperor');
    expect(occupants(table.public, 'sietch-tabr')).toContain('emperor');
  });
});

it.each([
  ['stilgar', 'carthag'],
  ['thufir-hawat', 'arrakeen'],
])('Medium attacks where its traitor %s may lead the defense', (traitor, city) => {
  const table = scenario({ factions: ['emperor', 'fremen', 'atreides', 'guild'] })
    .faction('emperor', { spice: 8, traitors: [traitor] })
    .forces('arrakeen', { atreides: 3 })
    .forces('carthag', { fremen: 3 })
    .forces('sietch-tabr', { fremen: 12 })
    .forces('habbanya-sietch', { atreides: 12 })
    .forces('tueks-sietch', { guild: 10 })
    .at('shipment');
  expect(botAnswers(table, 'emperor').answer.to).toContain(city);
});
