import { occupants, standing } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from './testing/play';

const LEVELS = ['hard', 'brutal'] as const;
const SEEDS = ['a', 'b', 'c'];

const advanced = (factions, setting = {}) => scenario({ mode: 'advanced', factions, ...setting });

function turnOf(table, faction, level) {
  table.playUntil(() => table.seats[faction].asked === 'shipment.ship');
  return botPlays(table, faction, level);
}

function planOf(table, faction, level, seed) {
  table.playUntil('battle.plan');
  while (!table.seats[faction].private.plan) botAnswers(table, faction, level, seed);
  return table.seats[faction].private.plan;
}

function nexus(position) {
  return position
    .lastBlows('red-chasm', 'oh-gap')
    .spiceDeck('shai-hulud', 'south-mesa', 'hagga-basin')
    .at('spice-blow');
}

describe.each(LEVELS)('Named positions: %s', (level) => {
  it('takes a win: ships into an empty third stronghold', () => {
    const table = advanced(['atreides', 'harkonnen', 'emperor'])
      .faction('emperor', { spice: 6 })
      .forces('tueks-sietch', { emperor: 4 })
      .forces('habbanya-sietch', { emperor: 4 })
      .forces('arrakeen', { atreides: 10 })
      .forces('carthag', { harkonnen: 10 })
      .at('shipment');
    expect(turnOf(table, 'emperor', level).public.winners).toEqual(['emperor']);
  });

  it('takes a win: ships into one stronghold and flies to another', () => {
    const table = advanced(['atreides', 'emperor', 'harkonnen'])
      .faction('harkonnen', { spice: 4 })
      .forces('carthag', { harkonnen: 8 })
      .forces('arrakeen', { atreides: 12 })
      .forces('tueks-sietch', { emperor: 12 })
      .at('shipment');
    expect(turnOf(table, 'harkonnen', level).public.winners).toEqual(['harkonnen']);
  });

  it('blocks a win: attacks the weakest of three strongholds', () => {
    const table = advanced(['harkonnen', 'atreides', 'emperor'])
      .faction('emperor', { spice: 12 })
      .forces('arrakeen', { harkonnen: 9 })
      .forces('carthag', { harkonnen: 9 })
      .forces('sietch-tabr', { harkonnen: 2 })
      .forces('red-chasm', { emperor: 1 })
      .spice('red-chasm:7', 8)
      .at('shipment');
    expect(occupants(turnOf(table, 'emperor', level).public, 'sietch-tabr')).toContain('emperor');
  });

  it("blocks a win: as the Guild on the last turn, spoils the Fremen's ending", () => {
    const table = advanced(['fremen', 'guild'], { turn: 10 })
      .faction('guild', { spice: 3 })
      .forces('sietch-tabr', { fremen: 10 })
      .at('shipment');
    table.playUntil(() => !!table.seats.guild.asked);
    while (!table.public.result) {
      if (table.seats.guild.asked) botAnswers(table, 'guild', level);
      else table.playUntil(() => !!table.seats.guild.asked || !!table.public.result);
    }
    expect(table.public.winners).toEqual(['guild']);
  });

  it("leaves the storm's path", () => {
    const table = advanced(['emperor', 'atreides'], { storm: 1 })
      .forces('cielago-east:3', { emperor: 6 })
      .at('shipment');
    expect(turnOf(table, 'emperor', level).forcesIn('cielago-east')).toEqual({});
  });

  describe.each(SEEDS)('in battle (seed %s)', (seed) => {
    it.each([
      ['chaumas', 'snooper'],
      ['stunner', 'shield'],
    ])('defends against a known weapon: %s, seen in an earlier battle', (weapon, defense) => {
      const table = advanced(['guild', 'fremen', 'emperor'])
        .faction('guild', { spice: 8, hand: [weapon] })
        .faction('emperor', { spice: 8, hand: ['shield', 'snooper'] })
        .forces('red-chasm', { guild: 4, fremen: 1 })
        .forces('carthag', { guild: 6, emperor: 6 })
        .at('battle');
      table.seats.guild.answers('battle.choose', { battle: 'red-chasm:7/fremen' });
      table.fights({ guild: { leader: 'guild-rep', dial: 2, support: 2, weapon }, fremen: { leader: 'jamis' } });
      table.seats.guild.answers('battle.keep', { keep: [weapon] });
      expect(planOf(table, 'emperor', level, seed).defense).toBe(defense);
    });

    it('does not lead with a known traitor', () => {
      const table = advanced(['emperor', 'guild'])
        .faction('emperor', { spice: 8 })
        .faction('guild', { traitors: ['hasimir-fenring'] })
        .edit((game) => standing(game.public, 'guild').shownTraitors.push('hasimir-fenring'))
        .forces('carthag', { emperor: 6, guild: 6 })
        .at('battle');
      expect(planOf(table, 'emperor', level, seed).leader).not.toBe('hasimir-fenring');
    });

    it('dials no more than it must against an opponent who cannot win', () => {
      const table = advanced(['emperor', 'guild'])
        .faction('emperor', { spice: 10 })
        .faction('guild', { dead: ['staban-tuek', 'esmar-tuek', 'master-bewt', 'soo-soo-sook', 'guild-rep'] })
        .forces('carthag', { emperor: 10, guild: 1 })
        .at('battle');
      expect(planOf(table, 'emperor', level, seed).dial).toBe(0);
    });
  });

  it('accepts the alliance that holds four strongholds', () => {
    const table = nexus(
      advanced(['atreides', 'harkonnen', 'emperor', 'bene-gesserit'], { turn: 4 })
        .forces('arrakeen', { atreides: 8 })
        .forces('tueks-sietch', { atreides: 8 })
        .forces('sietch-tabr', { atreides: 4 })
        .forces('carthag', { harkonnen: 8 }),
    );
    table.seats.atreides.answers('nexus.negotiate', { action: 'offer', to: 'harkonnen' });
    expect(botAnswers(table, 'harkonnen', level).answer).toEqual({ action: 'accept:atreides' });
  });

  it('leaves an ally that keeps it from winning alone', () => {
    const table = nexus(
      advanced(['atreides', 'harkonnen', 'emperor'], { turn: 4 })
        .faction('harkonnen', { tanks: 18 })
        .allies('atreides', 'harkonnen')
        .forces('arrakeen', { atreides: 7 })
        .forces('carthag', { atreides: 7 })
        .forces('tueks-sietch', { atreides: 6 }),
    );
    expect(botAnswers(table, 'atreides', level).answer).toEqual({ action: 'leave' });
  });

  it('funds its ally from spice that it does not need', () => {
    const table = advanced(['guild', 'atreides', 'fremen'])
      .faction('guild', { spice: 30, hand: ['shield', 'snooper', 'stunner'] })
      .allies('guild', 'atreides')
      .at('bidding');
    botAnswers(table, 'guild', level);
    expect(table.seats.atreides.private.allowance.received).toBeGreaterThanOrEqual(10);
  });
});
