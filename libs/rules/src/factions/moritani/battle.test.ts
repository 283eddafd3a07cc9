import { setLeader } from '../../table/leaders';
import { scenario } from '../../testing';

describe("Moritani's ally", () => {
  const position = (hand = ['stunner', 'shield'], setting = {}) =>
    scenario(setting)
      .faction('guild', { hand: ['karama', 'lasgun'] })
      .faction('emperor', { hand })
      .allies('emperor', 'moritani')
      .forces('carthag', { guild: 9, emperor: 1 });

  const lost = (setup, emperor = { weapon: 'stunner', defense: 'shield' }, guild = {}) =>
    setup
      .only('battle')
      .fights({ guild: { leader: 'guild-rep', dial: 8, ...guild }, emperor: { leader: 'bashar', ...emperor } });

  it('MOR-6 keeps one card of its losing plan', () => {
    const { emperor } = lost(position()).seats;
    emperor.chooses('moritani.allyKeeps', 'keep', { card: 'shield' });
    expect(emperor.hand).toEqual(['shield']);
  });

  it('MOR-6 not one that a winner would discard', () => {
    const setup = position(['cheap-hero', 'artillery-strike', 'shield'], { modules: ['ix-cards'] });
    const { emperor } = lost(setup, { leader: 'cheap-hero', weapon: 'artillery-strike', defense: 'shield' }).seats;
    expect(emperor.options('moritani.allyKeeps', 'card', 'keep')).toEqual(['shield']);
  });

  it('MOR-6 none after a battle that nobody won', () => {
    const { emperor } = lost(position(), undefined, { weapon: 'lasgun' }).seats;
    expect([emperor.asked, emperor.hand]).toEqual([undefined, []]);
  });

  it('MOR-14 Karama makes it discard as usual', () => {
    const { emperor } = lost(position().orders('guild', 'moritani.allyKeeps', 'play')).seats;
    emperor.chooses('moritani.allyKeeps', 'keep', { card: 'shield' });
    expect(emperor.hand).toEqual([]);
  });
});

const position = (moritani = {}, guild = {}, setting = {}) =>
  scenario({ mode: 'advanced', ...setting })
    .faction('guild', guild)
    .faction('moritani', { traitors: ['master-bewt'], ...moritani })
    .forces('carthag', { guild: 9, moritani: 1 });

const PLANS = { guild: { leader: 'staban-tuek', dial: 2 }, moritani: { leader: 'vando-terboli' } };

const lost = (setup, guild = {}, moritani = {}, ...callers) =>
  setup
    .at('battle')
    .fights({ guild: { ...PLANS.guild, ...guild }, moritani: { ...PLANS.moritani, ...moritani } }, ...callers);

const assassinates = (table, leader = 'master-bewt') =>
  table.seats.moritani.chooses('moritani.assassinate', 'assassinate', { leader });

describe('Assassinate Leaders', () => {
  it("MOR-7 MOR-8 MOR-15 another of the winner's leaders dies, and one of strength 3 pays 3, Karama or not", () => {
    const table = lost(position({}, { hand: ['karama'] }, { people: true }));
    const moritani = assassinates(table);

    expect(table.tanks('guild').leaders).toEqual(['master-bewt']);
    expect(moritani.spice).toBe(3);
    expect(table.seats.guild.asked).not.toBe('window');
  });

  it.each([
    [
      'a discovered location',
      'cistern',
      () => scenario({ mode: 'advanced', modules: ['discovery'] }).discovered('cistern'),
    ],
    ["the winner's homeworld", 'junction', () => scenario({ mode: 'advanced', modules: ['homeworlds'] })],
  ])('MOR-7 MOR-8 works in %s', (_name, place, setup) => {
    const table = lost(
      setup()
        .faction('guild')
        .faction('moritani', { traitors: ['master-bewt'] })
        .forces(place, { moritani: 1, ...(place === 'cistern' && { guild: 9 }) }),
    );
    expect(assassinates(table).spice).toBe(3);
  });

  it('MOR-7 comes before the cards are kept', () => {
    const table = lost(position({}, { hand: ['shield'] }), { defense: 'shield' });
    expect(table.public.waitingFor).toEqual(['moritani']);
    assassinates(table);
    expect(table.seats.guild.asked).toBe('battle.keep');
  });

  it.each([
    ['the leader who fought', 'staban-tuek'],
    ["another faction's leader", 'lupino-ord'],
  ])('MOR-7 the card of %s will not do, and the table cannot tell', (_name, traitor) => {
    const [table, armed] = [lost(position({ traitors: [traitor] })), lost(position())];
    expect(table.seats.moritani.options('moritani.assassinate')).toEqual(['skip']);
    expect(table.seats.guild.sees).toEqual(armed.seats.guild.sees);
  });

  it.each([
    ['in Basic', () => lost(position({}, {}, { mode: 'basic' }))],
    ["if the winner's leader died", () => lost(position({ hand: ['stunner'] }), {}, { weapon: 'stunner' })],
    ['against a Cheap Hero', () => lost(position({}, { hand: ['cheap-hero'] }), { leader: 'cheap-hero' })],
    ['after a traitor call', () => lost(position({}, { traitors: ['vando-terboli'] }), {}, {}, 'guild')],
  ])('MOR-7 there is none %s', (_name, battle) => {
    const table = battle();
    expect(table.logged('battle.decided')[0].faction).toBe('guild');
    expect(table.seats.moritani.asked).not.toBe('moritani.assassinate');
  });

  it('MOR-8 the leader dies in the hands of a captor too', () => {
    const setup = position()
      .faction('harkonnen')
      .edit((game) => setLeader(game, 'master-bewt', { heldBy: 'harkonnen' }, ['harkonnen', 'guild']));
    const table = lost(setup);
    assassinates(table);

    expect(table.public.leaders['master-bewt']).toMatchObject({ alive: false, heldBy: 'guild' });
    expect(table.public.hiddenLeaders).toEqual([]);
  });

  it('MOR-8 the card of a dead leader may be shown, for no spice', () => {
    const table = lost(position({}, { dead: ['master-bewt'] }));
    expect(assassinates(table).spice).toBe(0);
    expect(table.public.leaders['master-bewt'].deaths).toBe(1);
    expect(table.public.removedTraitors).toEqual(['master-bewt']);
  });

  it('MOR-9 the card is held face up until the Mentat Pause', () => {
    const table = position().only('battle').fights(PLANS);
    const moritani = assassinates(table);

    expect([moritani.private.traitors, moritani.standing.shownTraitors]).toEqual([['master-bewt'], ['master-bewt']]);
    expect(table.public.removedTraitors).toBeUndefined();
  });

  it('MOR-9 the card then leaves the game, and a new one is drawn in private', () => {
    const table = lost(position());
    const [next] = table.game.sealed.traitorDeck;
    const moritani = assassinates(table);
    table.playUntil('terror.place');

    expect(moritani.private.traitors).toEqual([next]);
    expect(table.game.sealed.traitorDeck).not.toContain('master-bewt');
    expect([table.public.removedTraitors, moritani.standing.shownTraitors]).toEqual([['master-bewt'], []]);
    expect(table.logged('traitor.drawn')).toMatchObject([{ phase: 'mentat', audience: ['moritani'] }]);
  });

  /** The Guild fights in Carthag, and then in Arrakeen. */
  function twoBattles(traitors, ...callers) {
    const table = position({ traitors }).forces('arrakeen', { guild: 9, moritani: 1 }).at('battle');
    table.seats.guild.answers('battle.choose', { battle: 'carthag:11/moritani' });
    return table.fights(PLANS, ...callers);
  }
  const SECOND = { guild: { leader: 'esmar-tuek', dial: 2 }, moritani: { leader: 'trin-kronos' } };

  it('MOR-9 the shown card calls no traitor, though its leader comes back to fight', () => {
    const table = position({}, { hand: ['tleilaxu-ghola'] })
      .forces('arrakeen', { guild: 9, moritani: 1 })
      .at('battle');
    const { guild } = table.seats;
    guild.answers('battle.choose', { battle: 'carthag:11/moritani' });
    const moritani = assassinates(table.fights(PLANS));
    guild.chooses('tleilaxu-ghola', 'ghola-leader', { leader: 'master-bewt' }).plans({ leader: 'master-bewt' });

    expect(moritani.plans({ leader: 'trin-kronos' }).can('battle.traitor')).toBe(false);
  });

  it('MOR-9 a faction suffers only one assassination', () => {
    const table = twoBattles(['master-bewt', 'guild-rep']);
    assassinates(table);
    expect(table.fights(SECOND).seats.moritani.asked).toBe('terror.place');
  });

  it('MOR-9 letting one chance go leaves the next', () => {
    const table = twoBattles(['master-bewt']);
    table.seats.moritani.chooses('moritani.assassinate', 'skip');
    expect(table.fights(SECOND).seats.moritani.asked).toBe('moritani.assassinate');
  });

  it('MOR-10 calling a traitor ends the power', () => {
    const table = twoBattles(['staban-tuek', 'master-bewt'], 'moritani');
    expect(table.fights(SECOND).seats.moritani.asked).toBe('terror.place');
  });
});

describe("Moritani's special Karama", () => {
  function played(hand, plan) {
    const setup = position({ hand: ['karama'] }, { hand }, { modules: ['ix-cards'] });
    const table = lost(setup.orders('moritani', 'moritani.special', 'ask'), plan).playUntil('window');
    return table.seats.moritani.reacts('karama').table.seats;
  }

  it("MOR-11 orders each of the winner's cards kept or discarded", () => {
    const { moritani, guild } = played(['kulon', 'shield'], { weapon: 'kulon', defense: 'shield' });
    moritani.chooses('moritani.special', 'keep').chooses('moritani.special', 'discard');

    expect([guild.hand, moritani.hand]).toEqual([['kulon'], []]);
    expect(guild.asked).not.toBe('battle.keep');
  });

  it('MOR-11 a card that must be discarded cannot be ordered kept, and the rest may be left to the winner', () => {
    const { moritani, guild } = played(['artillery-strike', 'shield'], {
      weapon: 'artillery-strike',
      defense: 'shield',
    });
    expect(moritani.prompt('moritani.special').title).toMatch(/Shield/);
    moritani.chooses('moritani.special', 'skip');

    expect(guild.options('battle.keep', 'keep')).toEqual(['shield']);
  });
});
