import { decisionFor, viewOf } from '../../play';
import { scenario } from '../../testing';

const richeseAnd = (other, setting = {}, holdings = {}) =>
  scenario(setting)
    .faction('richese', { spice: 10, ...holdings })
    .faction(other, { spice: 10 });
const tokensOn = (table) =>
  Object.keys(table.seats.richese.standing.forces).filter((id) => table.seats.richese.standing.forces[id].token);
const reservesOf = (seat) => seat.standing.reserves.normal;

function moveToken(seat, from, to, forces = 0) {
  const slots = { [`${from}/token`]: 1, ...(forces > 0 && { [`${from}/normal`]: forces }) };
  return seat
    .chooses('move.group', 'move', { from: from.split(':')[0], forces: slots })
    .chooses('move.destination', 'move', { to });
}

describe('No-Field tokens: shipping', () => {
  it.each([
    ['arrakeen:10', 1],
    ['arsunt:11', 2],
  ])(
    'NOFIELD-1 NOFIELD-4 one goes to %s for %i spice, paid to the Guild, and no force leaves the reserves',
    (to, price) => {
      const { richese, guild } = richeseAnd('guild', {}, { tanks: 18 }).only('shipment').seats;
      richese.shipsToken(to, 5);

      expect(richese.standing.forces).toEqual({ [to]: { normal: 0, elite: 0, token: 1 } });
      expect([richese.spice, guild.spice, reservesOf(richese)]).toEqual([10 - price, 10 + price, 2]);
      expect(richese.asked).toBe('move.group');
    },
  );

  it('NOFIELD-1 its value reaches no other seat, spectator or bot until its battle is revealed', () => {
    const streams = [0, 3, 5].map((value) => {
      const table = richeseAnd('guild', { mode: 'advanced' })
        .faction('atreides')
        .faction('bene-gesserit')
        .allies('richese', 'bene-gesserit')
        .forces('imperial-basin:10', { atreides: 2 })
        .at('shipment');
      const stream = [];
      const listen = () => {
        for (const other of ['guild', 'atreides', 'bene-gesserit']) {
          stream.push(JSON.stringify([table.seats[other].sees, decisionFor(table.game, other)]));
        }
        stream.push(JSON.stringify([viewOf(table.game, null), table.game.agenda]));
      };
      const send = table.send.bind(table);
      table.send = (command) => [send(command), listen()];
      const { richese } = table.playUntil(() => table.seats.richese.asked === 'shipment.ship').seats;
      richese.shipsToken('arrakeen:10', value).table.playUntil('move.group');
      moveToken(richese, 'arrakeen:10', 'imperial-basin:10').table.playUntil('battle.plan');
      richese.plans({ leader: 'ein-calimar', dial: value, support: value });
      return stream;
    });

    expect(streams[0].length).toBeGreaterThan(40);
    expect(streams[1]).toEqual(streams[0]);
    expect(streams[2]).toEqual(streams[0]);
  });

  it('NOFIELD-2 NOFIELD-3 the next is another token, and first reveals the one on the board', () => {
    const table = richeseAnd('guild').noField('carthag', 3).only('shipment');
    const { richese } = table.seats;
    richese.shipsToken('arrakeen:10');
    expect(richese.options('richese.token', 'token')).toEqual(['0', '5']);
    richese.answers('richese.token', { token: '0' });

    expect([table.forcesIn('carthag'), tokensOn(table), richese.private.token]).toEqual([
      { richese: 3 },
      ['arrakeen:10'],
      0,
    ]);
  });

  it('NOFIELD-2 a token is still barred turns after it was revealed', () => {
    const table = richeseAnd('guild').noField('carthag', 5).at('shipment');
    const { richese } = table.seats;
    richese.answers('richese.reveal', {});
    table.playUntil(() => table.public.turn === 4 && richese.asked === 'shipment.ship');

    expect(richese.shipsToken('polar-sink:0').options('richese.token', 'token')).toEqual(['0', '3']);
  });

  it('NOFIELD-4 the 0 collects, flies, controls and wins as one force', () => {
    const collecting = richeseAnd('guild').noField('oh-gap:10', 0).spice('oh-gap:10', 6).only('collection');
    expect(collecting.seats.richese.spice).toBe(12);

    const flying = richeseAnd('guild').noField('carthag', 0).forces('polar-sink', { richese: 1 }).only('shipment');
    expect(flying.seats.richese.skipsShipment().destinations({ 'polar-sink:0': 1 })).toContain('arrakeen:10');

    const winning = richeseAnd('guild')
      .faction('emperor')
      .noField('carthag', 0)
      .forces('arrakeen', { richese: 1 })
      .forces('sietch-tabr', { richese: 1 });
    expect(winning.only('mentat').public.winners).toEqual(['richese']);
  });

  it('NOFIELD-4 the Bene Gesserit may accompany it, and the Guild may stop it', () => {
    const accompanied = richeseAnd('bene-gesserit').only('shipment');
    accompanied.seats.richese.shipsToken('carthag:11', 0);
    expect(accompanied.seats.beneGesserit.asked).toBe('bene-gesserit.freeForce');

    const table = richeseAnd('guild', { mode: 'advanced' })
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'guild.special', 'play')
      .only('shipment');
    const { richese } = table.playUntil(() => table.seats.richese.asked === 'shipment.ship').seats;
    richese.shipsToken('carthag:11', 5);
    expect([tokensOn(table), richese.spice, richese.private.token, richese.private.declared]).toEqual([
      [],
      10,
      undefined,
      {},
    ]);
  });

  it.each([0, 2])('NOFIELD-5 it moves face down, with %i forces', (forces) => {
    const table = richeseAnd('guild').noField('carthag', 5).forces('carthag', { richese: 2 }).only('shipment');
    moveToken(table.seats.richese.skipsShipment(), 'carthag:11', 'arsunt:11', forces);

    expect(table.seats.richese.standing.forces['arsunt:11']).toEqual({ normal: forces, elite: 0, token: 1 });
    expect([tokensOn(table), table.logged('token.revealed')]).toEqual([['arsunt:11'], []]);
  });

  it('RICH-22 a Karama leaves all as it was, and they may ship only forces instead', () => {
    const table = richeseAnd('guild')
      .faction('guild', { hand: ['karama'] })
      .noField('carthag', 3)
      .orders('guild', 'richese.noField', 'play')
      .only('shipment');
    const { richese } = table.seats;
    richese.shipsToken('arrakeen:10', 5);

    expect([tokensOn(table), richese.private.token, richese.spice]).toEqual([['carthag:11'], 3, 10]);
    expect(richese.options('shipment.ship').sort()).toEqual(['reserves/elsewhere', 'reserves/stronghold', 'skip']);
    expect(richese.ships(2, 'arrakeen:10').table.forcesIn('arrakeen')).toEqual({ richese: 2 });
  });
});

describe('No-Field tokens: revealing', () => {
  it.each([
    [5, 0, 5],
    [5, 18, 2],
    [0, 0, 0],
  ])(
    'NOFIELD-6 NOFIELD-7 the %i, with %i forces in the tanks, brings %i, free and with no reaction',
    (value, tanks, placed) => {
      const table = richeseAnd('bene-gesserit', {}, { tanks }).noField('arsunt:12', value).only('shipment');
      const { richese, beneGesserit } = table.seats;
      richese.answers('richese.reveal', {});

      expect(richese.standing.forces).toEqual(placed > 0 ? { 'arsunt:12': { normal: placed, elite: 0 } } : {});
      expect([richese.spice, reservesOf(richese), richese.asked]).toEqual([10, 20 - tanks - placed, 'shipment.ship']);
      expect(beneGesserit.log.at(-1).data.value).toBe(value);
    },
  );

  it('NOFIELD-7 it may be revealed from the storm to the end of Shipment and Movement, unless it is lifted', () => {
    const position = () => richeseAnd('guild').noField('carthag', 3).forces('carthag', { guild: 1 });
    expect(position().at('storm').seats.richese.can('richese.reveal')).toBe(true);
    expect(position().at('battle').seats.richese.can('richese.reveal')).toBe(false);

    const { richese } = position().at('shipment').seats;
    richese.skipsShipment().chooses('move.group', 'move', { from: 'carthag', forces: { 'carthag:11/token': 1 } });
    expect(richese.can('richese.reveal')).toBe(false);
    expect(richese.chooses('move.destination', 'back').can('richese.reveal')).toBe(true);
  });

  it.each([
    ['oh-gap:10', 5, []],
    ['arrakeen:10', 0, ['arrakeen:10']],
  ])('NOFIELD-8 in %s the storm costs a 5 token %i forces', (place, lost, left) => {
    const table = richeseAnd('guild', { storm: 8 }).noField(place, 5).only('storm');
    table.seats.richese.dials(1);
    table.seats.guild.dials(1);

    expect([table.tanks('richese').forces, tokensOn(table)]).toEqual([lost, left]);
  });

  it('NOFIELD-8 a worm devours what it stood for, unless a Fremen ally spares it', () => {
    const worm = (position) =>
      position.noField('oh-gap:10', 3).lastBlows('oh-gap').spiceDeck('shai-hulud', 'red-chasm').only('spice-blow');
    expect(worm(richeseAnd('guild')).tanks('richese').forces).toBe(3);

    const spared = worm(richeseAnd('fremen').faction('guild').allies('richese', 'fremen'));
    const { fremen } = spared.seats;
    fremen.chooses(fremen.asked, fremen.options(fremen.asked)[0]);
    expect([spared.tanks('richese').forces, tokensOn(spared)]).toEqual([0, ['oh-gap:10']]);
  });

  it("NOFIELD-8 it is lost to an ally's territory, and to an explosion between others", () => {
    const sharing = richeseAnd('emperor')
      .allies('richese', 'emperor')
      .forces('carthag', { emperor: 1 })
      .only('shipment');
    sharing.seats.richese.shipsToken('carthag:11', 5).endsTurn();
    expect(sharing.tanks('richese').forces).toBe(5);

    const table = scenario()
      .faction('guild', { hand: ['lasgun', 'shield'] })
      .forces('arsunt:11', { emperor: 1, guild: 1 })
      .noField('arsunt:12', 3)
      .only('battle');
    table.seats.guild.answers('battle.choose', { battle: 'arsunt:11/emperor' });
    table.fights({ guild: { leader: 'esmar-tuek', weapon: 'lasgun', defense: 'shield' }, emperor: { leader: 'caid' } });
    expect([table.tanks('richese').forces, tokensOn(table)]).toEqual([3, []]);
  });

  it('NOFIELD-9 they dial real and hidden forces, and the token is revealed with the plans', () => {
    const table = richeseAnd('guild').noField('carthag', 5).forces('carthag', { richese: 2, guild: 3 }).only('battle');
    expect(table.seats.richese.bounds('battle.plan', 'dial')).toEqual([0, 7]);
    table.fights({ richese: { leader: 'talis-balt', dial: 6 }, guild: { leader: 'staban-tuek', dial: 2 } });

    expect([table.forcesIn('carthag'), table.tanks('richese').forces]).toEqual([{ richese: 1 }, 6]);
  });

  it('NOFIELD-9 behind the 0 a leader fights alone, and can win', () => {
    const table = richeseAnd('guild').noField('carthag', 0).forces('carthag', { guild: 3 }).only('battle');
    table.fights({ richese: { leader: 'ein-calimar' }, guild: { leader: 'guild-rep', dial: 3 } });

    expect([table.finishBattle().winner, table.forcesIn('carthag')]).toEqual(['richese', {}]);
  });

  it('NOFIELD-10 Prescience cannot ask for the dial of that battle, and the special Karama shows it', () => {
    const position = () =>
      richeseAnd('atreides', { mode: 'advanced' })
        .faction('atreides', { hand: ['karama'] })
        .orders('atreides', 'atreides.special', 'ask')
        .forces('carthag', { richese: 1, atreides: 1 });
    expect(position().noField('arrakeen', 3).only('battle').seats.atreides.options('atreides.prescience')).toContain(
      'dial',
    );

    const { atreides, richese } = position().noField('carthag', 3).only('battle').seats;
    expect(atreides.options('atreides.prescience')).toEqual(['leader', 'weapon', 'defense', 'skip']);
    atreides.chooses('atreides.prescience', 'skip').reacts('karama');
    richese.plans({ leader: 'ein-calimar', dial: 4, support: 4 });
    expect(atreides.private.foreseenPlan.plan.dial).toBe(4);
  });
});

describe('No-Field tokens: lent to an ally', () => {
  const withAlly = (ally, setting = {}, holdings = {}) =>
    scenario(setting)
      .faction(ally, { spice: 4, ...holdings })
      .faction('richese', { spice: 10 })
      .faction('harkonnen')
      .allies(ally, 'richese');

  it('NOFIELD-2 NOFIELD-12 the ally lands forces of its choice at once, and the token on the board is revealed', () => {
    const table = withAlly('emperor', { mode: 'advanced' }).noField('carthag', 3).only('shipment');
    const { richese, emperor } = table.seats;
    expect(richese.options('richese.lendToken', 'token', 'lend')).toEqual(['5']);
    richese.chooses('richese.lendToken', 'lend', { token: '5' });
    emperor
      .shipsToken('arrakeen:10')
      .answers('richese.tokenForces', { forces: { 'reserves/normal': 3, 'reserves/elite': 2 } });

    expect([emperor.standing.forces, emperor.spice]).toEqual([{ 'arrakeen:10': { normal: 3, elite: 2 } }, 3]);
    expect([table.forcesIn('carthag'), tokensOn(table)]).toEqual([{ richese: 3 }, []]);
    emperor.endsTurn();
    expect(richese.shipsToken('polar-sink:0').options('richese.token', 'token')).toEqual(['0', '3']);
  });

  it('NOFIELD-12 the offer is secret, and without one there is no such shipment', () => {
    const [table, twin] = [withAlly('emperor').only('shipment'), withAlly('emperor').only('shipment')];
    table.seats.richese.chooses('richese.lendToken', 'lend', { token: '3' });
    twin.seats.richese.chooses('richese.lendToken', 'skip');

    expect(table.seats.harkonnen.sees).toEqual(twin.seats.harkonnen.sees);
    expect(twin.seats.emperor.options('shipment.ship').filter((id) => id.startsWith('no-field'))).toEqual([]);
  });

  it('NOFIELD-12 short reserves all land, and the Fremen are offered nothing', () => {
    const table = withAlly('emperor', {}, { tanks: 18 }).only('shipment');
    table.seats.richese.chooses('richese.lendToken', 'lend', { token: '5' });
    expect(table.seats.emperor.shipsToken('carthag:11').table.forcesIn('carthag')).toEqual({ emperor: 2 });

    expect(withAlly('fremen').only('shipment').public.waitingFor).toEqual(['fremen']);
  });

  it('NOFIELD-12 TRUTH-5 a promise about a shipment counts the forces that the token brings', () => {
    const table = withAlly('emperor')
      .faction('harkonnen', { hand: ['truthtrance'] })
      .only('shipment');
    const { richese, emperor, harkonnen } = table.seats;
    richese.chooses('richese.lendToken', 'lend', { token: '5' });
    harkonnen.asks('emperor', 'shipment', ['arrival', 3, 'carthag']);
    emperor.promises('no');

    const places = emperor.options('shipment.ship', 'to', 'no-field/stronghold');
    expect([places.includes('arrakeen:10'), places.includes('carthag:11')]).toEqual([true, false]);
  });

  it("NOFIELD-13 it costs the ally's own price for one force, from either partner, to the usual payee", () => {
    const half = withAlly('guild').only('shipment');
    half.seats.richese.chooses('richese.lendToken', 'lend', { token: '5' });
    expect(half.seats.guild.shipsToken('arsunt:11').spice).toBe(3);

    const { richese, emperor, guild } = withAlly('emperor', {}, { spice: 0 }).faction('guild').only('shipment').seats;
    richese.allows(2).chooses('richese.lendToken', 'lend', { token: '5' });
    emperor.shipsToken('arsunt:11');
    expect([richese.spice, guild.spice, reservesOf(emperor)]).toEqual([8, 2, 15]);
  });

  it("RICH-22 a Karama against the ally's shipment pays and reveals nothing", () => {
    const table = withAlly('emperor')
      .faction('harkonnen', { hand: ['karama'] })
      .orders('harkonnen', 'richese.noField', 'play')
      .only('shipment');
    const { richese, emperor } = table.seats;
    richese.chooses('richese.lendToken', 'lend', { token: '5' });
    emperor.shipsToken('carthag:11');

    expect([emperor.spice, emperor.asked, table.logged('token.revealed')]).toEqual([4, 'shipment.ship', []]);
    emperor.endsTurn();
    expect(richese.options('shipment.ship')).toContain('no-field/stronghold');
  });
});
