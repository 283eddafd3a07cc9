import { scenario } from '../../testing';

const BINDIKK = { leader: 'bindikk-narvi' };
const FEYD = { leader: 'feyd-rautha' };

const duel = (mode = 'advanced') =>
  scenario({ mode })
    .faction('ecaz', { hand: ['karama', 'baliset', 'shield', 'crysknife'] })
    .faction('harkonnen', { hand: ['chaumas', 'cheap-hero'] })
    .forces('carthag', { ecaz: 3, harkonnen: 3 });

function revealed(mine, theirs, position = duel()) {
  const table = position.orders('ecaz', 'ecaz.special', 'ask').at('battle');
  table.seats.ecaz.plans(mine);
  return table.seats.harkonnen.plans(theirs).table;
}

describe('Ecaz: the special Karama', () => {
  it('ECAZ-19 2 against 6 adds 4, at no cost in forces, before traitors are called', () => {
    const table = revealed({ ...BINDIKK, weapon: 'baliset' }, FEYD);

    table.seats.ecaz.reacts('karama');
    expect(table.seats.harkonnen.asked).toBe('battle.traitor');

    expect(table.finishBattle()).toMatchObject({ winner: 'ecaz', totals: { ecaz: 6, harkonnen: 6 } });
    expect(table.forcesIn('carthag')).toEqual({ ecaz: 3 });
    expect(table.seats.ecaz.hand).not.toContain('karama');
  });

  it('ECAZ-19 the gap counts when the Ecaz leader is the stronger, and when she dies', () => {
    const table = revealed({ leader: 'sanya-ecaz' }, { leader: 'umman-kudu', weapon: 'chaumas' });

    table.seats.ecaz.reacts('karama');

    expect(table.finishBattle()).toMatchObject({ fallen: ['ecaz'], totals: { ecaz: 3, harkonnen: 1 } });
  });

  it.each([
    ['a weapon', { ...BINDIKK, weapon: 'crysknife' }, FEYD],
    ['a defense', { ...BINDIKK, defense: 'shield' }, FEYD],
    ['a Cheap Hero', BINDIKK, { leader: 'cheap-hero' }],
  ])('ECAZ-19 %s bars it', (_case, mine, theirs) => {
    expect(revealed(mine, theirs).seats.ecaz.can('window')).toBe(false);
  });

  it("ECAZ-19 it cannot be used on the ally's plan", () => {
    const position = duel()
      .allies('ecaz', 'guild')
      .forces('carthag', { guild: 1 })
      .orders('ecaz', 'ecaz.special', 'ask');
    const { ecaz, guild, harkonnen } = position.at('battle').seats;

    ecaz.namesLead('guild');
    guild.plans({ leader: 'guild-rep' });
    harkonnen.plans(FEYD);

    expect(ecaz.can('window')).toBe(false);
  });

  it.each([
    [0, []],
    [0.5, ['karama']],
  ])('ECAZ-19 an order with a stake plays only if the gap wins the battle (against a dial of %d)', (dial, kept) => {
    const table = duel().at('battle');
    table.seats.ecaz.orders('ecaz.special', { do: 'play', atLeast: 1 });

    table.fights({ ecaz: BINDIKK, harkonnen: { ...FEYD, dial } });

    expect(table.seats.ecaz.hand.filter((card) => card === 'karama')).toEqual(kept);
  });
});
