import { DUKE_VIDAL as VIDAL, leadersOf } from '@sietch/catalog';
import { traitorCardsOf } from '../../table/decks';
import { scenario } from '../../testing';
import { takeVidal } from './control';

const vidal = (table) => table.public.leaders[VIDAL];
const SET_ASIDE = { alive: true, heldBy: null };
const REVIVE = 'revival.revive';

const dead = (position, deaths = 1) =>
  position.edit((game) => Object.assign(game.public.leaders[VIDAL], { alive: false, deaths }));

const captive = (position) =>
  position
    .faction('harkonnen')
    .edit((game) => Object.assign(game.public.leaders[VIDAL], { heldBy: 'harkonnen', serves: 'ecaz' }));

describe('Duke Vidal in battle', () => {
  const battle = () =>
    scenario()
      .forces('carthag', { ecaz: 3, emperor: 3 })
      .faction('emperor', { hand: ['chaumas'] })
      .vidal('ecaz');

  it.each([
    ['ecaz', SET_ASIDE],
    ['moritani', SET_ASIDE],
    ['atreides', undefined],
  ])('VIDAL-1 beside %s he starts as %j, with no traitor card', (faction, state) => {
    const table = scenario({ factions: [faction, 'guild'] }).at('setup');

    expect(vidal(table)).toEqual(state && expect.objectContaining(state));
    expect(traitorCardsOf(table.public)).not.toContain(VIDAL);
  });

  it('VIDAL-1 VIDAL-6 he adds 6, and is set aside once the battle is over', () => {
    const table = battle()
      .at('battle')
      .fights({ ecaz: { leader: VIDAL }, emperor: { leader: 'caid' } });

    expect(table.finishBattle().totals.ecaz).toBe(6);
    expect(vidal(table)).toMatchObject(SET_ASIDE);
  });

  it('VIDAL-1 he is worth 6 when killed', () => {
    const table = battle()
      .at('battle')
      .fights({ ecaz: { leader: VIDAL }, emperor: { leader: 'caid', weapon: 'chaumas' } });

    expect(table.seats.emperor.spice).toBe(6);
    expect(vidal(table)).toMatchObject({ alive: false, deaths: 1, heldBy: null });
  });

  it('VIDAL-2 his controller keeps him from turn to turn until he fights', () => {
    const table = battle()
      .at('battle')
      .fights({ ecaz: { leader: 'sanya-ecaz' }, emperor: { leader: 'caid' } });

    expect(vidal(table.playUntil('storm')).heldBy).toBe('ecaz');
  });

  it('VIDAL-3 a loan ends with the turn', () => {
    const table = scenario({ factions: ['ecaz', 'guild'] })
      .edit((game) => takeVidal(game, 'guild', 'VIDAL-3', 'turn'))
      .only('mentat');

    expect(vidal(table)).toMatchObject(SET_ASIDE);
    expect(table.logged('vidal.setAside')[0].rule).toBe('VIDAL-3');
  });
});

describe('Duke Vidal and Moritani', () => {
  const twoSieges = (tabr = { emperor: 1 }) =>
    scenario({ mode: 'advanced' })
      .faction('moritani')
      .faction('emperor', { hand: ['karama'] })
      .faction('ecaz')
      .forces('carthag', { moritani: 1, emperor: 1 })
      .forces('sietch-tabr', { moritani: 1, ...tabr });
  const holder = (position) => vidal(position.at('shipment').playUntil('battle')).heldBy;

  it('VIDAL-4 two battles in strongholds bring him from anyone, a captor included', () => {
    const positions = [twoSieges(), twoSieges().vidal('ecaz'), captive(twoSieges())];

    expect(positions.map(holder)).toEqual(['moritani', 'moritani', 'moritani']);
  });

  it('VIDAL-4 not with one such battle, with Ecaz in the other, or from the tanks', () => {
    const desert = twoSieges({}).forces('oh-gap:10', { moritani: 1, emperor: 1 });

    expect([desert, twoSieges({ ecaz: 1 }), dead(twoSieges())].map(holder)).toEqual([null, null, null]);
  });

  it('VIDAL-4 unused, he is set aside at the end of the turn', () => {
    const table = twoSieges().at('shipment').playUntil('battle');
    table.playUntil(() => table.public.turn === 3);

    expect(vidal(table)).toMatchObject(SET_ASIDE);
    expect(table.logged('vidal.setAside')).toMatchObject([{ rule: 'VIDAL-4', phase: 'mentat' }]);
  });

  it('VIDAL-5 Karama stops the taking, and cannot remove him from Moritani', () => {
    const stopped = (had) => twoSieges().vidal(had).orders('emperor', 'moritani.vidal', 'play');

    expect([stopped('ecaz'), stopped('moritani')].map(holder)).toEqual(['ecaz', 'moritani']);
  });
});

describe('Duke Vidal and the Harkonnen', () => {
  function captured() {
    const table = scenario({ mode: 'advanced' })
      .faction('harkonnen')
      .faction('ecaz', { dead: leadersOf('ecaz') })
      .forces('carthag', { harkonnen: 3, ecaz: 1, guild: 1 })
      .vidal('ecaz')
      .at('battle');
    table.seats.harkonnen.answers('battle.choose', { battle: 'carthag:11/ecaz' });
    table.fights({ harkonnen: { leader: 'feyd-rautha' }, ecaz: { leader: VIDAL } });
    return table.seats.harkonnen.chooses('harkonnen.capture', 'capture').table;
  }

  it('VIDAL-1 VIDAL-6 VIDAL-7 he is captured in plain sight, and set aside instead of given back', () => {
    const table = captured();
    table.seats.harkonnen.chooses('harkonnen.captive', 'keep');
    expect(table.seats.guild.sees.public.leaders[VIDAL].heldBy).toBe('harkonnen');

    table.fights({ harkonnen: { leader: VIDAL }, guild: { leader: 'guild-rep' } });

    expect(vidal(table)).toMatchObject(SET_ASIDE);
  });

  it('VIDAL-1 his execution is public', () => {
    const table = captured().seats.harkonnen.chooses('harkonnen.captive', 'execute').table;

    expect(vidal(table)).toMatchObject({ alive: false, heldBy: null });
    expect(table.public.hiddenLeaders).toEqual([]);
  });
});

describe('Reviving Duke Vidal', () => {
  it('VIDAL-8 VIDAL-9 ECAZ-23 Ecaz pays 5 however often he died, as its one leader, and he is set aside', () => {
    const position = scenario()
      .faction('ecaz', { spice: 20, tanks: 1, dead: leadersOf('ecaz') })
      .faction('guild');
    const table = dead(position, 3).at('revival');

    table.seats.ecaz.revivesLeader(VIDAL);

    expect(table.seats.ecaz.spice).toBe(15);
    expect(vidal(table)).toMatchObject(SET_ASIDE);
    expect(table.seats.ecaz.options(REVIVE)).not.toContain('leader');
  });

  it('VIDAL-8 VIDAL-9 Ecaz may use Tleilaxu Ghola on him', () => {
    const position = scenario()
      .faction('ecaz', { hand: ['tleilaxu-ghola'] })
      .faction('guild');
    const table = dead(position).at('shipment');

    table.seats.ecaz.chooses('tleilaxu-ghola', 'ghola-leader', { leader: VIDAL });

    expect(vidal(table)).toMatchObject(SET_ASIDE);
  });

  it('VIDAL-8 nobody else revives him, by card, bargain or as a ghola', () => {
    const position = scenario({ mode: 'advanced' })
      .faction('moritani', { spice: 20, hand: ['tleilaxu-ghola'] })
      .faction('tleilaxu', { spice: 20, dead: ['blin'] });
    const { moritani, tleilaxu } = dead(position).at('revival').playUntil(REVIVE).seats;

    expect([moritani.can(REVIVE), moritani.can('tleilaxu-ghola')]).toEqual([false, false]);
    expect(JSON.stringify(tleilaxu.prompt(REVIVE).form)).not.toContain(VIDAL);
  });

  it('ECAZ-2 dead, he stands in for one Ecaz leader in the cycle', () => {
    const fallen = (count) =>
      scenario()
        .faction('ecaz', { spice: 20, dead: leadersOf('ecaz').slice(0, count) })
        .faction('guild');
    const offered = (position) => position.only('revival').seats.ecaz.options(REVIVE, 'leader', 'leader');

    expect(offered(dead(fallen(4)))).toEqual([...leadersOf('ecaz').slice(0, 4), VIDAL]);
    expect(offered(dead(fallen(3)))).toEqual([VIDAL]);
    expect(fallen(4).only('revival').seats.ecaz.can(REVIVE)).toBe(false);
  });
});
