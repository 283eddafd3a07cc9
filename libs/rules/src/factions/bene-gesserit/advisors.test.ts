import type { FactionId } from '@sietch/contracts';
import { scenario, type Setting } from '../../testing';

const BG = 'bene-gesserit';

/** The Bene Gesserit act first. */
const advanced = (setting: Setting = {}) =>
  scenario({ mode: 'advanced', factions: [BG, 'emperor', 'harkonnen'], ...setting }).faction(BG, { spice: 10 });

const atOwnTurn = (position: ReturnType<typeof advanced>) => position.at('shipment').playUntil('shipment.ship');

describe('Advisors: what they do not do', () => {
  it('BG-11 they never battle, collect or earn income', () => {
    const table = advanced()
      .advisors('carthag', 2)
      .advisors('red-chasm', 2)
      .forces('carthag', { harkonnen: 1 })
      .forces('red-chasm', { emperor: 1 })
      .spice('red-chasm', 8)
      .at('battle');

    expect(table.logged('battle.began')).toEqual([]);
    expect(table.seats.beneGesserit.spice).toBe(10);
    expect(table.public.spice['red-chasm:7']).toBe(8 - 2);
  });

  it('BG-11 in a city they give neither ornithopters nor the higher collection rate', () => {
    const position = advanced()
      .advisors('carthag', 1)
      .forces('carthag', { harkonnen: 1 })
      .forces('red-chasm', { [BG]: 1 })
      .spice('red-chasm', 8);
    const { beneGesserit } = atOwnTurn(position).seats;

    expect(beneGesserit.skipsShipment().destinations({ 'red-chasm:7': 1 })).not.toContain('tueks-sietch:5');
    expect(position.at('collection').seats.beneGesserit.spice).toBe(10 + 2);
  });

  it('BG-11 they do not fill a stronghold', () => {
    const table = advanced({ factions: ['emperor', BG, 'harkonnen'] })
      .faction('emperor', { spice: 1 })
      .advisors('carthag', 1)
      .forces('carthag', { harkonnen: 1 });

    const played = atOwnTurn(table);
    played.seats.emperor.ships(1, 'carthag:11');

    expect(played.forcesIn('carthag')).toEqual({ emperor: 1, [BG]: 1, harkonnen: 1 });
  });

  it('BG-11 they contest no stronghold', () => {
    const table = advanced()
      .forces('arrakeen', { harkonnen: 1 })
      .forces('carthag', { harkonnen: 1 })
      .forces('sietch-tabr', { harkonnen: 1 })
      .advisors('carthag', 5)
      .at('mentat');

    expect(table.public.winners).toEqual(['harkonnen']);
  });
});

describe('Advisors: what they share with any force', () => {
  it('BG-12 the storm and worms kill them', () => {
    const table = advanced()
      .advisors('cielago-south:2', 2)
      .forces('cielago-south:2', { emperor: 1 })
      .advisors('red-chasm', 3)
      .forces('red-chasm', { emperor: 1 })
      .lastBlows('red-chasm')
      .spiceDeck('shai-hulud', 'oh-gap', 'south-mesa')
      .at('storm')
      .playUntil('bidding');

    expect(table.tanks(BG).forces).toBe(2 + 3);
    expect(table.seats.beneGesserit.standing.advisors).toEqual([]);
  });

  it('BG-12 an explosion kills them', () => {
    const table = advanced()
      .faction('emperor', { hand: ['lasgun', 'shield'] })
      .forces('carthag', { emperor: 1, harkonnen: 1 })
      .advisors('carthag', 2)
      .at('battle');

    table.seats.emperor.plans({ leader: 'caid', weapon: 'lasgun', defense: 'shield' });
    table.finishBattle();

    expect(table.tanks(BG).forces).toBe(2);
  });

  it('BG-12 they cannot move in with their ally, nor the ally with them', () => {
    const { beneGesserit, emperor } = atOwnTurn(
      advanced()
        .allies(BG, 'emperor')
        .advisors('red-chasm', 1)
        .forces('red-chasm', { harkonnen: 1 })
        .forces('south-mesa:6', { emperor: 1 }),
    ).seats;

    expect(beneGesserit.skipsShipment().destinations({ 'red-chasm:7': 1 })).not.toContain('south-mesa:6');
    beneGesserit.endsTurn();
    expect(emperor.skipsShipment().destinations({ 'south-mesa:6': 1 })).not.toContain('red-chasm:7');
  });

  it.each([
    { factions: [BG, 'emperor', 'harkonnen'], left: { [BG]: 2 } },
    { factions: ['emperor', BG, 'harkonnen'], left: { emperor: 1 } },
  ] as { factions: FactionId[]; left: object }[])(
    'BG-12 of allies that stay together, the later loses its forces: $factions',
    ({ factions, left }) => {
      const table = advanced({ factions })
        .allies(BG, 'emperor')
        .advisors('carthag', 2)
        .forces('carthag', { emperor: 1 });

      expect(table.at('shipment').playUntil('storm').forcesIn('carthag')).toEqual(left);
    },
  );
});

describe('Advisors: arriving', () => {
  it('BG-18 their own shipment arrives as fighters, and moving fighters stay fighters', () => {
    const { beneGesserit } = atOwnTurn(
      advanced().forces('carthag', { harkonnen: 1 }).forces('tsimpo:11', { emperor: 1 }),
    ).seats;

    beneGesserit.ships(2, 'carthag:11').moves({ 'carthag:11': 1 }, 'tsimpo:11');

    expect(beneGesserit.standing.advisors).toEqual([]);
  });

  it('BG-10 BG-11 BG-18 shipped or moved, forces that join advisors are advisors, even in a full stronghold', () => {
    const table = atOwnTurn(
      advanced()
        .forces('carthag', { harkonnen: 1, emperor: 1 })
        .advisors('carthag', 1)
        .forces('tsimpo:11', { [BG]: 4 }),
    );

    table.seats.beneGesserit.ships(2, 'carthag:11').moves({ 'tsimpo:11': 4 }, 'carthag:11');

    expect(table.forcesIn('carthag')[BG]).toBe(1 + 2 + 4);
    expect(table.public.factions[BG]?.advisors).toEqual(['carthag']);
  });

  it('BG-18 advisors that join fighters are fighters', () => {
    const { beneGesserit } = atOwnTurn(
      advanced()
        .forces('carthag', { harkonnen: 1, [BG]: 1 })
        .forces('tsimpo:11', { emperor: 1 })
        .advisors('tsimpo:11', 2),
    ).seats;

    beneGesserit.skipsShipment().moves({ 'tsimpo:11': 1 }, 'carthag:11');

    expect(beneGesserit.standing.advisors).toEqual(['tsimpo']);
  });

  it("BG-18 GUILD-6 advisors that cross-ship as the Guild's ally arrive as fighters, like any shipment", () => {
    const { beneGesserit, guild } = advanced({ factions: [BG, 'guild', 'harkonnen'] })
      .allies(BG, 'guild')
      .forces('carthag', { harkonnen: 1 })
      .forces('arrakeen', { harkonnen: 1 })
      .advisors('carthag', 3)
      .at('shipment')
      .playUntil('guild.timing').seats;

    guild.chooses('guild.timing', 'wait');
    beneGesserit
      .chooses('shipment.ship', 'across', { from: 'carthag', forces: { 'carthag:11/normal': 2 } })
      .chooses('shipment.landing', 'ship', { to: 'arrakeen:10' })
      .pays();

    expect(beneGesserit.standing.advisors).toEqual(['carthag']);
    expect(beneGesserit.asked).toBe('move.group');
  });

  it('BG-10 forces in the Polar Sink are always fighters', () => {
    const { beneGesserit } = atOwnTurn(
      advanced().forces('polar-sink', { emperor: 1 }).forces('arsunt:11', { emperor: 1 }).advisors('arsunt:11', 1),
    ).seats;

    beneGesserit.skipsShipment().moves({ 'arsunt:11': 1 }, 'polar-sink:0');

    expect(beneGesserit.standing.advisors).toEqual([]);
    expect(beneGesserit.asked).toBeUndefined();
  });

  it('BG-19 advisors move one territory even with ornithopters, and may enter a full stronghold', () => {
    const { beneGesserit } = atOwnTurn(
      advanced()
        .forces('arrakeen', { [BG]: 1 })
        .forces('sietch-tabr', { emperor: 1, harkonnen: 1 })
        .forces('rock-outcroppings:14', { emperor: 1 })
        .advisors('rock-outcroppings:14', 1),
    ).seats;

    const places = beneGesserit.skipsShipment().destinations({ 'rock-outcroppings:14': 1 });

    expect(new Set(places.map((id) => id.split(':')[0]))).toEqual(
      new Set(['rock-outcroppings', 'broken-land', 'plastic-basin', 'bight-of-the-cliff', 'sietch-tabr']),
    );
  });
});

describe('Advisors: setup', () => {
  it.each([
    { to: 'sietch-tabr:14', advisors: ['sietch-tabr'] },
    { to: 'carthag:11', advisors: ['carthag'] },
    { to: 'habbanya-sietch:17', advisors: [] },
  ])('BG-20 after the Fremen they place their one force anywhere: $to', ({ to, advisors }) => {
    const table = scenario({ mode: 'advanced', factions: [BG, 'fremen', 'harkonnen'] })
      .at('setup')
      .playUntil('bene-gesserit.placement');
    const { beneGesserit } = table.seats;

    expect(beneGesserit.options('bene-gesserit.placement', 'to')).toHaveLength(86);
    beneGesserit.answers('bene-gesserit.placement', { to });

    expect(beneGesserit.standing).toMatchObject({ advisors, reserves: { normal: 19 } });
    expect(beneGesserit.standing.forces).toEqual({ [to]: { normal: 1, elite: 0 } });
  });
});
