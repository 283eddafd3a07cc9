import { scenario } from '../../../testing';

const TRIGGER = 'ambassador.trigger';

describe('Entering a stronghold with an Ambassador', () => {
  const position = (entrant, token = 'emperor', setting = {}) =>
    scenario(setting).faction(entrant, { spice: 10 }).ambassadors({ arrakeen: token });

  function isOffered(start, act = (seat) => seat.ships(1, 'arrakeen:10')) {
    const table = start.at('shipment');
    const entrant = table.seats[table.public.order[0]];
    table.playUntil(() => entrant.asked === 'shipment.ship');
    act(entrant);
    return table.seats.ecaz.can(TRIGGER);
  }

  it('ENTRY-1 a shipment, a move and a No-Field are entries, even beside forces that are there', () => {
    expect(isOffered(position('harkonnen').forces('arrakeen', { harkonnen: 1 }))).toBe(true);
    expect(isOffered(position('richese'), (seat) => seat.shipsToken('arrakeen:10', 0))).toBe(true);
    expect(
      isOffered(position('harkonnen').forces('oh-gap:10', { harkonnen: 1 }), (seat) =>
        seat.skipsShipment().moves({ 'oh-gap:10': 1 }, 'arrakeen:10'),
      ),
    ).toBe(true);
  });

  it('ENTRY-2 passing through, revealing a No-Field and a stopped shipment are none', () => {
    const crossing = position('harkonnen').forces('carthag', { harkonnen: 1 }).forces('oh-gap:10', { harkonnen: 1 });
    const stopped = position('harkonnen', 'emperor', { mode: 'advanced' })
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'guild.special', 'play');

    expect(isOffered(crossing, (seat) => seat.skipsShipment().moves({ 'oh-gap:10': 1 }, 'rim-wall-west:9'))).toBe(
      false,
    );
    expect(isOffered(position('richese').noField('arrakeen', 3), (seat) => seat.answers('richese.reveal', {}))).toBe(
      false,
    );
    expect(isOffered(stopped)).toBe(false);
  });

  it('ENTRY-2 nor is placing a token where forces stand', () => {
    const table = scenario()
      .faction('ecaz', { spice: 1 })
      .forces('arrakeen', { harkonnen: 1 })
      .ambassadors({})
      .only('revival');

    table.seats.ecaz.chooses('ambassador.place', 'place', { token: 'emperor', territory: 'arrakeen' });

    expect([table.seats.ecaz.asked, table.seats.ecaz.spice]).toEqual(['ambassador.place', 0]);
  });

  it('ENTRY-2 HMS-3 HMS-14 nor the Hidden Mobile Stronghold travelling through, with or without one aboard', () => {
    const table = position('ixians')
      .ambassadors({ arrakeen: 'emperor', 'hidden-mobile-stronghold': 'guild' })
      .anchor('oh-gap:10')
      .forces('hidden-mobile-stronghold', { ixians: 2 })
      .only('storm');
    const { ixians } = table.seats;
    const [line] = ixians.options('ixians.relocation');

    ixians.chooses('ixians.relocation', line, { to: 'rim-wall-west:9' });
    table.playUntil('storm.dial');

    expect(table.public.enclaves['hidden-mobile-stronghold:0']).toEqual(['rim-wall-west:9']);
    expect(table.logged('ambassador.left')).toEqual([]);
    expect(table.public.ambassadors.placed).toEqual({ arrakeen: 'emperor', 'hidden-mobile-stronghold': 'guild' });
  });

  it("AMB-4 not by Ecaz, its ally or the token's own faction", () => {
    expect(isOffered(position('ecaz').faction('harkonnen'))).toBe(false);
    expect(isOffered(position('harkonnen').allies('ecaz', 'harkonnen'))).toBe(false);
    expect(isOffered(position('emperor'))).toBe(false);
  });

  it('AMB-4 not by forces that arrive as advisors', () => {
    const start = position('bene-gesserit', 'emperor', { mode: 'advanced' }).forces('arrakeen', { ecaz: 1 });

    expect(isOffered(start)).toBe(true);
    expect(isOffered(start.advisors('arrakeen', 1))).toBe(false);
  });

  it('ECAZ-23 Karama has no chance against a triggered one, or its gift to the ally', () => {
    const start = position('harkonnen')
      .faction('harkonnen', { spice: 1, hand: ['karama'] })
      .allies('ecaz', 'atreides')
      .orders('harkonnen', 'ecaz.ambassador', 'play');

    for (const [action, faction] of [
      ['trigger', 'ecaz'],
      ['gift', 'atreides'],
    ]) {
      const { seats } = start.at('shipment');
      seats.harkonnen.ships(1, 'arrakeen:10');
      seats.ecaz.chooses(TRIGGER, action);

      expect([seats[faction].spice, seats.harkonnen.hand, seats.harkonnen.asked]).toEqual([
        5,
        ['karama'],
        'move.group',
      ]);
    }
  });

  it('AMB-4 one that is left in place waits for the next entry', () => {
    const { harkonnen, ecaz } = position('harkonnen').forces('oh-gap:10', { harkonnen: 1 }).at('shipment').seats;
    harkonnen.ships(1, 'arrakeen:10');
    ecaz.chooses(TRIGGER, 'skip');
    harkonnen.moves({ 'oh-gap:10': 1 }, 'arrakeen:10');

    expect(ecaz.chooses(TRIGGER, 'trigger').spice).toBe(5);
  });
});

describe('The reactions to an entry', () => {
  const REVEAL = 'terror.entry';
  const position = (token, setting = {}) =>
    scenario({ mode: 'advanced', ...setting })
      .faction('harkonnen', { spice: 11 })
      .ambassadors({ arrakeen: token });

  /** Gives the answers in turn, each to whoever is asked, and returns who was asked what. */
  function asked(table, ...answers) {
    return [...answers, null].map((answer) => {
      const seat = table.seats[table.public.waitingFor[0]];
      const kind = seat.asked;
      if (answer) seat.answers(kind, typeof answer === 'string' ? { action: answer } : answer);
      return `${seat.faction}: ${kind}`;
    });
  }

  function shipped(start) {
    const table = start.at('shipment').playUntil('shipment.ship');
    return table.seats.harkonnen.ships(1, 'arrakeen:10').table;
  }

  it('ENTRY-3 come as intrusion, advisor, Ambassador and Terror, before the move', () => {
    const table = shipped(position('emperor').forces('arrakeen', { 'bene-gesserit': 1 }).terror('arrakeen', 'robbery'));

    expect(asked(table, 'stay', 'skip', 'skip', 'skip')).toEqual([
      'bene-gesserit: bene-gesserit.intrusion',
      'bene-gesserit: bene-gesserit.freeForce',
      'ecaz: ambassador.trigger',
      `moritani: ${REVEAL}`,
      'harkonnen: move.group',
    ]);
  });

  it('ENTRY-4 each looks at the table as the one before has left it, and none refunds the shipment', () => {
    const table = scenario()
      .faction('moritani', { spice: 3 })
      .ambassadors({ arrakeen: 'ecaz' })
      .faction('harkonnen')
      .forces('oh-gap:10', { ecaz: 1 })
      .terror('arrakeen', 'robbery')
      .at('shipment');
    const { moritani, ecaz } = table.seats;
    moritani.ships(1, 'arrakeen:10');
    asked(table, 'trigger', 'alliance', 'accept', 'skip');
    moritani.endsTurn();

    ecaz.skipsShipment().moves({ 'oh-gap:10': 1 }, 'arrakeen:10');

    expect([moritani.can(REVEAL), moritani.spice]).toEqual([false, 2]);
  });

  it('ENTRY-5 AMBFRE-13 a relocation runs Sandmaster, intrusion and Terror, and then the first entry resumes', () => {
    const table = shipped(
      position('fremen', { modules: ['leader-skills'] })
        .skill('sandmaster', 'sanya-ecaz')
        .forces('red-chasm', { ecaz: 2 })
        .forces('carthag', { 'bene-gesserit': 1 })
        .spice('carthag', 2)
        .terror('arrakeen', 'robbery')
        .terror('carthag', 'extortion'),
    );
    const group = { from: 'red-chasm', forces: { 'red-chasm:7/normal': 2 } };
    const [to, pile] = [
      { action: 'relocate', to: 'carthag:11' },
      { action: 'go', 'pile:carthag': 'take' },
    ];

    expect(asked(table, 'skip', 'trigger', group, to, pile, 'flip', 'skip', 'skip').slice(4)).toEqual([
      'ecaz: journey.details',
      'bene-gesserit: bene-gesserit.intrusion',
      `moritani: ${REVEAL}`,
      `moritani: ${REVEAL}`,
      'harkonnen: move.group',
    ]);
    expect([table.seats.ecaz.spice, table.public.spice]).toEqual([1, { 'carthag:11': 1 }]);
  });

  it('ENTRY-1 ENTRY-5 a Sneak Attack is an entry of its own, inside the one that set it off', () => {
    const table = shipped(position('emperor').terror('arrakeen', 'sneak-attack'));
    const attack = { action: 'send', to: 'arrakeen:10', forces: { 'reserves/normal': 2 } };

    expect(asked(table, 'skip', { action: 'reveal', token: 'sneak-attack' }, attack, 'trigger').slice(3)).toEqual([
      'ecaz: ambassador.trigger',
      'harkonnen: move.group',
    ]);
  });

  it("ENTRY-3 HOME-26 those to a Ghola's Fedaykin wait for the end of the turn that it interrupts", () => {
    const table = scenario({ mode: 'advanced', modules: ['homeworlds'] })
      .forces('red-chasm', { ecaz: 2 })
      .ambassadors({ 'sietch-tabr': 'emperor' })
      .faction('fremen', { hand: ['tleilaxu-ghola'], tanks: [0, 1] })
      .forces('sietch-tabr', { fremen: 1 })
      .at('shipment');
    const { ecaz, fremen } = table.seats;
    ecaz.skipsShipment().lifts({ 'red-chasm:7': 2 });

    fremen.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/elite': 1 } });
    fremen.chooses('southern-hemisphere.fedaykin', 'place', { to: 'sietch-tabr:14' });

    expect(ecaz.chooses('move.destination', 'move', { to: 'pasty-mesa:7' }).asked).toBe(TRIGGER);
  });

  describe("to a Ghola's Fedaykin, outside any turn or battle", () => {
    const ghola = (factions) =>
      scenario({ mode: 'advanced', modules: ['homeworlds'], factions })
        .ambassadors({ 'sietch-tabr': 'emperor' })
        .faction('fremen', { hand: ['tleilaxu-ghola'], tanks: [0, 1] })
        .forces('sietch-tabr', { fremen: 1 });

    function sendFedaykin({ seats: { fremen } }) {
      fremen.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/elite': 1 } });
      return fremen.chooses('southern-hemisphere.fedaykin', 'place', { to: 'sietch-tabr:14' }).table;
    }

    it('ENTRY-3 ECAZ-7 wait for a joint battle whose lead is being named', () => {
      const start = ghola(['ecaz', 'guild', 'fremen', 'moritani'])
        .allies('ecaz', 'guild')
        .forces('sietch-tabr', { ecaz: 2, guild: 2 })
        .terror('sietch-tabr', 'atomics');
      const table = start.at('battle');
      const { id } = table.seats.ecaz.prompt('battle.lead');

      sendFedaykin(table);

      expect(table.seats.ecaz.prompt('battle.lead').id).toBe(id);
      table.seats.ecaz.namesLead('guild');
      table.fights({ guild: { leader: 'guild-rep' }, fremen: { leader: 'stilgar' } });
      expect([table.forcesIn('sietch-tabr'), table.seats.ecaz.asked]).toEqual([{ fremen: 2 }, TRIGGER]);
    });

    it('ENTRY-3 ECAZ-13 wait until a shared lot is divided', () => {
      const start = ghola(['ecaz', 'guild', 'fremen'])
        .allies('ecaz', 'guild')
        .forces('red-chasm', { ecaz: 2, guild: 2 })
        .spice('red-chasm', 4);
      const { ecaz } = sendFedaykin(start.at('collection').playUntil('ecaz.split')).seats;

      expect(asked(ecaz.table, { share: 2 })).toEqual(['ecaz: ecaz.split', `ecaz: ${TRIGGER}`]);
    });

    it('ENTRY-3 HMS-3 wait until the Hidden Mobile Stronghold has travelled or stayed', () => {
      const start = ghola(['ecaz', 'ixians', 'fremen'])
        .anchor('oh-gap:10')
        .forces('hidden-mobile-stronghold', { ixians: 2 });
      const table = start.at('storm').playUntil('ixians.relocation');
      table.seats.ixians.chooses('ixians.relocation', 'relocate', { to: 'rim-wall-west:9' });

      expect(asked(sendFedaykin(table), 'back', 'stay')).toEqual([
        'ixians: ixians.route',
        'ixians: ixians.relocation',
        `ecaz: ${TRIGGER}`,
      ]);
    });

    it('ENTRY-2 ENTRY-3 come before a token can be placed to meet it', () => {
      const table = ghola(['ecaz', 'fremen']).at('revival').playUntil('ambassador.place');

      expect(asked(sendFedaykin(table), 'skip')).toEqual([`ecaz: ${TRIGGER}`, 'ecaz: ambassador.place']);
    });
  });

  describe('with a spiritual advisor', () => {
    const accompanied = (...tokens) => {
      const table = shipped(
        position('emperor')
          .faction('bene-gesserit')
          .terror('arrakeen', ...tokens),
      );
      table.seats.beneGesserit.chooses('bene-gesserit.freeForce', 'advisor', { to: 'arrakeen:10' });
      return table.seats.ecaz.chooses(TRIGGER, 'skip').table;
    };

    it("ENTRY-6 its own wait until the shipper's are over", () => {
      const table = accompanied('robbery');
      const { moritani } = table.seats;
      expect(table.forcesIn('arrakeen')).toEqual({ harkonnen: 1, 'bene-gesserit': 1 });
      expect(moritani.prompt(REVEAL).title).toContain('Harkonnen');

      expect(moritani.chooses(REVEAL, 'skip').prompt(REVEAL).title).toContain('Bene Gesserit');
    });

    it('ENTRY-6 and are skipped if it has died', () => {
      const table = accompanied('atomics', 'robbery');
      table.seats.moritani.chooses(REVEAL, 'reveal', { token: 'atomics' }).chooses(REVEAL, 'skip');

      expect([table.forcesIn('arrakeen'), table.seats.moritani.can(REVEAL)]).toEqual([{}, false]);
    });

    it('AMB-9 Atomics sends an Ambassador back to the supply', () => {
      const { table } = accompanied('atomics').seats.moritani.chooses(REVEAL, 'reveal', { token: 'atomics' });

      expect(table.public.ambassadors).toMatchObject({ placed: {}, supply: 6 });
    });
  });
});
