import { scenario } from '../../../testing';

const SPEND = 'nexus-card.choam.spend';

const holding = (holder, holdings, factions) =>
  scenario({ modules: ['nexus-cards'], factions }).faction(holder, { nexusCard: 'choam', ...holdings });

describe('The CHOAM Nexus card: Betrayal', () => {
  const position = () => holding('guild').faction('choam', { hand: ['shield', 'kulon'] });

  it('NXCARD-17 CHOAM loses a random card, for no spice', () => {
    const { guild, choam } = position().at('shipment').seats;
    guild.chooses('nexus-card.choam.discard', 'play');

    expect([...choam.hand, guild.table.public.treachery.top].sort()).toEqual(['kulon', 'shield']);
    expect(choam.spice).toBe(0);
  });

  it('NXCARD-17 committed cards are safe', () => {
    const { guild, choam } = position().forces('carthag', { guild: 1, choam: 1 }).at('battle').seats;
    choam.plans({ leader: 'frankos-aru', weapon: 'kulon', defense: 'shield' });
    guild.chooses('nexus-card.choam.discard', 'play');

    expect(choam.hand).toEqual(['shield', 'kulon']);
    expect(guild.private.nexusCard).toBeUndefined();
  });
});

describe('The CHOAM Nexus card: Cunning', () => {
  const cunning = (power, factions = ['guild', 'choam']) => {
    const position = holding('choam', { hand: ['shield'] }, factions);
    return power ? position.orders('choam', `nexus-card.choam.${power}`, 'play') : position;
  };
  const spend = (table) => table.playUntil(SPEND).seats.choam.chooses(SPEND, 'discard', { card: 'shield' });

  it('NXCARD-18 any card serves as Baliset', () => {
    const table = cunning('baliset')
      .forces('polar-sink', { guild: 2 })
      .forces('arsunt:11', { choam: 1 })
      .at('shipment');
    table.seats.guild.skipsShipment().moves({ 'polar-sink:0': 2 }, 'arsunt:11');

    expect(spend(table).hand).toEqual([]);
    expect(table.seats.guild.destinations({ 'polar-sink:0': 2 })).not.toContain('arsunt:11');
  });

  it('NXCARD-18 as Jubba Cloak', () => {
    const table = cunning('jubbaCloak').forces('cielago-south:2', { choam: 3 }).at('storm');
    spend(table);

    expect(table.playUntil('bidding').forcesIn('cielago-south')).toEqual({ choam: 3 });
  });

  it('NXCARD-18 as La, La, La', () => {
    const table = cunning('laLaLa').faction('guild', { tanks: 1, spice: 2 }).at('revival');
    table.seats.guild.revives(1);
    spend(table);

    expect(table.seats.guild.revives(1).spice).toBe(0);
  });

  it('NXCARD-18 as Trip to Gamont', () => {
    const table = cunning('tripToGamont').forces('carthag', { guild: 1 }).at('mentat');
    spend(table).answers('choam.tripToGamont', { target: 'guild', forces: { 'carthag:11/normal': 1 } });

    expect(table.forcesIn('carthag')).toEqual({});
  });

  it('NXCARD-18 as Kull Wahad, even where that card is not in the deck', () => {
    const table = cunning('kullWahad')
      .faction('guild', { hand: ['karama'] })
      .at('bidding');
    table.seats.guild.chooses('bidding.bid', 'karama', { card: 'karama' });
    spend(table);

    expect(table.seats.guild.hand).toEqual(['karama']);
    expect(table.seats.guild.options('bidding.bid')).not.toContain('karama');
  });

  const mounting = (more = (s) => s) =>
    more(cunning(null, ['choam', 'guild']).forces('polar-sink', { choam: 1 }))
      .at('shipment')
      .seats.choam.skipsShipment()
      .chooses('move.group', 'nexus-kulon');

  it('NXCARD-18 as Kulon', () => {
    expect(spend(mounting().table).destinations({ 'polar-sink:0': 1 })).toContain('carthag:11');
  });

  it('NXCARD-18 if Karama cancels it, the treachery card stays', () => {
    const choam = mounting((s) =>
      s.faction('guild', { hand: ['karama'] }).orders('guild', 'nexus-card.choam.cunning', 'play'),
    );

    expect([choam.hand, choam.private.nexusCard]).toEqual([['shield'], undefined]);
    expect(choam.destinations({ 'polar-sink:0': 1 })).not.toContain('carthag:11');
  });
});

describe('The CHOAM Nexus card: Secret Ally', () => {
  it.each([
    [['shield', 'kulon', 'baliset'], ['shield', 'baliset'], 2],
    [['shield'], ['shield'], 0],
  ])('NXCARD-19 in Collection, %j becomes %j and %i spice', (hand, left, spice) => {
    const { guild } = holding('guild', { hand })
      .faction('emperor')
      .orders('guild', 'nexus-card.choam.sell', 'play')
      .only('collection').seats;

    expect(guild.private).toMatchObject({ hand: left, spice });
  });

  it.each([
    [3, [{ turn: 2, faction: 'emperor', cards: ['lasgun'] }]],
    [0, undefined],
  ])('NXCARD-20 only a winner sees a card that the loser did not play (dial %i)', (dial, audits) => {
    const table = holding('guild')
      .faction('emperor', { hand: ['shield', 'lasgun'] })
      .forces('carthag', { guild: 3, emperor: 3 })
      .orders('guild', 'nexus-card.choam.audit', 'play')
      .at('battle');
    table
      .fights({ guild: { leader: 'esmar-tuek', dial }, emperor: { leader: 'caid', dial: 1, defense: 'shield' } })
      .finishBattle();

    expect(table.seats.guild.private.audits).toEqual(audits);
  });
});
