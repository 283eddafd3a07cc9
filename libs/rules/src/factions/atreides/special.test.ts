import { scenario } from '../../testing';

const SPECIAL = 'atreides.special';

const withKarama = () =>
  scenario({ mode: 'advanced' })
    .faction('atreides', { hand: ['karama', 'karama'] })
    .faction('emperor', { spice: 2, hand: ['stunner'] })
    .faction('guild')
    .orders('atreides', SPECIAL, 'ask');

describe('Atreides: special Karama', () => {
  it('ATR-13 after Prescience the opponent seals first, and the Atreides see its whole plan before they seal', () => {
    const { atreides, emperor } = withKarama().forces('pasty-mesa', { atreides: 3, emperor: 4 }).at('battle').seats;
    const plan = { leader: 'caid', weapon: 'stunner', dial: 3, support: 2 } as const;

    atreides.chooses('atreides.prescience', 'skip').reacts('karama');
    expect(atreides.asked).toBeUndefined();
    emperor.plans(plan);

    expect(atreides.private.foreseenPlan).toMatchObject({ faction: 'emperor', plan });
    expect(atreides.asked).toBe('battle.plan');
    expect(atreides.hand).toEqual(['karama']);
  });

  it("ATR-13 in others' battle they name either side, and not even their ally sees the plan", () => {
    const table = withKarama().allies('atreides', 'guild').forces('pasty-mesa', { guild: 3, emperor: 4 }).at('battle');
    const { atreides, emperor, guild } = table.seats;

    atreides.chooses('atreides.prescience', 'skip').reacts('karama');
    expect(atreides.options(SPECIAL, 'side')).toEqual(['emperor', 'guild']);
    atreides.answers(SPECIAL, { side: 'emperor' });
    expect(guild.asked).toBeUndefined();
    emperor.plans({ leader: 'caid', weapon: 'stunner' });

    expect(atreides.private.foreseenPlan?.plan.weapon).toBe('stunner');
    expect(JSON.stringify([table.public, guild.private, guild.log])).not.toContain('stunner');
  });

  it('ATR-13 ADV-16 it works once a game', () => {
    const table = withKarama()
      .forces('pasty-mesa', { guild: 1, emperor: 1 })
      .forces('shield-wall', { guild: 1, emperor: 1 })
      .at('battle');

    table.playUntil('window').seats.atreides.reacts('karama');
    table.finishBattle();

    expect(table.public.waitingFor).toEqual(['emperor', 'guild']);
    expect(table.seats.atreides.private.foreseenPlan).toBeUndefined();
  });
});
