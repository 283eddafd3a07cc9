import { DUKE_VIDAL, leadersOf } from '@sietch/catalog';
import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

const pair = (setting) => scenario(setting).allies('ecaz', 'guild').faction('emperor');

describe('Bots and Ecaz', () => {
  it.each([
    ['ecaz', { hand: ['crysknife', 'shield'] }, { dead: leadersOf('guild').slice(0, 4) }],
    ['guild', { dead: leadersOf('ecaz').slice(0, 4) }, { hand: ['crysknife', 'shield'] }],
  ])('Ecaz gives the lead to %s when that member is the better armed', (lead, mine, theirs) => {
    const position = pair().faction('ecaz', mine).faction('guild', theirs);
    const table = position.forces('carthag', { ecaz: 3, guild: 3, emperor: 4 }).at('battle');

    expect(botAnswers(table, 'ecaz').answer).toEqual({ lead });
  });

  it.each(['easy', 'medium'])('%s dials nothing where the Ecaz forces already settle it', (level) => {
    const table = pair().forces('carthag', { ecaz: 18, guild: 4, emperor: 1 }).at('battle');
    table.seats.ecaz.namesLead('guild');

    expect(Number(botAnswers(table, 'guild', level).answer.dial)).toBe(0);
  });

  it('an opponent dials enough to beat the Ecaz forces too', () => {
    const dialAgainst = (ecaz) => {
      const table = pair().forces('carthag', { ecaz, guild: 1, emperor: 16 }).at('battle');
      table.seats.ecaz.namesLead('guild');
      return Number(botAnswers(table, 'emperor').answer.dial);
    };

    // At best the pair has 6 + 1 and a leader of 5, against a leader of 6.
    expect(dialAgainst(11)).toBeGreaterThanOrEqual(7);
    expect(dialAgainst(1)).toBeLessThan(7);
  });

  it("Ecaz as lead counts on what its ally's No-Field hides to stay, and dials the force in sight", () => {
    const table = scenario()
      .allies('ecaz', 'richese')
      .forces('carthag', { ecaz: 1, richese: 1, emperor: 1 })
      .noField('carthag', 5)
      .at('battle');
    table.seats.ecaz.namesLead('ecaz');

    expect(Number(botAnswers(table, 'ecaz').answer.dial)).toBe(1);
  });

  it('Ecaz joins its ally in a third stronghold, to win', () => {
    const both = { ecaz: 4, guild: 4 };
    const table = pair({ factions: ['emperor', 'guild', 'ecaz'] })
      .faction('ecaz', { spice: 4 })
      .forces('carthag', both)
      .forces('habbanya-sietch', both)
      .forces('tueks-sietch', { guild: 4 })
      .forces('arrakeen', { emperor: 10 })
      .forces('sietch-tabr', { emperor: 10 })
      .at('shipment');
    table.playUntil(() => table.seats.ecaz.asked === 'shipment.ship');

    botPlays(table, 'ecaz');

    expect(table.public.winners).toEqual(['guild', 'ecaz']);
  });

  it.each([
    [0, 'refuse'],
    [20, 'accept'],
  ])('a penniless Ecaz asks for the whole lot, and an ally with %i spice will %s', (spice, action) => {
    const position = pair().faction('guild', { spice }).forces('oh-gap:10', { ecaz: 1, guild: 2 });
    const table = position.spice('oh-gap:10', 6).only('collection');

    expect(botAnswers(table, 'ecaz').answer).toEqual({ share: 6 });
    expect(botAnswers(table, 'guild').answer).toEqual({ action });
  });

  it('Ecaz spends its special Karama to turn a defeat', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('ecaz', { hand: ['karama'], dead: leadersOf('ecaz').slice(0, 4) })
      .forces('carthag', { ecaz: 4, emperor: 1 })
      .at('battle');

    botAnswers(table, 'ecaz');
    table.seats.emperor.plans({ leader: 'hasimir-fenring' });

    expect(table.finishBattle().winner).toBe('ecaz');
    expect(table.logged('battle.gap')).toHaveLength(1);
  });

  it('Duke Vidal leads a close battle', () => {
    const table = pair().forces('carthag', { ecaz: 5, emperor: 4 }).vidal('ecaz').at('battle');

    expect(botAnswers(table, 'ecaz').answer.leader).toBe(DUKE_VIDAL);
  });

  it.each([
    [7, false],
    [20, true],
  ])('with %i spice, Ecaz revives Duke Vidal: %s', (spice, alive) => {
    const table = pair()
      .faction('ecaz', { spice, dead: [DUKE_VIDAL] })
      .at('revival');

    expect(botPlays(table, 'ecaz').public.leaders[DUKE_VIDAL].alive).toBe(alive);
  });
});
