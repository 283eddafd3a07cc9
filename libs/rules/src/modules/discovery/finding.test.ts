import { scenario, type Setting } from '../../testing';

const position = (setting: Setting = {}) =>
  scenario({
    factions: ['fremen', 'guild', 'emperor'],
    ...setting,
    modules: ['discovery', ...(setting.modules ?? [])],
  });

const found = (face, at = 'pasty-mesa:7') => position().token(face, at).forces(at, { emperor: 2 });

describe('Discovery: finding tokens', () => {
  it('DISC-16 after all income, fighters in any sector see a token in storm order; a No-Field will do, advisors will not', () => {
    const table = position({ mode: 'advanced', factions: ['bene-gesserit', 'richese', 'emperor', 'atreides'] })
      .token('spice-stash', 'pasty-mesa:7')
      .advisors('pasty-mesa:7', 2)
      .noField('pasty-mesa:5', 0)
      .forces('pasty-mesa:8', { emperor: 1 })
      .forces('arrakeen', { atreides: 1 })
      .only('collection');
    const { richese, emperor, atreides, beneGesserit } = table.seats;
    expect([atreides.spice, emperor.private.seenDiscoveries]).toEqual([2, undefined]);
    expect(richese.prompt('discovery.inspect').title).toContain('Spice Stash');

    richese.chooses('discovery.inspect', 'skip');
    emperor.chooses('discovery.inspect', 'skip');

    expect([table.public.waitingFor, beneGesserit.private.seenDiscoveries]).toEqual([[], undefined]);
  });

  it('DISC-16 DISC-6 each token is offered apart, and one that is revealed is not offered again', () => {
    const table = found('spice-stash')
      .token('ornithopter', 'pasty-mesa:7')
      .forces('pasty-mesa:5', { guild: 1 })
      .only('collection');

    table.seats.guild.chooses('discovery.inspect', 'reveal').chooses('discovery.inspect', 'skip');
    table.seats.emperor.chooses('discovery.inspect', 'reveal');

    expect(table.public.discoveries.map(({ face, holder }) => [face, holder])).toEqual([
      ['spice-stash', undefined],
      ['ornithopter', 'emperor'],
    ]);
    expect(table.public.waitingFor).toEqual([]);
  });

  it('DISC-17 a token that is left stays secret, and is offered again', () => {
    const [one, other] = ['spice-stash', 'ornithopter'].map(
      (face) =>
        found(face).spiceDeck('red-chasm').at('collection').seats.emperor.chooses('discovery.inspect', 'skip').table,
    );
    expect(one.seats.fremen.sees).toEqual(other.seats.fremen.sees);
    expect(one.seats.emperor.private.seenDiscoveries).toEqual({ 'smuggler-1': 'spice-stash' });

    expect(one.playUntil('discovery.inspect').public.turn).toBe(3);
  });

  it('DISC-18 the Spice Stash pays 7, once', () => {
    const { emperor } = found('spice-stash').at('collection').seats;

    emperor.chooses('discovery.inspect', 'reveal');

    expect(emperor.spice).toBe(7);
    expect(emperor.table.playUntil(() => emperor.table.public.turn === 4).logged('discovery.left')).toEqual([]);
  });

  it('DISC-19 the Card Stash gives a card that only its finder sees', () => {
    const { emperor, guild } = found('treachery-card-stash').treacheryDeck('lasgun').only('collection').seats;

    emperor.chooses('discovery.inspect', 'reveal');

    expect([emperor.hand, emperor.asked]).toEqual([['lasgun'], undefined]);
    expect(JSON.stringify(guild.sees)).not.toMatch(/lasgun/i);
  });

  it.each(['lasgun', 'shield'])('DISC-19 CHOAM holding five draws a sixth, and discards %s back to five', (card) => {
    const { choam } = position({ factions: ['choam', 'guild'] })
      .faction('choam', { hand: ['shield', 'snooper', 'stunner', 'chaumas', 'crysknife'] })
      .token('treachery-card-stash', 'pasty-mesa:7')
      .forces('pasty-mesa:7', { choam: 1 })
      .treacheryDeck('lasgun')
      .only('collection').seats;

    choam.chooses('discovery.inspect', 'reveal');
    expect(choam.options('hand.discard', 'card')).toHaveLength(6);
    choam.answers('hand.discard', { card });

    expect([choam.hand.length, choam.hand.includes(card)]).toEqual([5, false]);
  });
});

describe('Discovery: the Ornithopter token', () => {
  const holding = (holder, factions = [holder, 'emperor']) =>
    position({ mode: 'advanced', factions }).discovered('ornithopter', { holder });
  const holder = (table) => table.public.discoveries[0].holder;
  // One, two, three and four territories from Tuek's Sietch.
  const LINE = ['pasty-mesa:5', 'shield-wall:8', 'imperial-basin:9', 'carthag:11'];
  const reach = (seat) => {
    const places = seat.destinations({ 'tueks-sietch:5': 1 });
    return LINE.filter((id) => places.includes(id)).length;
  };

  it('DISC-20 its finder holds it openly, and is first offered it on the next turn', () => {
    const table = found('ornithopter').spiceDeck('red-chasm').at('collection');
    const { emperor } = table.seats;

    emperor.chooses('discovery.inspect', 'reveal');
    expect(holder(table)).toBe('emperor');
    table.playUntil(() => emperor.asked === 'move.group');

    expect([table.public.turn, emperor.options('move.group').includes('token-fly')]).toEqual([3, true]);
  });

  it('DISC-21 DISC-22 it takes one group 3 territories, is spent, and does nothing for a Hajr move', () => {
    const table = holding('atreides')
      .faction('atreides', { hand: ['hajr'] })
      .forces('tueks-sietch', { atreides: 4 })
      .only('shipment');
    const { atreides } = table.seats;
    atreides.skipsShipment().chooses('move.group', 'hajr');
    expect(reach(atreides)).toBe(1);

    expect(reach(atreides.chooses('move.group', 'token-fly'))).toBe(3);
    atreides.moves({ 'tueks-sietch:5': 2 }, 'imperial-basin:9');

    expect([table.forcesIn('imperial-basin'), holder(table), reach(atreides)]).toEqual([{ atreides: 2 }, undefined, 1]);
    expect(atreides.options('move.group')).not.toContain('token-fly');
  });

  it('DISC-21 advisors fly too', () => {
    const { beneGesserit } = holding('bene-gesserit')
      .advisors('tueks-sietch', 1)
      .forces('tueks-sietch', { emperor: 1 })
      .only('shipment')
      .playUntil('move.group').seats;

    expect(reach(beneGesserit.chooses('move.group', 'token-fly'))).toBe(3);
  });

  it('DISC-21 its 3 replaces ornithopters and Kulon', () => {
    const { choam } = holding('choam')
      .faction('choam', { hand: ['kulon'] })
      .forces('tueks-sietch', { choam: 1 })
      .forces('arrakeen', { choam: 1 })
      .only('shipment')
      .playUntil('move.group').seats;

    expect(reach(choam.chooses('move.group', 'kulon'))).toBe(4);
    expect(reach(choam.chooses('move.group', 'token-fly'))).toBe(3);
    expect(reach(choam.chooses('move.group', 'token-stow'))).toBe(4);
  });

  it.each(['before', 'after'])(
    'DISC-21 TRUTH-5 readying it %s a promise that needs Kulon does not void that',
    (when) => {
      const { choam, emperor } = holding('choam')
        .faction('choam', { hand: ['kulon'] })
        .faction('emperor', { hand: ['truthtrance'] })
        .forces('tueks-sietch', { choam: 2 })
        .forces('arrakeen', { choam: 1 })
        .only('shipment')
        .playUntil('move.group').seats;
      choam.chooses('move.group', 'kulon');
      if (when === 'before') choam.chooses('move.group', 'token-fly');
      emperor.asks('choam', 'move', ['arrival', 2, 'carthag']);
      choam.promises('yes');
      if (when === 'after') choam.chooses('move.group', 'token-fly');

      expect(choam.options('move.group')).toEqual(['token-stow']);
      expect(choam.chooses('move.group', 'token-stow').destinations({ 'tueks-sietch:5': 2 })).toEqual(['carthag:11']);
    },
  );

  it('DISC-22 a move that is stopped leaves the token with its holder, and the next does not spend it', () => {
    const table = holding('atreides', ['atreides', 'choam'])
      .faction('choam', { hand: ['baliset'] })
      .orders('choam', 'choam.baliset', 'play')
      .forces('tueks-sietch', { atreides: 2 })
      .forces('imperial-basin:9', { choam: 1 })
      .only('shipment')
      .playUntil('move.group');
    const { atreides } = table.seats;

    atreides.chooses('move.group', 'token-fly').moves({ 'tueks-sietch:5': 2 }, 'imperial-basin:9');
    atreides.moves({ 'tueks-sietch:5': 2 }, 'pasty-mesa:5');

    expect([table.forcesIn('pasty-mesa'), holder(table)]).toEqual([{ atreides: 2 }, 'atreides']);
  });
});

describe('Discovery: free entry', () => {
  /** The first to be asked reveals every token, and the next turn begins. */
  function revealed(setUp) {
    const table = setUp.at('collection');
    const [finder] = table.public.waitingFor;
    while (table.seats[finder].asked === 'discovery.inspect')
      table.seats[finder].chooses('discovery.inspect', 'reveal');
    return table.playUntil(() => table.public.turn === 3);
  }

  it('DISC-31 DISC-33 before their stronghold moves, the Ixians walk in two Suboids and a Cyborg, and still ship and move', () => {
    const table = revealed(
      position({ factions: ['ixians', 'guild'] })
        .faction('ixians', { spice: 1 })
        .token('shrine')
        .forces('gara-kulon', { ixians: [3, 1] })
        .forces('hidden-mobile-stronghold', { ixians: 1 })
        .anchor('gara-kulon')
        .spiceDeck('red-chasm'),
    );
    const { ixians } = table.seats;
    expect(ixians.bounds('discovery.freeEntry', 'forces', 'enter')).toEqual([1, 4]);

    ixians.chooses('discovery.freeEntry', 'enter', { forces: { 'gara-kulon:8/normal': 2, 'gara-kulon:8/elite': 1 } });

    expect([ixians.standing.forces['shrine:0'], ixians.spice, ixians.asked]).toEqual([
      { normal: 2, elite: 1 },
      1,
      'ixians.relocation',
    ]);
    table.playUntil(() => ixians.asked === 'shipment.ship');
    ixians.ships(1, 'shrine:0').moves({ 'gara-kulon:8': 1 }, 'shrine:0');
    expect(table.forcesIn('shrine')).toEqual({ ixians: 5 });
  });

  it('DISC-31 locations go in the order revealed and factions in storm order, once', () => {
    const table = revealed(
      position()
        .token('shrine')
        .token('cistern')
        .forces('gara-kulon', { guild: 1, emperor: 1 })
        .spiceDeck('red-chasm', 'oh-gap'),
    );

    table.playUntil(() => table.public.turn === 4 && table.public.phase !== 'storm');

    expect(table.logged('discovery.stayed').map(({ text }) => text)).toEqual(
      ['Shrine', 'Cistern'].flatMap((name) =>
        ['Guild', 'Emperor'].map((who) => `The ${who} stayed outside the ${name}.`),
      ),
    );
  });

  it('DISC-32 DISC-34 forces in storm, advisors and a No-Field cannot go, and are not asked', () => {
    const table = revealed(
      position({ mode: 'advanced', storm: 6, factions: ['bene-gesserit', 'richese', 'guild', 'emperor'] })
        .token('orgiz-processing-station', 'pasty-mesa:7')
        .advisors('pasty-mesa:7', 2)
        .noField('pasty-mesa:7', 3)
        .forces('pasty-mesa:6', { guild: 1, emperor: 2 })
        .forces('pasty-mesa:5', { emperor: [0, 1] })
        .forces('pasty-mesa:8', { emperor: 3 }),
    );
    const { emperor } = table.seats;

    expect(emperor.field('discovery.freeEntry', 'forces', 'enter').slots.map(({ id }) => id)).toEqual([
      'pasty-mesa:5/elite',
      'pasty-mesa:8/normal',
    ]);
    emperor.chooses('discovery.freeEntry', 'skip');
    expect([table.logged('discovery.stayed').length, table.game.agenda.at(-1).kind]).toEqual([1, 'storm.dial']);
  });

  it('DISC-33 DISC-34 it is an entry, and a third faction finds no room', () => {
    const enter = (seat) => seat.chooses('discovery.freeEntry', 'enter', { forces: { 'gara-kulon:8/normal': 1 } });
    const three = () =>
      revealed(
        position({ mode: 'advanced', factions: ['bene-gesserit', 'guild', 'emperor'] })
          .token('shrine')
          .forces('gara-kulon', { 'bene-gesserit': 1, guild: 1, emperor: 1 }),
      ).seats;
    const [flipped, full] = [three(), three()];

    for (const { beneGesserit, guild } of [flipped, full]) [beneGesserit, guild].forEach(enter);
    flipped.beneGesserit.chooses('bene-gesserit.intrusion', 'flip');
    full.beneGesserit.table.playUntil(() => !full.beneGesserit.can('bene-gesserit.intrusion'));

    expect([flipped.emperor.asked, full.emperor.asked]).toEqual(['discovery.freeEntry', 'storm.dial']);
  });
});
