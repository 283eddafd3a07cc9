import { leadersOf } from '@sietch/catalog';
import { setLeader } from '../../../table/leaders';
import { scenario } from '../../../testing';

const CARTHAG = 'carthag:11';

/** The Emperor is the first player, and Terror lies in Carthag. */
const position = (tokens, emperor = {}, setting = {}) =>
  scenario(setting)
    .faction('emperor', { spice: 10, ...emperor })
    .terror('carthag', ...tokens)
    .faction('atreides');

function entered(setup, forces = 3) {
  const table = setup.at('shipment');
  table.seats.emperor.ships(forces, CARTHAG);
  return table;
}

function sprung(setup, token) {
  const table = entered(setup);
  table.seats.moritani.chooses('terror.entry', 'reveal', { token });
  return table;
}

describe('Revealing Terror', () => {
  it('TERROR-3 Moritani may leave a token hidden, and is asked again at the next entry', () => {
    const table = entered(position(['extortion']).forces('imperial-basin:11', { emperor: 2 }));
    const { emperor, moritani } = table.seats;
    moritani.chooses('terror.entry', 'skip');
    expect(table.public.terror.placed).toEqual({ carthag: 1 });

    emperor.moves({ 'imperial-basin:11': 2 }, CARTHAG);
    moritani.chooses('terror.entry', 'reveal', { token: 'extortion' });
    expect(table.public.terror.placed).toEqual({});
    expect(table.public.terror.revealed).toEqual(['extortion']);
  });

  it('TERROR-3 neither Moritani nor its ally sets one off', () => {
    const table = entered(position(['robbery']).allies('emperor', 'moritani').faction('moritani', { spice: 1 }));
    table.seats.emperor.moves({ [CARTHAG]: 3 }, 'imperial-basin:11');
    expect(table.seats.moritani.ships(1, CARTHAG).asked).toBe('move.group');
  });

  it('TERROR-3 TERROR-7 advisors and No-Fields set one off, and Atomics kills what they are', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('richese', { spice: 1 })
      .faction('bene-gesserit')
      .terror('carthag', 'atomics')
      .at('shipment');
    const { richese, beneGesserit, moritani } = table.seats;
    richese.shipsToken(CARTHAG, 5);
    beneGesserit.chooses('bene-gesserit.freeForce', 'advisor', { to: CARTHAG });
    expect(moritani.prompt('terror.entry').title).toMatch(/^The Richese entered/);
    moritani.chooses('terror.entry', 'skip');
    expect(moritani.prompt('terror.entry').title).toMatch(/^The Bene Gesserit entered/);
    moritani.chooses('terror.entry', 'reveal', { token: 'atomics' });

    expect([table.tanks('richese').forces, table.tanks('bene-gesserit').forces]).toEqual([5, 1]);
  });

  it('TERROR-2 being asked, and leaving a token hidden, show nothing of its face', () => {
    const [one, other] = ['atomics', 'sneak-attack'].map((token) => entered(position([token])).seats);
    expect(one.emperor.sees).toEqual(other.emperor.sees);
    for (const { moritani } of [one, other]) moritani.chooses('terror.entry', 'skip');
    expect(one.emperor.sees).toEqual(other.emperor.sees);
  });

  it('TERROR-4 MOR-3 tokens that lie together resolve one by one, and no offer follows a reveal', () => {
    const table = sprung(position(['robbery', 'extortion', 'atomics']), 'robbery');
    const { moritani, emperor } = table.seats;
    moritani.chooses('terror.robbery', 'spice');
    expect(moritani.options('terror.entry')).toEqual(['reveal', 'skip']);
    moritani.chooses('terror.entry', 'reveal', { token: 'extortion' }).chooses('terror.entry', 'skip');

    expect(table.public.terror.placed).toEqual({ carthag: 1 });
    expect(emperor.asked).toBe('move.group');
  });

  it('MOR-15 no Karama can stop a reveal or its effect', () => {
    const table = entered(position(['extortion'], { hand: ['karama'] }).orders('emperor', 'moritani.terror', 'play'));
    table.seats.emperor.orders('moritani.offer', 'play');
    table.seats.moritani.chooses('terror.entry', 'reveal', { token: 'extortion' });

    expect(table.seats.moritani.standing.heldSpice).toBe(5);
    expect(table.seats.emperor.hand).toEqual(['karama']);
  });
});

describe('Assassination', () => {
  it('TERROR-6 kills a living leader of the entrant, and pays its strength', () => {
    const dead = leadersOf('emperor').filter((id) => id !== 'hasimir-fenring');
    const table = sprung(position(['assassination'], { dead }), 'assassination');

    expect(table.tanks('emperor').leaders).toHaveLength(5);
    expect(table.seats.moritani.spice).toBe(6);
  });

  it.each([
    ['a captive Zoal, for 3', 'zoal', 3],
    ['Duke Vidal', 'duke-prad-vidal', 6],
  ])('TERROR-6 can fall on %s', (_name, id, spice) => {
    const setup = position(['assassination'], { dead: leadersOf('emperor') }).faction('tleilaxu');
    const table = sprung(
      setup.edit((game) => setLeader(game, id, { heldBy: 'emperor' })),
      'assassination',
    );

    expect(table.public.leaders[id].alive).toBe(false);
    expect(table.seats.moritani.spice).toBe(spice);
  });

  it('TERROR-6 does nothing to an entrant that has only the Kwisatz Haderach', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('atreides', { spice: 1, dead: leadersOf('atreides') })
      .kwisatzHaderach()
      .terror('carthag', 'assassination')
      .at('shipment');
    table.seats.atreides.ships(1, CARTHAG);
    table.seats.moritani.chooses('terror.entry', 'reveal', { token: 'assassination' });

    expect(table.logged('leader.killed')).toEqual([]);
    expect(table.seats.moritani.spice).toBe(0);
  });
});

describe('Atomics', () => {
  const FULL = ['shield', 'snooper', 'lasgun', 'kulon'];

  it("TERROR-7 TERROR-5 kills every force there, Moritani's too, and leaves spice and other tokens", () => {
    const setup = position(['atomics', 'robbery']).forces('carthag', { moritani: 2 }).spice('carthag', 4);
    const table = sprung(setup, 'atomics');

    expect(table.forcesIn('carthag')).toEqual({});
    expect([table.tanks('emperor').forces, table.tanks('moritani').forces]).toEqual([3, 2]);
    expect(table.seats.emperor.standing.battleLosses).toBe(0);
    expect(table.public.spice[CARTHAG]).toBe(4);
    expect(table.public.terror.placed).toEqual({ carthag: 1 });
  });

  const afterAtomics = (place, setup) =>
    setup.forces('polar-sink', { moritani: 1 }).edit(({ public: table }) => (table.terror.aftermath = place));

  it('TERROR-8 nobody ships in afterwards, but forces may walk in and hold the stronghold', () => {
    const table = sprung(
      position(['atomics']).faction('moritani', { spice: 5 }).forces('hagga-basin:12', { moritani: 1 }),
      'atomics',
    );
    const { emperor, moritani } = table.seats;
    emperor.endsTurn();
    expect(() => moritani.ships(1, CARTHAG)).toThrow();
    moritani.ships(1, 'arrakeen:10').moves({ 'hagga-basin:12': 1 }, CARTHAG);

    expect(table.forcesIn('carthag')).toEqual({ moritani: 1 });
  });

  it.each([
    ['fremen', 'sietch-tabr:14'],
    ['guild', 'sietch-tabr:14'],
  ])('TERROR-8 no way of shipping that the %s has reaches it', (faction, place) => {
    const landings = (aftermath) => {
      const setup = scenario()
        .faction(faction, { spice: 9 })
        .forces('arrakeen', { [faction]: 2 });
      const seat = afterAtomics(aftermath, setup).at('shipment').playUntil('shipment.ship').seats[faction];
      const forms = [seat.prompt('shipment.ship').form];
      const across = seat.options('shipment.ship').find((id) => id.startsWith('across'));
      if (across)
        forms.push(
          seat
            .chooses('shipment.ship', across, { from: 'arrakeen', forces: { 'arrakeen:10/normal': 1 } })
            .prompt('shipment.landing').form,
        );
      return forms.map((form) => JSON.stringify(form).includes(place));
    };
    expect(landings('carthag')).not.toContain(false);
    expect(landings('sietch-tabr')).not.toContain(true);
  });

  it('TERROR-8 nor does the free force of the Bene Gesserit', () => {
    const setup = scenario().faction('emperor', { spice: 1 }).faction('bene-gesserit');
    const table = afterAtomics('polar-sink', setup).at('shipment');
    table.seats.emperor.ships(1, CARTHAG);
    expect(table.seats.beneGesserit.options('bene-gesserit.freeForce')).toEqual(['skip']);
  });

  it('TERROR-9 a full hand of Moritani or its ally loses a random card', () => {
    const setup = position(['atomics'], { hand: FULL.slice(0, 2) })
      .faction('moritani', { hand: FULL })
      .faction('atreides', { hand: ['shield', 'snooper', 'stunner', 'baliset'] })
      .allies('moritani', 'atreides');
    const table = sprung(setup, 'atomics');

    for (const seat of [table.seats.moritani, table.seats.atreides]) {
      expect(seat.standing).toMatchObject({ handSize: 3, handLimit: 3 });
    }
    expect(table.seats.emperor.standing.handLimit).toBeUndefined();
    expect(table.public.treachery.discards).toBe(2);
  });

  it('TERROR-9 three cards then bar it from the auction', () => {
    const setup = scenario()
      .faction('moritani', { spice: 5, hand: FULL.slice(1) })
      .faction('guild', { spice: 5 });
    expect(afterAtomics('carthag', setup).at('bidding').public.waitingFor).toEqual(['guild']);
  });

  it('TERROR-9 the lower limit follows the alliance, in a Nexus too', () => {
    const setup = scenario().faction('guild', { hand: FULL }).allies('emperor', 'moritani');
    const table = afterAtomics('carthag', setup).spiceDeck('shai-hulud').at('spice-blow').playUntil('nexus.negotiate');
    const { moritani, emperor, guild } = table.seats;
    expect(emperor.standing.handLimit).toBe(3);
    moritani.chooses('nexus.negotiate', 'leave').offersAllianceTo('guild');
    guild.accepts('moritani');

    expect(guild.standing).toMatchObject({ handSize: 3, handLimit: 3 });
    expect(emperor.standing.handLimit).toBeUndefined();
  });
});

describe('Extortion', () => {
  const atTheRound = () => sprung(position(['extortion']).faction('atreides', { spice: 2 }), 'extortion');

  it('TERROR-10 its 5 spice waits in front of the shield until the Mentat Pause', () => {
    const table = atTheRound();
    expect([table.seats.moritani.spice, table.seats.moritani.standing.heldSpice]).toEqual([0, 5]);
    table.playUntil('terror.extortion');
    expect([table.seats.moritani.spice, table.seats.moritani.standing.heldSpice]).toEqual([5, 0]);
  });

  it('TERROR-11 the first payment of 3 ends the round, and the token is gone', () => {
    const table = atTheRound().playUntil('terror.extortion');
    const { emperor, moritani } = table.seats;
    emperor.chooses('terror.extortion', 'pay');

    expect([emperor.spice, moritani.spice]).toEqual([10 - 3 - 3, 5 + 3]);
    expect(moritani.options('terror.place', 'token', 'place')).not.toContain('extortion');
  });

  it('TERROR-11 each is asked in storm order, rich or poor, and an unpaid token can be placed at once', () => {
    const table = atTheRound().playUntil('terror.extortion');
    const { emperor, atreides, moritani } = table.seats;
    expect(table.public.waitingFor).toEqual(['emperor']);
    emperor.chooses('terror.extortion', 'pass');
    expect(atreides.options('terror.extortion')).toEqual(['pass']);
    atreides.chooses('terror.extortion', 'pass');

    expect(moritani.options('terror.place', 'token', 'place')).toContain('extortion');
    expect(table.public.terror).toMatchObject({ supply: 6, revealed: [], extorting: false });
  });
});

describe('Robbery', () => {
  it('TERROR-12 takes 4 of 7 spice, which the entrant has no chance to give away', () => {
    const table = sprung(position(['robbery'], {}, { bribes: true }), 'robbery');
    const { emperor, moritani } = table.seats;
    expect(emperor.prompts).toEqual([]);
    moritani.chooses('terror.robbery', 'spice');

    expect([emperor.spice, moritani.spice]).toEqual([3, 4]);
  });

  it('TERROR-12 or draws a card, and with a full hand then discards any', () => {
    const setup = position(['robbery']).faction('moritani', { hand: ['shield', 'snooper', 'kulon', 'stunner'] });
    const table = sprung(setup.treacheryDeck('lasgun'), 'robbery');
    const { emperor, moritani } = table.seats;
    moritani.chooses('terror.robbery', 'card');
    expect(moritani.options('hand.discard', 'card')).toContain('lasgun');
    moritani.answers('hand.discard', { card: 'kulon' });

    expect(moritani.hand).toEqual(['shield', 'snooper', 'stunner', 'lasgun']);
    expect([emperor.spice, emperor.asked]).toEqual([7, 'move.group']);
  });
});

describe('Sabotage', () => {
  it('TERROR-13 discards a card of the entrant, and Moritani may give one that only those two see', () => {
    const setup = position(['sabotage'], { hand: ['lasgun'] }).faction('moritani', { hand: ['kulon', 'shield'] });
    const table = sprung(setup, 'sabotage');
    const { emperor, moritani, atreides } = table.seats;
    expect(table.public.treachery.top).toBe('lasgun');
    moritani.chooses('terror.sabotage', 'give', { card: 'kulon' });

    expect([emperor.hand, moritani.hand]).toEqual([['kulon'], ['shield']]);
    expect(JSON.stringify(atreides.sees)).not.toMatch(/kulon/i);
  });

  it('TERROR-13 an entrant with no card loses none, and can still be given one', () => {
    const table = sprung(position(['sabotage']).faction('moritani', { hand: ['kulon'] }), 'sabotage');
    expect(table.public.treachery.discards).toBe(0);
    expect(table.seats.moritani.options('terror.sabotage')).toEqual(['give', 'skip']);
  });
});

describe('Sneak Attack', () => {
  it("TERROR-14 sends up to 5 forces, free, even under Aftermath, and Moritani's own turn is still to come", () => {
    const table = sprung(position(['atomics', 'sneak-attack']).faction('moritani', { spice: 1 }), 'atomics');
    const { emperor, moritani } = table.seats;
    moritani.chooses('terror.entry', 'reveal', { token: 'sneak-attack' });
    expect(moritani.bounds('terror.sneakAttack', 'forces', 'send')).toEqual([1, 5]);
    moritani.chooses('terror.sneakAttack', 'send', { to: CARTHAG, forces: { 'reserves/normal': 5 } });
    emperor.endsTurn();

    expect(table.forcesIn('carthag')).toEqual({ moritani: 5 });
    expect([moritani.spice, moritani.asked]).toEqual([1, 'shipment.ship']);
  });

  it('TERROR-14 is an entry, which the Bene Gesserit may meet as an intrusion but not accompany', () => {
    const table = scenario({ mode: 'advanced', storm: 9 })
      .forces('carthag', { emperor: 1 })
      .forces('imperial-basin:11', { 'bene-gesserit': 1 })
      .terror('imperial-basin', 'sneak-attack')
      .at('shipment');
    const { emperor, moritani, beneGesserit } = table.seats;
    table.playUntil(() => emperor.asked === 'shipment.ship');
    emperor.skipsShipment().moves({ [CARTHAG]: 1 }, 'imperial-basin:11');
    table.playUntil('terror.entry');
    moritani.chooses('terror.entry', 'reveal', { token: 'sneak-attack' });
    expect(moritani.options('terror.sneakAttack', 'to', 'send')).toEqual(['imperial-basin:10', 'imperial-basin:11']);
    moritani.chooses('terror.sneakAttack', 'send', { to: 'imperial-basin:10', forces: { 'reserves/normal': 2 } });

    expect(beneGesserit.prompt(beneGesserit.asked).title).toMatch(/Moritani/);
    table.playUntil(() => beneGesserit.asked !== 'bene-gesserit.intrusion');
    expect(beneGesserit.asked).not.toBe('bene-gesserit.freeForce');
  });

  it('TERROR-14 cannot enter a stronghold that two others hold', () => {
    const table = sprung(position(['sneak-attack']).forces('carthag', { atreides: 1 }), 'sneak-attack');
    expect(table.logged('terror.foiled')).toHaveLength(1);
    expect(table.seats.emperor.asked).toBe('move.group');
  });
});
