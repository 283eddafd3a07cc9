import { scenario, type Holdings } from '../../testing';

const GHOLA = 'tleilaxu-ghola';

const holding = (holdings: Holdings) =>
  scenario()
    .faction('emperor', { hand: [GHOLA], ...holdings })
    .faction('guild');

describe('Tleilaxu Ghola', () => {
  it("CARD-8 CARD-2 during another's decision it revives 1 to 5 forces for free, and is publicly discarded", () => {
    const table = holding({ spice: 3, tanks: 9 }).at('bidding');
    const { emperor, guild } = table.seats;

    emperor.passes();
    expect(emperor.bounds(GHOLA, 'forces', 'ghola-forces')).toEqual([1, 5]);
    emperor.chooses(GHOLA, 'ghola-forces', { forces: { 'tanks/normal': 5 } });

    expect([emperor.standing.reserves.normal, emperor.spice, emperor.hand]).toEqual([11 + 5, 3, []]);
    expect([table.public.treachery.top, guild.asked]).toEqual([GHOLA, 'bidding.bid']);
  });

  it('CARD-8 or one dead leader of its own, while the others still live', () => {
    const table = holding({ dead: ['caid', 'bashar'] })
      .faction('guild', { dead: ['guild-rep'] })
      .at('bidding');
    const { emperor } = table.seats;

    expect(emperor.options(GHOLA, 'leader', 'ghola-leader')).toEqual(['caid', 'bashar']);
    emperor.chooses(GHOLA, 'ghola-leader', { leader: 'caid' });

    expect(table.tanks('emperor').leaders).toEqual(['bashar']);
  });

  it('CARD-8 CARD-2 with nothing to revive it cannot be played', () => {
    expect(holding({}).at('bidding').seats.emperor.can(GHOLA)).toBe(false);
  });

  it('CARD-8 it uses up no normal revival, of forces or of a leader', () => {
    const dead = ['hasimir-fenring', 'captain-aramsham', 'burseg', 'caid', 'bashar'];
    const reviving = () => holding({ spice: 10, tanks: 9, dead }).at('revival').seats.emperor;

    expect(
      reviving()
        .chooses(GHOLA, 'ghola-forces', { forces: { 'tanks/normal': 5 } })
        .revives(3).spice,
    ).toBe(10 - 4);
    expect(reviving().chooses(GHOLA, 'ghola-leader', { leader: 'caid' }).revivesLeader('bashar').spice).toBe(10 - 2);
  });

  it('CARD-9 a leader killed in one territory may fight again at once in another', () => {
    const table = holding({})
      .faction('guild', { hand: ['stunner'] })
      .forces('pasty-mesa', { emperor: 1, guild: 1 })
      .forces('shield-wall', { emperor: 1, guild: 1 })
      .at('battle')
      .fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep', weapon: 'stunner' } })
      .playUntil('battle.plan');
    const { emperor } = table.seats;

    expect(emperor.options('battle.plan', 'leader')).not.toContain('caid');
    emperor.chooses(GHOLA, 'ghola-leader', { leader: 'caid' });

    expect(emperor.options('battle.plan', 'leader')).toContain('caid');
  });

  it('CARD-9 it does not reopen a sealed plan', () => {
    const { emperor } = holding({ dead: ['caid'] })
      .forces('pasty-mesa', { emperor: 1, guild: 1 })
      .at('battle').seats;

    emperor.plans({ leader: 'bashar' }).chooses(GHOLA, 'ghola-leader', { leader: 'caid' });

    expect([emperor.asked, emperor.private.plan?.leader]).toEqual([undefined, 'bashar']);
  });

  it('CARD-9 nor an answer to Prescience that can still be kept', () => {
    const { emperor, atreides } = holding({ dead: ['caid'] })
      .forces('pasty-mesa', { emperor: 1, atreides: 1 })
      .at('battle').seats;

    atreides.chooses('atreides.prescience', 'leader');
    emperor
      .answers('atreides.prescienceAnswer', { answer: 'bashar' })
      .chooses(GHOLA, 'ghola-leader', { leader: 'caid' });

    expect(emperor.options('battle.plan', 'leader')).toEqual(['bashar']);
  });
});
