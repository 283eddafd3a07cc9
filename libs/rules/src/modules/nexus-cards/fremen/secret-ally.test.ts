import { scenario } from '../../../testing';

describe('Fremen Nexus card: Secret Ally at a worm', () => {
  const WINDOW = 'nexus-card.fremen.worm';
  const FLAT = 'the-great-flat';
  const atWorm = (holder, card = 'fremen', setting = {}, deck = ['shai-hulud', 'red-chasm']) =>
    scenario({ modules: ['nexus-cards'], ...setting })
      .faction(holder, { nexusCard: card })
      .forces(FLAT, { [holder]: 3, emperor: 2 })
      .faction('emperor', { hand: ['karama'] })
      .spice(FLAT, 10)
      .lastBlows(FLAT)
      .spiceDeck(...deck);

  it('NXFRE-12 NXFRE-13 spares the holder alone, with no ride and no chance for Karama', () => {
    const table = atWorm('atreides', 'fremen', { people: true }).orders('atreides', WINDOW, 'play').only('spice-blow');

    expect(table.forcesIn(FLAT)).toEqual({ atreides: 3 });
    expect(table.public.spice).toEqual({ 'red-chasm:7': 8 });
    expect(table.public.waitingFor).toEqual([]);
  });

  it('NXFRE-12 works against the Great Maker', () => {
    const table = atWorm('atreides', 'fremen', { modules: ['nexus-cards', 'discovery'] }, ['great-maker', 'red-chasm'])
      .orders('atreides', WINDOW, 'play')
      .only('spice-blow');

    expect(table.forcesIn(FLAT)).toEqual({ atreides: 3 });
  });

  it('NXFRE-12 holds for one worm', () => {
    const table = atWorm('atreides', 'fremen', { mode: 'advanced' }, [
      'shai-hulud',
      'red-chasm',
      'shai-hulud',
      'oh-gap',
    ])
      .edit(({ public: { spiceDeck } }) => (spiceDeck.piles[1].lastTerritory = FLAT))
      .orders('atreides', WINDOW, 'play')
      .only('spice-blow');

    expect(table.logged('worm.spared')).toHaveLength(1);
    expect(table.tanks('atreides').forces).toBe(3);
  });

  it('NXFRE-12 reveals a No-Field, whose forces survive, as far as the reserves go', () => {
    const table = atWorm('richese')
      .faction('richese', { tanks: 13 })
      .noField(FLAT, 5)
      .orders('richese', WINDOW, 'play')
      .only('spice-blow');

    expect(table.seats.richese.standing).toMatchObject({ shownToken: 5, forces: { [`${FLAT}:15`]: { normal: 7 } } });
    expect(table.tanks('richese').forces).toBe(13);
  });

  it('NXFRE-13 never stops play without an order, and is too late once the forces are dead', () => {
    const table = atWorm('atreides', 'fremen', { people: true }).only('spice-blow');
    table.seats.atreides.orders(WINDOW, 'play');

    expect(table.tanks('atreides').forces).toBe(3);
    expect(table.seats.atreides.private.nexusCard).toBe('fremen');
  });

  it('NXFRE-13 a stop at worms looks the same whatever the card, and an order without the card looks like none', () => {
    const seen = (card, order) => atWorm('atreides', card).orders('atreides', WINDOW, order).only('spice-blow').seats;

    expect(seen('fremen', 'ask').emperor.sees).toEqual(seen('ecaz', 'ask').emperor.sees);
    expect(seen('ecaz', 'play').emperor.sees).toEqual(seen('fremen', 'pass').emperor.sees);
    expect(seen('fremen', 'ask').atreides.reacts('nexus-card').table.forcesIn(FLAT)).toEqual({ atreides: 3 });
  });
});

describe('Fremen Nexus card: Secret Ally in Revival', () => {
  const REVIVE = 'revival.revive';
  const holding = (holder, holdings, { modules = [], ...setting } = {}) =>
    scenario({ modules: ['nexus-cards', ...modules], ...setting })
      .faction(holder, { nexusCard: 'fremen', ...holdings })
      .faction('guild', { tanks: 1 });
  const plays = (seat) => seat.chooses(REVIVE, 'nexus-card:fremen');

  it('NXFRE-14 the Atreides with 5 in the tanks revive 3 free, and have reached their limit', () => {
    const { atreides } = holding('atreides', { tanks: 5, spice: 9 }).only('revival').seats;

    expect(plays(atreides).bounds(REVIVE, 'forces', 'forces')).toEqual([1, 3]);
    expect(atreides.revives(3).spice).toBe(9);
    expect(atreides.asked).toBeUndefined();
  });

  it('NXFRE-15 an Emperor that took 1 free and bought 1 gets 1 more, free, and no refund', () => {
    const { emperor } = holding('emperor', { tanks: 5, spice: 9 }).only('revival').seats;
    emperor.revives(2);

    expect(plays(emperor).bounds(REVIVE, 'forces', 'forces')).toEqual([1, 1]);
    expect(emperor.revives(1).spice).toBe(7);
  });

  it('NXFRE-15 revives one Sardaukar at most, and no leader', () => {
    const { emperor } = holding('emperor', { tanks: [1, 3], dead: ['caid'] }, { mode: 'advanced' }).only(
      'revival',
    ).seats;

    expect(plays(emperor).bounds(REVIVE, 'forces', 'forces')).toEqual([1, 2]);
    expect(emperor.options(REVIVE)).toEqual(['forces', 'done']);
  });

  it.each([
    [['homeworlds'], 4],
    [['ecaz-cards'], 6],
    [['homeworlds', 'ecaz-cards'], 7],
  ])('NXFRE-16 with a low homeworld or Recruits (%j) the rate is %i', (modules, free) => {
    const position = holding('atreides', { tanks: 18 }, { modules });
    if (modules.includes('ecaz-cards'))
      position.faction('guild', { hand: ['recruits'] }).orders('guild', 'recruits', 'play');

    expect(plays(position.only('revival').seats.atreides).bounds(REVIVE, 'forces', 'forces')).toEqual([1, free]);
  });

  it.each([
    ['choam', 'la-la-la', 'choam.laLaLa'],
    ['tleilaxu', 'karama', 'tleilaxu.special'],
  ])('NXFRE-16 %s can block it with %s', (faction, card, window) => {
    const table = holding('atreides', { tanks: 3 }, { mode: 'advanced' })
      .faction(faction, { hand: [card] })
      .orders(faction, window, 'play')
      .only('revival');
    plays(table.seats.atreides).revives(3);

    expect(table.tanks('atreides').forces).toBe(3);
    expect(table.seats.atreides.asked && table.seats.atreides.options(REVIVE)).not.toEqual(['forces', 'done']);
  });

  it.each([
    ['fremen', ['nexus-card:fremen', 'done']],
    ['atreides', ['done']],
  ])(
    'NXFRE-15 NXFRE-16 a low homeworld has a fourth to come after three, so the holder of %s is still asked',
    (nexusCard, lines) => {
      const { atreides } = holding('atreides', { tanks: 18, nexusCard }, { modules: ['homeworlds'] })
        .faction('emperor')
        .only('revival').seats;

      expect(atreides.revives(3).options(REVIVE)).toEqual(lines);
    },
  );

  it('NXFRE-16 is not offered where it could revive nothing more', () => {
    const few = holding('atreides', { tanks: 2 }).only('revival').seats.atreides;
    const denied = holding('atreides', { tanks: 5, spice: 9 })
      .faction('choam', { hand: ['la-la-la'] })
      .orders('choam', 'choam.laLaLa', 'play')
      .only('revival').seats.atreides;
    denied.revives(2);

    for (const seat of [few, denied]) expect(seat.options(REVIVE)).toEqual(['forces', 'done']);
  });

  it('NXFRE-16 HOME-33 nor for a Sardaukar that cannot be free', () => {
    const { emperor } = holding(
      'emperor',
      { tanks: [1, 4], spice: 9 },
      { mode: 'advanced', modules: ['homeworlds'] },
    ).only('revival').seats;

    expect(emperor.options(REVIVE)).not.toContain('nexus-card:fremen');
  });

  it('NXFRE-17 pays the Tleilaxu and Axlotl Tanks for the forces revived, and nothing for the card', () => {
    const table = holding('atreides', { tanks: 3 }, { modules: ['tech-tokens'] })
      .faction('tleilaxu')
      .techTokens('atreides', 'guild', 'tleilaxu')
      .only('revival');
    const { atreides, tleilaxu, guild } = table.seats;
    guild.chooses(REVIVE, 'done');

    plays(atreides);
    expect(tleilaxu.spice).toBe(0);
    atreides.revives(2).revives(1);
    expect([tleilaxu.spice, guild.spice]).toEqual([1, 1]);
  });
});
