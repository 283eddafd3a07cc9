import { viewOf } from '../play';
import { scenario } from '../testing';

const raceAt = (position) => viewOf(position.at('bidding').game, null).race;

describe('The race to victory', () => {
  it('WIN-2 WIN-4 counts the strongholds that a side holds alone, the closest side first', () => {
    const { sides, now } = raceAt(
      scenario({ factions: ['atreides', 'emperor', 'guild'] })
        .forces('carthag', { emperor: 1 })
        .forces('sietch-tabr', { emperor: 1 })
        .forces('habbanya-sietch', { emperor: 1, guild: 1 }),
    );
    expect(sides[0]).toMatchObject({ factions: ['emperor'], short: 1, paths: [{ rule: 'WIN-2', needed: 3 }] });
    expect(sides[0].paths[0].held.toSorted()).toEqual(['Carthag', 'Sietch Tabr']);
    expect(now).toBeNull();
  });

  it('WIN-3 WIN-5 lists allies once, and says who would win now and at the end', () => {
    const position = scenario({ factions: ['atreides', 'emperor', 'guild'] }).allies('atreides', 'emperor');
    for (const id of ['carthag', 'sietch-tabr', 'habbanya-sietch']) position.forces(id, { emperor: 1 });
    const { sides, now, atTheEnd } = raceAt(position.forces('arrakeen', { atreides: 1 }));
    expect(sides).toHaveLength(2);
    expect(now).toMatchObject({ winners: sides[0].factions, rule: 'WIN-3' });
    expect(atTheEnd).toMatchObject({ winners: ['guild'], rule: 'WIN-5' });
  });

  it('ECAZ-16 counts the shorter way of Ecaz and its ally', () => {
    const { sides } = raceAt(
      scenario({ factions: ['ecaz', 'emperor', 'guild'] })
        .allies('ecaz', 'emperor')
        .forces('carthag', { ecaz: 1, emperor: 1 })
        .forces('arrakeen', { ecaz: 1, emperor: 1 }),
    );
    expect(sides[0]).toMatchObject({ short: 1, paths: [{ needed: 4 }, { rule: 'ECAZ-16', needed: 3 }] });
  });
});
