import { scenario } from '../../testing';

const DANCERS = ['caid', 'burseg', 'bashar'];
const position = (mode = 'basic') => scenario({ mode, modules: ['nexus-cards'] });
const revealed =
  (...ids) =>
  (game) =>
    (game.public.factions.tleilaxu.shownTraitors = ids);

describe('Tleilaxu Nexus card', () => {
  function foiled(...earlier) {
    const table = position()
      .faction('tleilaxu', { traitors: DANCERS })
      .faction('emperor', { nexusCard: 'tleilaxu' })
      .edit(revealed(...earlier))
      .forces('carthag', { emperor: 5, guild: 1 })
      .orders('emperor', 'nexus-card.tleilaxu.faceDancer', 'play')
      .only('battle')
      .fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });
    return table.seats.tleilaxu.chooses('tleilaxu.faceDancer', 'reveal');
  }

  it('NXCARD-46 leaves a Face Dancer without effect, and revealed', () => {
    const { table, standing } = foiled();

    expect(table.forcesIn('carthag')).toEqual({ emperor: 5 });
    expect(table.tanks('emperor').leaders).toEqual([]);
    expect(standing.shownTraitors).toEqual(['caid']);
  });

  it('NXCARD-46 TLX-8 still renews the set when it is the third', () => {
    expect(foiled('burseg', 'bashar').standing.shownTraitors).toEqual([]);
  });

  const CUNNING = 'nexus-card.tleilaxu.cunning';
  const dancing = (...shown) =>
    position()
      .faction('tleilaxu', { traitors: DANCERS, nexusCard: 'tleilaxu' })
      .faction('emperor')
      .edit(revealed(...shown))
      .at('shipment').seats.tleilaxu;

  it('NXCARD-47 draws a replacement for each revealed Face Dancer before those go back', () => {
    const tleilaxu = dancing('caid', 'bashar');
    const [first, second] = tleilaxu.table.game.sealed.traitorDeck;
    tleilaxu.chooses(CUNNING, 'play');

    expect(tleilaxu.private.traitors).toEqual([first, 'burseg', second]);
    expect(tleilaxu.standing.shownTraitors).toEqual([]);
    expect(tleilaxu.table.game.sealed.traitorDeck).toEqual(expect.arrayContaining(['caid', 'bashar']));
    expect(dancing().can(CUNNING)).toBe(false);
  });

  const FORCES = 'nexus-card.reviveForces';
  const LEADER = 'nexus-card.reviveLeader';
  const bereaved = (tanks) =>
    position('advanced')
      .faction('emperor', { spice: 10, tanks, dead: ['caid', 'hasimir-fenring'], nexusCard: 'tleilaxu' })
      .faction('guild');

  it('NXCARD-48 ORDER-4 is kept by a holder with no dead leader and no spice', () => {
    const table = scenario({ modules: ['nexus-cards'] })
      .faction('emperor', { spice: 0, tanks: 6, nexusCard: 'tleilaxu' })
      .faction('guild')
      .orders('emperor', 'nexus-card.tleilaxu.revival', 'play')
      .at('revival')
      .playUntil('shipment');

    expect(table.seats.emperor.private.nexusCard).toBe('tleilaxu');
  });

  it('NXCARD-48 VIDAL-8 asks Ecaz for no leader when only Duke Vidal is dead', () => {
    const { ecaz } = scenario({ modules: ['nexus-cards'] })
      .faction('ecaz', { spice: 10, tanks: 6, nexusCard: 'tleilaxu' })
      .faction('guild')
      .edit((game) => Object.assign(game.public.leaders['duke-prad-vidal'], { alive: false, deaths: 1 }))
      .at('revival').seats;
    ecaz.chooses('revival.revive', 'nexus-card:tleilaxu');

    expect([ecaz.can(LEADER), ecaz.can(FORCES)]).toEqual([false, true]);
  });

  it('NXCARD-48 revives a leader free and 5 forces at 1 each, on top of the usual, with one Sardaukar in all', () => {
    const { emperor } = bereaved([10, 2]).only('revival').seats;
    emperor.chooses('revival.revive', 'nexus-card:tleilaxu').chooses(LEADER, 'leader', { leader: 'hasimir-fenring' });
    expect(emperor.bounds(FORCES, 'forces', 'forces')).toEqual([1, 5]);
    emperor.chooses(FORCES, 'forces', { forces: { 'tanks/normal': 4, 'tanks/elite': 1 } });
    expect(emperor.spice).toBe(5);

    expect(() => emperor.revives([0, 1])).toThrow();
    expect(emperor.revives(3).table.tanks('emperor')).toEqual({ forces: 4, leaders: ['caid'] });
    expect(emperor.spice).toBe(1);
  });

  it('NXCARD-48 is played by standing order where there is no ordinary revival to ask about', () => {
    const { emperor } = bereaved(0).orders('emperor', 'nexus-card.tleilaxu.revival', 'play').only('revival').seats;
    emperor.chooses(LEADER, 'leader', { leader: 'caid' });

    expect(emperor.table.tanks('emperor').leaders).toEqual(['hasimir-fenring']);
    expect(bereaved(0).only('revival').public.waitingFor).toEqual([]);
  });
});
