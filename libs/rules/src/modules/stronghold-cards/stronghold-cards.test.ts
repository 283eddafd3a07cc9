import { scenario } from '../../testing';

const game = (setting = {}) =>
  scenario({ mode: 'advanced', modules: ['stronghold-cards'], factions: ['emperor', 'guild'], ...setting });

/** The Emperor attacks the Guild, which holds the card of that stronghold. */
const battle = (place, guild = {}, emperor = {}, card = place) =>
  game()
    .faction('guild', guild)
    .faction('emperor', emperor)
    .forces(place, { emperor: 8, guild: 8 })
    .strongholdCards({ [card]: 'guild' })
    .only('battle');

/** Both leaders have a strength of 3. */
const fight = (table, guild = {}, emperor = {}, ...callers) =>
  table
    .fights({ guild: { leader: 'esmar-tuek', ...guild }, emperor: { leader: 'caid', ...emperor } }, ...callers)
    .finishBattle();

describe('Stronghold Cards: who holds them', () => {
  it('HOLD-1 nobody holds one on turn 1, and each goes to its controller as that turn ends', () => {
    const table = game().at('setup').playUntil('shipment');
    expect(table.public.strongholdCards).toBeUndefined();
    expect(table.playUntil(() => table.public.turn === 2).public.strongholdCards).toEqual({ 'tueks-sietch': 'guild' });
  });

  it('HOLD-1 they have no effect in the Basic game', () => {
    expect(
      game({ mode: 'basic' }).forces('carthag', { guild: 1 }).only('mentat').public.strongholdCards,
    ).toBeUndefined();
  });

  it('HOLD-2 a card follows control, and goes to nobody from an empty or contested stronghold', () => {
    const table = game()
      .strongholdCards({ carthag: 'guild', arrakeen: 'guild', 'sietch-tabr': 'guild' })
      .forces('carthag', { emperor: 1 })
      .forces('arrakeen', { emperor: 1, guild: 1 })
      .only('mentat');
    expect(table.public.strongholdCards).toEqual({ carthag: 'emperor' });
    expect(table.logged('stronghold-card.moved')).toHaveLength(3);
  });

  it('HOLD-2 a lost battle does not move it', () => {
    const table = battle('carthag');
    expect([fight(table).winner, table.public.strongholdCards]).toEqual(['emperor', { carthag: 'guild' }]);
  });

  it('HOLD-3 a card works only in its own stronghold', () => {
    expect(fight(battle('carthag', {}, {}, 'habbanya-sietch')).winner).toBe('emperor');
  });

  it('HOLD-3 allies do not share it', () => {
    const table = game({ factions: ['emperor', 'guild', 'fremen'] })
      .allies('guild', 'fremen')
      .strongholdCards({ 'habbanya-sietch': 'fremen' })
      .forces('habbanya-sietch', { emperor: 1, guild: 1 });
    expect(fight(table.only('battle')).winner).toBe('emperor');
  });
});

describe('Stronghold Cards: what they do', () => {
  it.each([
    [3, 0],
    [1, 1],
  ])('HOLD-4 Arrakeen: with 1 spice, a support of %i leaves %i', (support, left) => {
    const table = battle('arrakeen', { spice: 1 });
    expect(() => table.seats.guild.plans({ leader: 'esmar-tuek', dial: 4, support: 4 })).toThrow();
    fight(table, { dial: support, support });
    expect(table.seats.guild.spice).toBe(left);
    expect(table.logged('stronghold-card.support')[0].data.amount).toBe(Math.min(2, support));
  });

  it.each([
    [{ defense: 'shield' }, []],
    [{ defense: 'shield', weapon: 'stunner' }, ['emperor']],
    [{ defense: 'shield', weapon: 'gom-jabbar' }, ['emperor', 'guild']],
    [{ defense: 'kulon' }, ['guild']],
    [{}, ['guild']],
  ])('HOLD-5 Carthag: %j against poison kills %j', (slots, fallen) => {
    const table = battle('carthag', { hand: Object.values(slots) }, { hand: ['chaumas'] });
    expect(fight(table, slots, { weapon: 'chaumas' }).fallen).toEqual(fallen);
  });

  it('HOLD-5 Poison Tooth still kills', () => {
    const table = game({ modules: ['stronghold-cards', 'choam-cards'] })
      .faction('guild', { hand: ['shield'] })
      .faction('emperor', { hand: ['poison-tooth'] })
      .strongholdCards({ carthag: 'guild' })
      .forces('carthag', { emperor: 1, guild: 1 })
      .only('battle');
    table.seats.guild.plans({ leader: 'esmar-tuek', defense: 'shield' });
    table.seats.emperor.plans({ leader: 'caid', weapon: 'poison-tooth' }).chooses('poison-tooth.use', 'use');
    expect(table.finishBattle().fallen).toEqual(['emperor', 'guild']);
  });

  it('HOLD-6 Habbanya Sietch: the holder wins a tie against the aggressor', () => {
    expect(fight(battle('habbanya-sietch')).winner).toBe('guild');
  });

  it.each([
    ['a win', { dial: 3 }, [], 2],
    ['a win by traitor', {}, ['guild'], 2 + 3],
    ['a defeat', {}, [], 0],
  ])('HOLD-7 Sietch Tabr: %s against a dial of 2½', (_name, plan, callers, spice) => {
    const table = battle('sietch-tabr', { traitors: ['caid'] });
    fight(table, plan, { dial: 2.5 }, ...callers);
    expect(table.seats.guild.spice).toBe(spice);
  });

  it("HOLD-8 Tuek's Sietch: 2 spice for each worthless card, in defeat too", () => {
    const table = battle('tueks-sietch', { hand: ['kulon', 'baliset'] });
    expect([fight(table, { weapon: 'kulon', defense: 'baliset' }).winner, table.seats.guild.spice]).toEqual([
      'emperor',
      4,
    ]);
  });

  it.each([
    ['an explosion', { weapon: 'lasgun', defense: 'shield' }, []],
    ['two traitors', {}, ['guild', 'emperor']],
  ])('HOLD-8 nothing after %s', (_name, plan, callers) => {
    const table = battle(
      'tueks-sietch',
      { hand: ['kulon'], traitors: ['caid'] },
      { hand: ['lasgun', 'shield'], traitors: ['esmar-tuek'] },
    );
    fight(table, { weapon: 'kulon' }, plan, ...callers);
    expect(table.seats.guild.spice).toBe(0);
  });
});

describe('Stronghold Cards: with the other expansion factions', () => {
  const MOBILE = 'hidden-mobile-stronghold';
  const inside = (cards) =>
    game({ factions: ['emperor', 'guild', 'ixians'] })
      .strongholdCards({ [MOBILE]: 'guild', ...cards })
      .forces(MOBILE, { emperor: 2, guild: 2 })
      .only('battle');

  it('HOLD-1 the Hidden Mobile Stronghold has a card', () => {
    const table = game({ factions: ['guild', 'ixians'] })
      .forces(MOBILE, { ixians: 1 })
      .only('mentat');
    expect(table.public.strongholdCards).toEqual({ [MOBILE]: 'ixians' });
  });

  it.each([
    ['guild', 'esmar-tuek', 1],
    ['choam', 'viscount-tull', 0],
  ])(
    "HOLD-4 what the Bank pays for %s counts toward CHOAM's share only if CHOAM is not the holder",
    (holder, leader, share) => {
      const table = game({ factions: ['emperor', 'guild', 'choam'] })
        .strongholdCards({ arrakeen: holder })
        .forces('arrakeen', { emperor: 2, [holder]: 2 })
        .only('battle');
      table.fights({ emperor: { leader: 'caid' }, [holder]: { leader, dial: 2, support: 2 } }).finishBattle();
      expect(table.seats.choam.spice).toBe(share);
    },
  );

  it('HOLD-9 inside it, the holder uses another card that it holds', () => {
    const table = inside({ 'habbanya-sietch': 'guild', arrakeen: 'guild', carthag: 'emperor' });
    expect(table.seats.guild.options('stronghold-cards.copy')).toEqual(['habbanya-sietch', 'arrakeen', 'skip']);
    table.seats.guild.chooses('stronghold-cards.copy', 'habbanya-sietch');
    expect(fight(table).winner).toBe('guild');
  });

  it('HOLD-9 with no other card, it is not asked', () => {
    expect(inside({ carthag: 'emperor' }).seats.guild.asked).toBe('battle.plan');
  });

  const juiced = () =>
    game({ factions: ['emperor', 'guild', 'richese'] })
      .faction('guild', { hand: ['juice-of-sapho'] })
      .orders('guild', 'juice-of-sapho.battle', 'play')
      .strongholdCards({ 'habbanya-sietch': 'emperor' })
      .forces('habbanya-sietch', { emperor: 1, guild: 1 })
      .only('battle');

  it('HOLD-6 the holder wins a tie despite Juice of Sapho', () => {
    const table = juiced();
    table.seats.guild.answers('juice-of-sapho.battle', { card: 'juice-of-sapho' });

    expect([fight(table).winner, table.public.lastBattle.aggressor]).toEqual(['emperor', 'guild']);
  });

  it('HOLD-6 RICHCARD-2 so that tie does not invite the card', () => {
    const table = juiced();

    expect([fight(table).winner, table.seats.guild.hand]).toEqual(['emperor', ['juice-of-sapho']]);
  });
});
