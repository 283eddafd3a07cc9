import { scenario } from '../../../testing';

const VOICE = 'bene-gesserit.voice';
const RISE = 'nexus-card.bene-gesserit.rise';
const WHERE = 'nexus-card.bene-gesserit.where';

const holding = (holder, setting) =>
  scenario({ modules: ['nexus-cards'], ...setting }).faction(holder, { nexusCard: 'bene-gesserit' });

describe('The Bene Gesserit Nexus card', () => {
  it('NXCARD-14 Betrayal voids the order', () => {
    const { beneGesserit, guild } = holding('guild')
      .faction('guild', { hand: ['stunner'] })
      .forces('carthag', { guild: 2, 'bene-gesserit': 2 })
      .orders('guild', 'nexus-card.bene-gesserit.silence', 'play')
      .at('battle').seats;
    beneGesserit.chooses(VOICE, 'must-not', { cards: 'projectile-weapon' });

    expect(guild.plans({ leader: 'esmar-tuek', weapon: 'stunner' }).private.plan.weapon).toBe('stunner');
    expect(beneGesserit.asked).toBe('battle.plan');
  });

  it('NXCARD-16 a Secret Ally uses the Voice, before Prescience', () => {
    const { atreides, guild } = holding('guild')
      .faction('atreides', { hand: ['stunner'] })
      .forces('carthag', { guild: 2, atreides: 2 })
      .orders('guild', 'nexus-card.bene-gesserit.speak', 'play')
      .at('battle').seats;
    guild.chooses(VOICE, 'must-not', { cards: 'projectile-weapon' });
    atreides.chooses('atreides.prescience', 'skip');

    expect(() => atreides.plans({ leader: 'duncan-idaho', weapon: 'stunner' })).toThrow();
    expect(() => atreides.plans({ leader: 'duncan-idaho' })).not.toThrow();
  });

  const advising = (storm) =>
    holding('bene-gesserit', { mode: 'advanced', storm })
      .forces('carthag', { guild: 1, emperor: 1 })
      .forces('arrakeen', { guild: 1 })
      .advisors('carthag', 1)
      .advisors('arrakeen', 2);

  it('NXCARD-15 Cunning flips advisors on their own turn, in storm too, but not in a full stronghold', () => {
    const table = advising(10).at('shipment');
    const { beneGesserit } = table.seats;
    table.playUntil(() => beneGesserit.asked === 'shipment.ship');
    beneGesserit.chooses(RISE, 'play');

    expect(beneGesserit.options(WHERE, 'territories')).toEqual(['arrakeen']);
    expect(beneGesserit.answers(WHERE, { territories: ['arrakeen'] }).standing.advisors).toEqual(['carthag']);
  });

  it("NXCARD-15 not on another's turn, and still after their own move", () => {
    const table = advising(1)
      .forces('imperial-basin:10', { guild: 1 })
      .orders('bene-gesserit', 'nexus-card.bene-gesserit.moved', 'ask')
      .at('shipment');
    const { beneGesserit } = table.seats;
    expect(beneGesserit.can(RISE)).toBe(false);
    table.playUntil(() => beneGesserit.asked === 'move.group');
    beneGesserit.moves({ 'arrakeen:10': 2 }, 'imperial-basin:10').chooses('bene-gesserit.arrival', 'stay');
    beneGesserit.reacts('nexus-card').answers(WHERE, { territories: ['imperial-basin'] });

    expect(beneGesserit.standing.advisors).toEqual(['carthag']);
    expect(beneGesserit.can(RISE)).toBe(false);
  });
});
