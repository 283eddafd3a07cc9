import { scenario } from '../../../testing';

const PROMOTE = 'nexus-card.emperor.sardaukar';

const holding = (holder, holdings, setting) =>
  scenario({ modules: ['nexus-cards'], mode: 'advanced', ...setting }).faction(holder, {
    nexusCard: 'emperor',
    ...holdings,
  });

const sold = (table) => table.playUntil(() => table.logged('auction.won').length > 0);

describe('The Emperor Nexus card at auction', () => {
  it.each([
    [9, 3, 10],
    [2, 0, 6],
  ])(
    'NXCARD-24 an Emperor with %i pays the bank for a bid of 6: he keeps %i, and his ally %i',
    (spice, left, allys) => {
      const table = holding('fremen', {}, { factions: ['guild', 'emperor', 'fremen'] })
        .allies('guild', 'emperor')
        .faction('guild', { spice: 10 })
        .faction('emperor', { spice })
        .orders('fremen', 'nexus-card.emperor.bill', 'play')
        .at('bidding');
      const { guild, emperor } = table.seats;
      sold(guild.bids(6).table);

      expect([emperor.spice, guild.spice, guild.hand.length]).toEqual([left, allys, 1]);
      expect(table.logged('bid.taken')[0].audience).toEqual(['emperor', 'guild']);
    },
  );

  const waiving = (holdings) =>
    holding('guild', holdings).faction('fremen').orders('guild', 'nexus-card.emperor.waive', 'play').at('bidding').seats
      .guild;

  it('NXCARD-27 a Secret Ally that could pay pays nothing', () => {
    const guild = waiving({ spice: 6 });
    sold(guild.bids(6).table);

    expect([guild.spice, guild.hand.length, guild.private.nexusCard]).toEqual([6, 1, undefined]);
  });

  it('NXCARD-27 it does not serve a bid that only Karama backs', () => {
    const guild = waiving({ spice: 2, hand: ['karama'] });
    sold(guild.chooses('bidding.bid', 'bid-karama', { amount: 6, card: 'karama' }).table);

    expect([guild.table.public.treachery.top, guild.private.nexusCard]).toEqual(['karama', 'emperor']);
  });
});

describe('The Emperor Nexus card in battle', () => {
  const battle = (position, forces) =>
    position.faction('emperor', { spice: 9 }).forces('carthag', { emperor: forces, guild: 1 }).at('battle');

  it('NXCARD-25 Betrayal makes Sardaukar ordinary', () => {
    const { emperor } = battle(holding('guild').orders('guild', 'nexus-card.emperor.humble', 'play'), [0, 2]).seats;

    expect(() => emperor.plans({ leader: 'caid', dial: 4, support: 2 })).toThrow();
    expect(() => emperor.plans({ leader: 'caid', dial: 2, support: 2 })).not.toThrow();
  });

  it('NXCARD-10 NXCARD-25 the Betrayal is kept once a Karama has made Sardaukar ordinary', () => {
    const position = holding('guild', { hand: ['karama'] })
      .orders('guild', 'emperor.sardaukar', 'play')
      .orders('guild', 'nexus-card.emperor.humble', 'play');

    expect(battle(position, [0, 2]).seats.guild.private).toMatchObject({ hand: [], nexusCard: 'emperor' });
  });

  it('NXCARD-25 NXCARD-26 neither use is spent against the Fremen, to whom Sardaukar are ordinary', () => {
    const against = (position, emperor) =>
      position.faction('emperor', { spice: 9 }).forces('carthag', { emperor, fremen: 1 }).at('battle').seats;
    const { fremen } = against(holding('fremen').orders('fremen', 'nexus-card.emperor.humble', 'play'), [0, 2]);

    expect(fremen.private.nexusCard).toBe('emperor');
    expect(against(holding('emperor'), 7).emperor.can(PROMOTE)).toBe(false);
  });

  it('NXCARD-26 Cunning has five forces fight as Sardaukar, and die as ordinary forces', () => {
    const table = battle(holding('emperor'), 7);
    const { emperor } = table.seats;
    emperor.chooses(PROMOTE, 'play');

    expect(() => emperor.plans({ leader: 'caid', dial: 14, support: 7 })).toThrow();
    table.fights({ emperor: { leader: 'caid', dial: 12, support: 7 }, guild: { leader: 'esmar-tuek' } }).finishBattle();
    expect(emperor.standing.tanks).toEqual({ normal: 7, elite: 0 });
  });

  it('NXCARD-26 not beside real Sardaukar, nor once the plan is sealed', () => {
    expect(battle(holding('emperor'), [3, 1]).seats.emperor.can(PROMOTE)).toBe(false);
    expect(battle(holding('emperor'), 3).seats.emperor.plans({ leader: 'caid' }).can(PROMOTE)).toBe(false);
  });
});

describe('The Emperor Nexus card in Revival', () => {
  const extra = (seat, forces) => seat.chooses('revival.revive', 'nexus-emperor', { forces });

  it('NXCARD-28 three more forces come back free, with one Fedaykin at most', () => {
    const { fremen } = holding('fremen', { tanks: [6, 2] })
      .faction('guild')
      .at('revival').seats;
    fremen.revives([2, 1]);

    expect(() => extra(fremen, { 'tanks/elite': 1 })).toThrow();
    expect(extra(fremen, { 'tanks/normal': 3 }).standing.tanks).toEqual({ normal: 1, elite: 1 });
  });

  it('NXCARD-28 a ban on free revival blocks it', () => {
    const { guild } = holding('guild', { tanks: 5, spice: 2 })
      .faction('choam', { hand: ['la-la-la'] })
      .orders('choam', 'choam.laLaLa', 'play')
      .at('revival').seats;

    expect(guild.options('revival.revive')).toContain('nexus-emperor');
    expect(guild.revives(1).options('revival.revive')).not.toContain('nexus-emperor');
  });
});
