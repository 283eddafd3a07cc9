import type { FactionId } from '@sietch/contracts';
import { scenario, type Scenario, type Setting } from '../testing';

const STRONGHOLDS = ['arrakeen', 'carthag', 'sietch-tabr', 'habbanya-sietch', 'tueks-sietch'];
const NO_HEIRS: FactionId[] = ['atreides', 'emperor', 'harkonnen', 'bene-gesserit'];

/** Gives Arrakeen, Carthag, Sietch Tabr, Habbanya Sietch and Tuek's Sietch, in that order, to the holders. */
function held(holders: (FactionId | null)[], setting: Setting = {}) {
  const board = scenario({ factions: NO_HEIRS, ...setting });
  STRONGHOLDS.forEach((id, index) => {
    const holder = holders[index];
    if (holder) board.forces(id, { [holder]: 1 });
  });
  return board;
}

const winners = (board: Scenario) => board.at('mentat').public.winners.toSorted();

describe('Victory: strongholds', () => {
  it('WIN-1 victory waits for the Mentat Pause', () => {
    const table = held(['emperor', 'emperor', 'emperor']).at('shipment');
    expect(table.public.winners).toEqual([]);

    table.playUntil(() => table.public.result !== null);
    expect(table.public).toMatchObject({ turn: 2, phase: 'mentat', winners: ['emperor'] });
  });

  it('WIN-1 bribes are collected first', () => {
    const table = held(['emperor', 'emperor', 'emperor'], { bribes: true })
      .faction('atreides', { spice: 4 })
      .at('shipment');

    table.seats.atreides.bribes('harkonnen', 3);
    table.playUntil('mentat');

    expect(table.public.result?.secrets.harkonnen?.spice).toBe(3);
  });

  it('WIN-1 WIN-2 two strongholds are too few, and after turn 9 the next turn begins', () => {
    const table = held(['emperor', 'emperor'], { turn: 9 }).at('mentat');

    expect(table.public).toMatchObject({ turn: 10, phase: 'storm', winners: [], result: null });
  });

  it('WIN-2 an unallied faction wins with any three, or more', () => {
    expect(winners(held([null, null, 'emperor', 'emperor', 'emperor']))).toEqual(['emperor']);
    expect(winners(held(['emperor', 'emperor', 'emperor', 'emperor', 'atreides']))).toEqual(['emperor']);
  });

  it('WIN-2 with two players it needs four', () => {
    const duel: Setting = { factions: ['emperor', 'guild'] };

    expect(winners(held(['emperor', 'emperor', 'emperor'], duel))).toEqual([]);
    expect(winners(held(['emperor', 'emperor', 'emperor', 'emperor'], duel))).toEqual(['emperor']);
  });

  it.each<[FactionId[], FactionId[]]>([
    [
      ['emperor', 'emperor', 'atreides', 'atreides'],
      ['atreides', 'emperor'],
    ],
    [
      ['emperor', 'emperor', 'emperor', 'emperor'],
      ['atreides', 'emperor'],
    ],
    [['emperor', 'emperor', 'atreides'], []],
    [['emperor', 'emperor', 'emperor'], []],
  ])('WIN-3 allies need four between them: with %j the winners are %j', (holders, expected) => {
    expect(winners(held(holders).allies('emperor', 'atreides'))).toEqual(expected);
  });

  it('WIN-3 a stronghold that both allies occupy counts once', () => {
    const shared = (...holders: FactionId[]) =>
      winners(held(holders).allies('emperor', 'atreides').forces('arrakeen', { atreides: 1 }));

    expect(shared('emperor', 'emperor', 'emperor')).toEqual([]);
    expect(shared('emperor', 'emperor', 'emperor', 'emperor')).toEqual(['atreides', 'emperor']);
  });

  it('WIN-4 a stronghold in storm counts if it is held alone, and for neither if it is shared', () => {
    const board = () => held(['emperor', 'emperor', 'emperor', 'atreides', 'atreides'], { storm: 11 });

    expect(winners(board())).toEqual(['emperor']);
    expect(winners(board().forces('carthag', { atreides: 5 }))).toEqual([]);
  });
});

describe('Victory: after turn 10', () => {
  const last = (holders: (FactionId | null)[], factions = NO_HEIRS) => held(holders, { turn: 10, factions });
  const ALL_HEIRS: FactionId[] = ['fremen', 'guild', 'emperor', 'harkonnen', 'bene-gesserit'];

  it('WIN-5 the example: the Fremen and their ally win, unless that ally is in Habbanya Sietch', () => {
    const withHabbanya = (holder: FactionId | null) =>
      last([null, null, 'fremen', holder, 'guild'], ALL_HEIRS).allies('fremen', 'emperor').allies('guild', 'harkonnen');

    expect(winners(withHabbanya(null))).toEqual(['emperor', 'fremen']);
    expect(winners(withHabbanya('emperor'))).toEqual(['guild', 'harkonnen']);
  });

  it('WIN-5 a stronghold victory comes first', () => {
    expect(winners(last(['emperor', 'emperor', 'emperor'], ALL_HEIRS))).toEqual(['emperor']);
  });

  it('WIN-5 without the Fremen the Guild wins, and without the Guild the Fremen, whatever they hold', () => {
    expect(winners(last(['emperor', 'emperor'], ['emperor', 'guild']))).toEqual(['guild']);
    expect(winners(last([null, null, 'emperor', 'emperor'], ['emperor', 'fremen']))).toEqual(['fremen']);
  });

  it('WIN-6 with neither in play the most strongholds win, allies adding theirs together', () => {
    const holders: FactionId[] = ['emperor', 'emperor', 'atreides', 'harkonnen'];

    expect(winners(last(holders))).toEqual(['emperor']);
    expect(winners(last([...holders, 'atreides']).allies('atreides', 'harkonnen'))).toEqual(['atreides', 'harkonnen']);
  });

  it('WIN-6 all tied sides win, even at zero', () => {
    const tied = last(['emperor', 'emperor', 'atreides', 'harkonnen']).allies('atreides', 'harkonnen');

    expect(winners(tied)).toEqual(['atreides', 'emperor', 'harkonnen']);
    expect(winners(last([]))).toEqual(NO_HEIRS.toSorted());
  });

  const predicting = (board: Scenario, faction: FactionId) =>
    winners(board.faction('bene-gesserit', { prediction: { faction, turn: 10 } }));

  it('WIN-7 a correct prediction replaces a win by strongholds, alone, allied or by the most', () => {
    const allied = last(['emperor', 'emperor', 'emperor', 'emperor']).allies('emperor', 'atreides');

    expect(predicting(last(['emperor', 'emperor', 'emperor']), 'emperor')).toEqual(['bene-gesserit']);
    expect(predicting(allied, 'atreides')).toEqual(['bene-gesserit']);
    expect(predicting(last(['emperor']), 'emperor')).toEqual(['bene-gesserit']);
    expect(predicting(last(['emperor']), 'atreides')).toEqual(['emperor']);
  });

  it('WIN-7 it never replaces a Fremen or Guild ending', () => {
    const unsafe = [null, null, 'emperor' as const];

    expect(predicting(last([], ALL_HEIRS), 'fremen')).toEqual(['fremen']);
    expect(predicting(last(unsafe, ALL_HEIRS), 'guild')).toEqual(['guild']);
    expect(predicting(last(unsafe, ['fremen', 'emperor', 'bene-gesserit']), 'fremen')).toEqual(['fremen']);
  });
});

describe('Victory: the losers', () => {
  it('WIN-8 a faction with no forces, leaders or spice still takes part', () => {
    const table = scenario()
      .faction('guild', { tanks: 20, dead: ['staban-tuek', 'esmar-tuek', 'master-bewt', 'soo-soo-sook', 'guild-rep'] })
      .faction('emperor')
      .spiceDeck('red-chasm')
      .at('storm');
    const { guild } = table.seats;

    guild.dials(1);
    table.playUntil(() => guild.asked === 'bidding.bid');
    expect(guild.spice).toBe(2);
    table.playUntil('revival');
    guild.revives(1).chooses('revival.revive', 'done');
    table.seats.emperor.endsTurn();
    guild.ships(1, 'carthag:11');

    expect(table.forcesIn('carthag')).toEqual({ guild: 1 });
  });

  it('SECRET-4 when the game ends, all hands, traitors, spice and the prediction become public', () => {
    const secrets = { spice: 7, hand: ['lasgun' as const], traitors: ['caid'] };
    const prediction = { faction: 'atreides' as const, turn: 4 };

    const table = held(['emperor', 'emperor', 'emperor'])
      .faction('bene-gesserit', { ...secrets, prediction })
      .at('mentat');

    expect(table.public.result?.secrets['bene-gesserit']).toEqual({ ...secrets, prediction, hiddenLeaders: {} });
    expect(Object.keys(table.public.result?.secrets ?? {})).toHaveLength(4);
    expect(table.public.result?.tallies).toMatchObject([
      { factions: { emperor: { strongholds: 3 }, 'bene-gesserit': { spice: 7, strongholds: 0 } } },
    ]);
  });
});
