import { scenario } from '../../../testing';

const TRIGGER = 'ambassador.trigger';
const SHIP = 'ambassador.ship';
const FAVOUR = 'ambassador.favour';
const VIDAL = 'duke-prad-vidal';

const position = (token, setting = {}, entrant = 'harkonnen') =>
  scenario(setting).faction(entrant, { spice: 10 }).ambassadors({ arrakeen: token });

/** The first faction ships into Arrakeen. */
function triggered(start, action = 'trigger') {
  const table = start.at('shipment');
  const entrant = table.seats[table.public.order[0]];
  table.playUntil(() => entrant.asked === 'shipment.ship');
  entrant.ships(1, 'arrakeen:10');
  table.playUntil(TRIGGER).seats.ecaz.chooses(TRIGGER, action);
  return table;
}

const told = (table, kind) => table.logged(kind).map(({ text, audience }) => [text, audience]);

describe('The effects of Ambassadors', () => {
  it('AMB-5 AMB-10 atreides: the beneficiary alone sees the hand', () => {
    const start = position('atreides')
      .allies('ecaz', 'emperor')
      .faction('harkonnen', { spice: 1, hand: ['lasgun', 'hajr'] });
    const table = triggered(start, 'gift');

    expect(told(table, 'ambassador.hand')).toEqual([['The Harkonnen held Hajr and Lasgun.', ['emperor']]]);
    expect(table.seats.emperor.private.glimpses).toEqual([{ turn: 2, faction: 'harkonnen', hand: ['hajr', 'lasgun'] }]);
    expect(table.seats.ecaz.private.glimpses).toBeUndefined();
  });

  it("AMB-11 bene-gesserit: copies a token that stays in the pool, even the entrant's", () => {
    const table = triggered(
      position('bene-gesserit', {}, 'emperor').ambassadors({ arrakeen: 'bene-gesserit' }, [
        'atreides',
        'choam',
        'fremen',
        'guild',
      ]),
    );
    const { ecaz } = table.seats;
    const pool = ['emperor', 'harkonnen', 'ixians', 'richese', 'tleilaxu'];
    expect(ecaz.options('ambassador.copy', 'token')).toEqual(pool);

    ecaz.answers('ambassador.copy', { token: 'emperor' });

    expect([ecaz.spice, ecaz.private.ambassadors.pool]).toEqual([5, pool]);
  });

  it('AMB-12 choam: any number of cards fetch 3 spice each, and so may none', () => {
    const sells = (cards) =>
      triggered(position('choam').faction('ecaz', { hand: ['shield', 'shield', 'kulon'] })).seats.ecaz.answers(
        'ambassador.sell',
        { cards },
      );

    expect(sells({ shield: 2 }).private).toMatchObject({ spice: 6, hand: ['kulon'] });
    expect(sells({}).private).toMatchObject({ spice: 0, hand: ['shield', 'shield', 'kulon'] });
  });

  describe('ecaz', () => {
    const three = () => position('ecaz').faction('atreides');

    it('AMB-13 VIDAL-2 brings the beneficiary Duke Vidal, and offers no alliance if either has one', () => {
      const { seats, public: before } = triggered(three().allies('ecaz', 'atreides'), 'gift');
      expect(before.leaders[VIDAL].heldBy).toBeNull();
      expect(seats.atreides.options(FAVOUR)).toEqual(['vidal']);

      expect(seats.atreides.chooses(FAVOUR, 'vidal').table.public.leaders[VIDAL].heldBy).toBe('atreides');
      expect(triggered(three().allies('harkonnen', 'atreides')).seats.ecaz.options(FAVOUR)).toEqual(['vidal']);
    });

    it('AMB-13 VIDAL-3 allies Ecaz with an entrant that accepts, and may lend it the Duke for the turn', () => {
      const table = triggered(three());
      const { ecaz, harkonnen } = table.seats;
      ecaz.chooses(FAVOUR, 'alliance');
      harkonnen.chooses('ambassador.proposal', 'accept');
      ecaz.chooses('ambassador.lendVidal', 'lend');

      expect([ecaz.standing.ally, table.public.leaders[VIDAL].heldBy]).toEqual(['harkonnen', 'harkonnen']);
      expect(table.playUntil('storm').public.leaders[VIDAL].heldBy).toBeNull();
    });

    it('AMB-13 a refusal ends the effect, and a game of two allows no offer', () => {
      const table = triggered(three());
      table.seats.ecaz.chooses(FAVOUR, 'alliance');
      table.seats.harkonnen.chooses('ambassador.proposal', 'decline');

      expect([table.seats.harkonnen.asked, table.seats.ecaz.standing.ally]).toEqual(['move.group', null]);
      expect(table.public.leaders[VIDAL].heldBy).toBeNull();
      expect(triggered(position('ecaz')).seats.ecaz.options(FAVOUR)).toEqual(['vidal']);
    });

    it('AMB-6 VIDAL-2 does not fetch the Duke from the tanks', () => {
      const table = triggered(position('ecaz').faction('ecaz', { dead: [VIDAL] }));

      expect(table.logged('ambassador.idle')).toHaveLength(1);
      expect(table.public.leaders[VIDAL].alive).toBe(false);
    });
  });

  it('AMB-14 emperor: 5 spice from the bank', () => {
    const { ecaz, harkonnen } = triggered(position('emperor')).seats;

    expect([ecaz.spice, harkonnen.spice]).toEqual([5, 9]);
  });

  describe('guild', () => {
    const ships = (seat, count, to) => seat.answers(SHIP, { to, forces: { 'reserves/normal': count } });

    it('AMB-15 ships up to 4 for free, outside the storm, full strongholds and the Hidden Mobile Stronghold', () => {
      const { ecaz } = triggered(position('guild').forces('carthag', { harkonnen: 1, ixians: 1 })).seats;
      const barred = ['carthag:11', 'meridian:1', 'hidden-mobile-stronghold:0'];
      expect(ecaz.options(SHIP, 'to').filter((id) => barred.includes(id))).toEqual([]);
      expect(ecaz.bounds(SHIP, 'forces')).toEqual([1, 4]);

      expect(ships(ecaz, 4, 'pasty-mesa:5').table.forcesIn('pasty-mesa')).toEqual({ ecaz: 4 });
    });

    it('AMB-15 TERROR-8 does not reach Atomics Aftermath', () => {
      const start = position('guild')
        .faction('moritani')
        .edit((game) => (game.public.terror.aftermath = 'carthag'));

      expect(triggered(start).seats.ecaz.options(SHIP, 'to')).not.toContain('carthag:11');
    });

    it('AMB-15 takes Fremen beyond their range, Ixians into their stronghold, and no No-Field or homeworld', () => {
      const gifted = (ally, setting) => triggered(position('guild', setting).allies('ecaz', ally), 'gift').seats[ally];

      expect(gifted('fremen').options(SHIP, 'to')).toContain('red-chasm:7');
      expect(gifted('ixians').options(SHIP, 'to')).toContain('hidden-mobile-stronghold:0');
      const richese = gifted('richese', { modules: ['homeworlds'] });
      expect(richese.field(SHIP, 'forces').slots.map(({ id }) => id)).toEqual(['reserves/normal']);
      expect(richese.options(SHIP, 'to').filter((id) => id.endsWith(':0'))).toEqual(['polar-sink:0']);
    });

    it("AMB-16 leaves the beneficiary's shipment unspent, and the entrant's the only one of its turn", () => {
      const table = triggered(position('guild').faction('ecaz', { spice: 1 }));
      ships(table.seats.ecaz, 2, 'carthag:11');
      expect(table.public.frames.at(-1)).toMatchObject({ faction: 'harkonnen', shippedTo: 'arrakeen' });

      table.seats.harkonnen.endsTurn();

      expect(table.seats.ecaz.ships(1, 'carthag:11').table.forcesIn('carthag')).toEqual({ ecaz: 3 });
    });

    it('AMB-16 a spiritual advisor may follow it, unless it brings Fremen', () => {
      const follows = (ally) => {
        const { seats } = triggered(position('guild').faction('bene-gesserit').allies('ecaz', ally), 'gift');
        return ships(seats[ally], 1, 'carthag:11').table.seats.beneGesserit.can('bene-gesserit.freeForce');
      };

      expect([follows('emperor'), follows('fremen')]).toEqual([true, false]);
    });

    it('AMB-16 counts for the Heighliners token', () => {
      const table = position('guild', { modules: ['tech-tokens'] })
        .forces('imperial-basin:10', { harkonnen: 1 })
        .faction('atreides')
        .techTokens('harkonnen', 'harkonnen', 'atreides')
        .at('shipment');
      table.seats.harkonnen.skipsShipment().moves({ 'imperial-basin:10': 1 }, 'arrakeen:10');

      ships(table.seats.ecaz.chooses(TRIGGER, 'trigger'), 1, 'carthag:11');

      expect(table.playUntil('storm').logged('tech.income')[0].text).toBe(
        'The Atreides gained 1 spice from Heighliners.',
      );
    });

    it("AMB-16 the Guild's special Karama stops it, and bars no other shipment", () => {
      const table = triggered(
        position('guild', { mode: 'advanced' })
          .faction('ecaz', { spice: 1 })
          .faction('guild', { hand: ['karama'] }),
      );
      const { ecaz, guild, harkonnen } = table.seats;
      guild.orders('guild.special', 'play');

      ships(ecaz, 4, 'carthag:11');
      expect([table.forcesIn('carthag'), guild.hand, harkonnen.asked]).toEqual([{}, [], 'move.group']);

      table.playUntil(() => ecaz.asked === 'shipment.ship');
      expect(ecaz.ships(1, 'carthag:11').table.forcesIn('carthag')).toEqual({ ecaz: 1 });
    });

    it('AMB-16 the Guild cannot stop one that follows a worm ride', () => {
      const table = position('guild', { mode: 'advanced' })
        .faction('guild', { hand: ['karama'] })
        .orders('guild', 'guild.special', 'play')
        .forces('the-great-flat', { fremen: 1 })
        .lastBlows('the-great-flat')
        .spiceDeck('shai-hulud', 'red-chasm')
        .at('spice-blow')
        .playUntil('fremen.wormRide');
      table.seats.fremen.chooses('fremen.wormRide', 'ride', {
        to: 'arrakeen:10',
        forces: { 'the-great-flat:15/normal': 1 },
      });

      ships(table.seats.ecaz.chooses(TRIGGER, 'trigger'), 4, 'carthag:11');

      expect([table.forcesIn('carthag'), table.seats.guild.hand]).toEqual([{ ecaz: 4 }, ['karama']]);
    });
  });

  it('AMB-17 harkonnen: one traitor card is shown to the beneficiary, and the entrant learns which', () => {
    const table = triggered(
      position('harkonnen', {}, 'emperor').faction('emperor', { spice: 1, traitors: ['sanya-ecaz'] }),
    );

    expect(told(table, 'ambassador.traitor')).toEqual([['The card that Ecaz saw is Sanya Ecaz.', ['ecaz', 'emperor']]]);
  });

  it.each([1, 2, 3])('AMB-17 of the Tleilaxu it is an unrevealed Face Dancer (seed %i)', (seed) => {
    const start = position('harkonnen', { seed }, 'tleilaxu')
      .faction('tleilaxu', { spice: 1, traitors: ['sanya-ecaz', 'ilesa-ecaz', 'zoal'] })
      .edit((game) => game.public.factions.tleilaxu.shownTraitors.push('sanya-ecaz', 'zoal'));

    expect(triggered(start).seats.ecaz.private.glimpses[0].traitor).toBe('ilesa-ecaz');
  });

  it('AMB-6 AMB-18 ixians: a chosen card must go for a new one, and an empty hand draws nothing', () => {
    const start = (hand) => position('ixians').faction('ecaz', { hand }).treacheryDeck('lasgun');
    const { ecaz } = triggered(start(['kulon', 'shield'])).seats;
    expect(ecaz.options('ambassador.exchange', 'card')).toEqual(['kulon', 'shield']);

    expect(ecaz.answers('ambassador.exchange', { card: 'kulon' }).hand).toEqual(['shield', 'lasgun']);
    expect(triggered(start([])).seats.ecaz.hand).toEqual([]);
  });

  it('AMB-19 richese: 3 spice to the bank buys one card, with no income or extra card', () => {
    const start = position('richese', {}, 'emperor').faction('harkonnen', { spice: 4 }).allies('ecaz', 'harkonnen');
    const { harkonnen, emperor } = triggered(start.treacheryDeck('lasgun'), 'gift').seats;

    expect([harkonnen.spice, harkonnen.hand, emperor.spice]).toEqual([1, ['lasgun'], 9]);
  });

  it.each([
    ['too little spice', { spice: 2, hand: [] }],
    ['a full hand', { spice: 9, hand: ['kulon', 'shield', 'hajr', 'snooper'] }],
  ])('AMB-6 AMB-19 the gift is offered to an ally with %s, buys nothing and uses the token', (_lack, holdings) => {
    const table = triggered(position('richese').faction('atreides', holdings).allies('ecaz', 'atreides'), 'gift');

    expect(table.seats.atreides.private).toMatchObject(holdings);
    expect(table.public.ambassadors.setAside).toEqual(['richese']);
  });

  it('AMB-20 tleilaxu: revives any one leader or up to 4 forces with one elite, and pays the Tleilaxu nothing', () => {
    const gifted = () =>
      triggered(
        position('tleilaxu', { mode: 'advanced' })
          .faction('tleilaxu')
          .faction('emperor', { tanks: [5, 2], dead: ['caid'] })
          .allies('ecaz', 'emperor'),
        'gift',
      ).seats.emperor;
    const revives = (forces) => gifted().chooses('ambassador.revive', 'ambassador-forces', { forces });

    const { table } = revives({ 'tanks/normal': 3, 'tanks/elite': 1 });
    expect([table.tanks('emperor'), table.seats.tleilaxu.spice]).toEqual([{ forces: 3, leaders: ['caid'] }, 0]);
    expect(() => revives({ 'tanks/normal': 5 })).toThrow();
    expect(() => revives({ 'tanks/elite': 2 })).toThrow();
    const leading = gifted().chooses('ambassador.revive', 'ambassador-leader', { leader: 'caid' });
    expect(leading.table.tanks('emperor')).toEqual({ forces: 7, leaders: [] });
  });
});
