import { treacheryDeckOf } from '../../table/decks';
import { scenario } from '../../testing';

/** The Emperor, with Caid (3), attacks the Guild, with Staban Tuek (5). */
const battle = (emperor, guild, { modules = ['ix-cards'], traitors = [] } = {}) =>
  scenario({ modules })
    .faction('emperor', { hand: emperor, traitors })
    .faction('guild', { hand: guild })
    .forces('arsunt', { emperor: 6, guild: 6 })
    .only('battle');

function reveal(table, emperor, guild) {
  table.seats.emperor.plans({ leader: 'caid', ...emperor });
  table.seats.guild.plans({ leader: 'staban-tuek', ...guild });
  return table;
}

const deckWith = (...modules) =>
  treacheryDeckOf(scenario({ modules, factions: ['emperor', 'guild'] }).at('setup').public);
const copies = (deck, card) => deck.filter((other) => other === card).length;

describe('The expansion cards in the deck', () => {
  it('IXCARD-1 14 cards join the 33', () => {
    const deck = deckWith('ix-cards');
    expect(deck).toHaveLength(47);
    expect(
      ['shield', 'snooper', 'harvester', 'thumper', 'amal', 'kull-wahad'].map((card) => copies(deck, card)),
    ).toEqual([5, 5, 1, 1, 1, 1]);
  });

  it('RICHCARD-16 the CHOAM cards are two, and nothing beside the Ixian cards', () => {
    expect(deckWith('choam-cards').slice(33)).toEqual(['poison-tooth', 'artillery-strike']);
    expect(deckWith('choam-cards', 'ix-cards')).toEqual(deckWith('ix-cards'));
  });

  it('RICHCARD-16 they fight by the same rules without the Ixian cards', () => {
    const table = battle(['artillery-strike'], [], { modules: ['choam-cards'] });
    expect(reveal(table, { weapon: 'artillery-strike' }, {}).finishBattle().fallen).toEqual(['emperor', 'guild']);
  });

  it('IXCARD-1 a winner may keep its battle cards', () => {
    const table = battle(['poison-blade', 'shield-snooper'], []);
    reveal(table, { weapon: 'poison-blade', defense: 'shield-snooper' }, {}).finishBattle();
    expect(table.seats.emperor.hand).toEqual(['poison-blade', 'shield-snooper']);
  });
});

describe('Weapons against defenses', () => {
  const DEFENSES = [null, 'kull-wahad', 'shield', 'snooper', 'shield-snooper', 'weirding-way', 'chemistry'];
  const FATES = {
    'hunter-seeker': 'dies dies lives dies lives lives dies',
    'basilia-weapon': 'dies dies dies lives lives dies lives',
    'poison-blade': 'dies dies dies dies lives dies dies',
    lasgun: 'dies dies explosion dies explosion dies dies',
    'poison-tooth': 'dies dies dies dies dies dies lives',
    'artillery-strike': 'dies dies lives dies lives dies dies',
  };

  function fate(weapon, defense) {
    const partner = defense === 'weirding-way' ? 'stunner' : null;
    const table = battle([weapon], [defense, partner].filter(Boolean));
    reveal(table, { weapon }, { weapon: partner, defense });
    if (weapon === 'poison-tooth') table.seats.emperor.chooses('poison-tooth.use', 'use');
    const { by, fallen } = table.finishBattle();
    return by === 'explosion' ? by : fallen.includes('guild') ? 'dies' : 'lives';
  }

  it.each(Object.entries(FATES))('IXCARD-2 IXCARD-3 %s: %s', (weapon, fates) => {
    expect(DEFENSES.map((defense) => fate(weapon, defense)).join(' ')).toBe(fates);
  });

  it('IXCARD-3 a Shield Snooper explodes with a Lasgun in its own plan', () => {
    const table = battle(['lasgun', 'shield-snooper'], []);
    expect(reveal(table, { weapon: 'lasgun', defense: 'shield-snooper' }, {}).finishBattle().by).toBe('explosion');
  });
});

describe('Weirding Way and Chemistry', () => {
  it.each([
    [{ defense: 'weirding-way' }],
    [{ weapon: 'kulon', defense: 'weirding-way' }],
    [{ weapon: 'chemistry' }],
    [{ weapon: 'chemistry', defense: 'kulon' }],
    [{ weapon: 'chemistry', defense: 'weirding-way' }],
  ])('IXCARD-4 neither switches without a true partner: %j', (slots) => {
    const { emperor } = battle(['weirding-way', 'chemistry', 'kulon'], []).seats;
    expect(() => emperor.plans({ leader: 'caid', ...slots })).toThrow();
    expect(emperor.plans({ leader: 'caid', weapon: 'weirding-way', defense: 'chemistry' }).private.plan).toBeDefined();
  });

  it('IXCARD-2 IXCARD-4 Chemistry as a weapon poisons, and no longer protects', () => {
    const table = battle(['chemistry', 'shield'], ['chaumas']);
    reveal(table, { weapon: 'chemistry', defense: 'shield' }, { weapon: 'chaumas' });
    expect(table.finishBattle().fallen).toEqual(['emperor', 'guild']);
  });

  it('IXCARD-2 IXCARD-4 Weirding Way as a defense attacks nobody, and as a weapon is a projectile', () => {
    const fallen = (slots) =>
      reveal(battle(['weirding-way', 'chaumas'], ['snooper']), slots, { defense: 'snooper' }).finishBattle().fallen;
    expect(fallen({ weapon: 'chaumas', defense: 'weirding-way' })).toEqual([]);
    expect(fallen({ weapon: 'weirding-way' })).toEqual(['guild']);
  });
});

describe('Poison Tooth and Artillery Strike', () => {
  const tooth = (options) => reveal(battle(['poison-tooth'], [], options), { weapon: 'poison-tooth', dial: 3 }, {});

  it('IXCARD-5 used, the Tooth kills both leaders, pays the winner for them and is discarded', () => {
    const table = tooth();
    table.seats.emperor.chooses('poison-tooth.use', 'use');
    expect(table.finishBattle()).toMatchObject({ winner: 'emperor', fallen: ['emperor', 'guild'] });
    expect(table.seats.emperor.private).toMatchObject({ spice: 8, hand: [] });
  });

  it('IXCARD-5 unused, it does nothing and may be kept', () => {
    const table = tooth();
    table.seats.emperor.chooses('poison-tooth.use', 'skip');
    expect(table.finishBattle()).toMatchObject({ winner: 'emperor', fallen: [] });
    expect(table.seats.emperor.hand).toEqual(['poison-tooth']);
  });

  it.each([
    ['poison-tooth', 'stone-burner'],
    ['stone-burner', 'poison-tooth'],
  ])('IXCARD-5 the aggressor, with %s, chooses before the defender, with %s', (first, second) => {
    const table = scenario({ modules: ['ix-cards'], factions: ['emperor', 'guild', 'richese'] })
      .faction('emperor', { hand: [first] })
      .faction('guild', { hand: [second] })
      .forces('arsunt', { emperor: 1, guild: 1 })
      .only('battle');
    reveal(table, { weapon: first }, { weapon: second });
    expect([table.seats.emperor.asked, table.seats.guild.asked]).toEqual([expect.stringContaining(first), undefined]);
  });

  it('IXCARD-6 under artillery the dials decide, nobody is paid and the card is discarded', () => {
    const table = battle(['artillery-strike'], ['shield']);
    reveal(table, { weapon: 'artillery-strike', dial: 2 }, { defense: 'shield', dial: 2 });
    expect(table.finishBattle()).toEqual({
      by: 'totals',
      winner: 'emperor',
      totals: { emperor: 2, guild: 2 },
      fallen: ['emperor'],
    });
    expect(table.seats.emperor.private).toMatchObject({ spice: 0, hand: [] });
  });

  it.each(['poison-tooth', 'artillery-strike'])('IXCARD-7 a traitor call overrides %s, which may be kept', (weapon) => {
    const table = reveal(battle([weapon], [], { traitors: ['staban-tuek'] }), { weapon }, {});
    if (weapon === 'poison-tooth') table.seats.emperor.chooses('poison-tooth.use', 'use');
    table.seats.emperor.callsTraitor();
    expect(table.finishBattle().fallen).toEqual(['guild']);
    expect(table.seats.emperor.private).toMatchObject({ spice: 5, hand: [weapon] });
  });

  it('IXCARD-7 an explosion overrides artillery', () => {
    const table = battle(['artillery-strike', 'shield'], ['lasgun']);
    reveal(table, { weapon: 'artillery-strike', defense: 'shield' }, { weapon: 'lasgun' });
    expect(table.finishBattle().by).toBe('explosion');
  });
});

describe('The Voice', () => {
  const voiced = (hand) =>
    scenario({ modules: ['ix-cards'] })
      .faction('bene-gesserit')
      .faction('emperor', { hand })
      .forces('arsunt', { 'bene-gesserit': 2, emperor: 2 })
      .only('battle');

  function allows(hand, order, cards, slots) {
    const { beneGesserit, emperor } = voiced(hand).seats;
    beneGesserit.chooses('bene-gesserit.voice', order, { cards });
    try {
      return !!emperor.plans({ leader: 'caid', ...slots });
    } catch (refusal) {
      if (!refusal.problem) throw refusal;
      return false;
    }
  }

  it('IXCARD-8 it may name six cards by themselves', () => {
    expect(voiced([]).seats.beneGesserit.options('bene-gesserit.voice', 'cards', 'must')).toEqual(
      expect.arrayContaining([
        'poison-blade',
        'shield-snooper',
        'weirding-way',
        'chemistry',
        'poison-tooth',
        'artillery-strike',
      ]),
    );
  });

  it.each([
    ['projectile-weapon', { weapon: 'artillery-strike' }, true],
    ['artillery-strike', { weapon: 'artillery-strike' }, false],
    ['projectile-weapon', { weapon: 'poison-blade' }, false],
    ['poison-weapon', { weapon: 'poison-blade' }, false],
    ['poison-weapon', { weapon: 'poison-tooth' }, false],
    ['shield', { defense: 'shield-snooper' }, false],
    ['snooper', { defense: 'shield-snooper' }, false],
    ['shield', { weapon: 'chaumas', defense: 'weirding-way' }, false],
    ['shield', { weapon: 'weirding-way' }, true],
    ['projectile-weapon', { weapon: 'chaumas', defense: 'weirding-way' }, true],
    ['snooper', { defense: 'chemistry' }, false],
    ['snooper', { weapon: 'chemistry', defense: 'shield' }, true],
  ])('IXCARD-8 IXCARD-9 with %s forbidden, %j is allowed: %s', (cards, slots, allowed) => {
    expect(allows(Object.values(slots), 'must-not', cards, slots)).toBe(allowed);
  });

  it.each([
    ['poison-weapon', ['poison-blade'], {}, false],
    ['shield', ['weirding-way', 'chaumas'], {}, true],
    ['poison-weapon', ['chemistry', 'shield'], {}, true],
    ['shield', ['weirding-way', 'chaumas', 'shield'], { weapon: 'chaumas', defense: 'weirding-way' }, true],
  ])('IXCARD-10 with %s demanded of %j, %j is allowed: %s', (cards, hand, slots, allowed) => {
    expect(allows(hand, 'must', cards, slots)).toBe(allowed);
  });

  it('IXCARD-10 a demanded Poison Tooth may be left unused', () => {
    const table = voiced(['poison-tooth']);
    table.seats.beneGesserit
      .chooses('bene-gesserit.voice', 'must', { cards: 'poison-tooth' })
      .plans({ leader: 'alia' });
    table.seats.emperor.plans({ leader: 'caid', weapon: 'poison-tooth' }).chooses('poison-tooth.use', 'skip');
    expect(table.finishBattle().fallen).toEqual([]);
  });
});
