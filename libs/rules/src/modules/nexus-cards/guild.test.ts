import { FACTION_IDS } from '@sietch/contracts';
import { scenario } from '../../testing';

const SHIP = 'shipment.ship';
const position = (...modules) => scenario({ modules: ['nexus-cards', ...modules] });

describe('Guild Nexus card', () => {
  const betrayed = (...modules) =>
    position(...modules)
      .faction('atreides', { spice: 10, hand: ['karama'] })
      .faction('emperor', { spice: 4, nexusCard: 'guild' })
      .faction('guild')
      .orders('emperor', 'nexus-card.guild.fare', 'play');
  const purses = ({ seats }) => [seats.atreides.spice, seats.emperor.spice, seats.guild.spice];

  it("NXCARD-29 takes the whole of a payment in the Guild's place", () => {
    expect(purses(betrayed().at('shipment').seats.atreides.ships(6, 'arrakeen:10').table)).toEqual([4, 10, 0]);
  });

  it("NXCARD-29 takes it in the bank's place after a Karama", () => {
    const table = betrayed().orders('atreides', 'karama.shipment', 'play').at('shipment');

    expect(purses(table.seats.atreides.ships(6, 'arrakeen:10').table)).toEqual([7, 7, 0]);
  });

  it('NXCARD-29 takes it whole while Junction is low', () => {
    const table = betrayed('homeworlds').faction('guild', { tanks: 18 }).at('shipment');

    expect(purses(table.seats.atreides.ships(6, 'arrakeen:10').table)).toEqual([4, 10, 0]);
  });

  it('NXCARD-29 takes back its own payment, which it must first afford', () => {
    const { atreides, emperor } = betrayed().at('shipment').seats;
    atreides.endsTurn();

    expect(() => emperor.ships(5, 'carthag:11')).toThrow();
    expect(purses(emperor.ships(4, 'carthag:11').table)).toEqual([10, 4, 0]);
  });

  const twice = () => {
    const table = position()
      .faction('guild', { spice: 10, hand: ['hajr'], nexusCard: 'guild' })
      .faction('emperor')
      .orders('guild', 'nexus-card.guild.secondShipment', 'play')
      .at('shipment');
    return table.seats.guild.ships(4, 'arrakeen:10').moves({ 'arrakeen:10': 2 }, 'carthag:11');
  };

  it('NXCARD-30 ships again after the move, at the usual price, and no move follows', () => {
    const guild = twice();
    expect(guild.options(SHIP)).toEqual(expect.arrayContaining(['across', 'home']));

    expect(guild.ships(4, 'tueks-sietch:5').spice).toBe(6);
    expect(guild.table.public.waitingFor).toEqual(['emperor']);
  });

  it('NXCARD-30 gives no move to a Guild that had nothing to move before its second shipment', () => {
    const { guild } = position()
      .faction('guild', { spice: 10, nexusCard: 'guild' })
      .faction('emperor')
      .orders('guild', 'nexus-card.guild.secondShipment', 'play')
      .at('shipment').seats;
    guild.chooses(SHIP, 'skip').ships(4, 'tueks-sietch:5');

    expect(guild.table.public.waitingFor).toEqual(['emperor']);
  });

  it('NXCARD-30 ORDER-4 is kept by a Guild that cannot pay for a second shipment', () => {
    const { guild } = position()
      .faction('guild', { spice: 2, nexusCard: 'guild' })
      .faction('emperor')
      .orders('guild', 'nexus-card.guild.secondShipment', 'play')
      .at('shipment').seats;

    expect(guild.ships(4, 'arrakeen:10').chooses('move.group', 'skip').private.nexusCard).toBe('guild');
  });

  it.each([
    ['guild', 'atreides', { spice: 0 }],
    ['guild', 'fremen', { spice: 0 }],
    ['richese', 'atreides', { spice: 0 }],
    ['richese', 'atreides', { spice: 5, tanks: 20 }],
  ])('NXCARD-31 NXCARD-45 the %s card is not offered to %s with %j, as it could ship nothing', (card, holder, has) => {
    const { seats } = position()
      .faction(holder, { ...has, nexusCard: card })
      .faction('emperor')
      .at('shipment');

    expect(seats[holder].options(SHIP)).not.toContain(`nexus-card:${card}`);
  });

  it('NXCARD-30 leaves one move to Hajr', () => {
    const guild = twice().orders('hajr', 'play').ships(4, 'tueks-sietch:5');
    guild.moves({ 'tueks-sietch:5': 4 }, 'south-mesa:5');

    expect(guild.table.public.waitingFor).toEqual(['emperor']);
  });

  it('NXCARD-30 TRUTH-5 is free of a promise that the first shipment has kept', () => {
    const { guild, emperor } = position()
      .faction('guild', { spice: 10, nexusCard: 'guild' })
      .faction('emperor', { hand: ['truthtrance'] })
      .orders('guild', 'nexus-card.guild.secondShipment', 'play')
      .at('shipment').seats;
    emperor.asks('guild', 'shipment', ['arrival', 2, 'arrakeen']);
    guild.promises('yes').ships(2, 'arrakeen:10').chooses('move.group', 'skip');

    expect(guild.ships(2, 'carthag:11').table.forcesIn('carthag')).toEqual({ guild: 2 });
  });

  const onGuildTerms = (holder) =>
    position()
      .faction(holder, { spice: 10, nexusCard: 'guild' })
      .faction('emperor')
      .forces('arrakeen', { [holder]: 5 })
      .at('shipment')
      .seats[holder].chooses(SHIP, 'nexus-card:guild');
  const garrison = { from: 'arrakeen', forces: { 'arrakeen:10/normal': 5 } };

  it('NXCARD-31 ships from reserves, across the planet or back, at half price rounded up', () => {
    expect(onGuildTerms('atreides').ships(3, 'carthag:11').spice).toBe(8);
    expect(
      onGuildTerms('atreides')
        .chooses(SHIP, 'across', garrison)
        .chooses('shipment.landing', 'ship', { to: 'oh-gap:10' }).spice,
    ).toBe(5);
    expect(onGuildTerms('atreides').chooses(SHIP, 'home', garrison).spice).toBe(7);
  });

  it.each(FACTION_IDS.filter((id) => id !== 'guild'))(
    'NXCARD-31 takes %s back to reserves in the Advanced game, beside every other faction',
    (holder) => {
      for (const other of FACTION_IDS.filter((id) => id !== 'guild' && id !== holder)) {
        const table = scenario({ mode: 'advanced', modules: ['nexus-cards', 'tech-tokens'], factions: [holder, other] })
          .faction(holder, { spice: 10, nexusCard: 'guild' })
          .forces('arrakeen', { [holder]: 5 })
          .at('shipment');
        table.playUntil(() => table.seats[holder].asked === SHIP);
        table.seats[holder].chooses(SHIP, 'nexus-card:guild').chooses(SHIP, 'home', garrison);
        expect(table.forcesIn('arrakeen')).toEqual({});
      }
    },
  );

  it('NXCARD-31 takes Fremen beyond their range, and holds for one turn', () => {
    const fremen = onGuildTerms('fremen').ships(4, 'tueks-sietch:5');
    expect(fremen.spice).toBe(8);

    fremen.table.playUntil(() => fremen.table.public.turn === 3 && fremen.asked === SHIP);
    expect(fremen.options(SHIP)).toEqual(['desert/free', 'skip']);
  });
});
