import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { faultsOf } from './judge';
import { readCases } from './read';
import { runCases } from './run-cases';
import { Case } from './schema';

const EMPTY = { forces: {}, advisors: {} };
const aCase = (kind, mode, given, expected) => ({ id: 'a-case', kind, mode, given, expect: expected });
const faults = (...parts) => faultsOf(Case.parse(aCase(...parts)));

describe('A reach case', () => {
  const reach = (mode, mover, storm, from, destinations, rest = {}) =>
    faults(
      'reach',
      mode,
      { ...EMPTY, storm, mover, from, alliances: [], forces: { [mover]: { [from]: [2, 0] } }, ...rest },
      { destinations },
    );

  it.each(['guild', 'emperor'])('reads the move form of the %s', (mover) => {
    expect(reach('advanced', mover, 18, 'habbanya-sietch:17', ['habbanya-ridge-flat:17'])).toEqual([]);
  });

  it('finds nowhere to go from under the storm', () => {
    expect(reach('basic', 'harkonnen', 11, 'carthag:11', [])).toEqual([]);
  });
});

describe('A storm case', () => {
  const given = {
    from: 9,
    shieldWallDestroyed: true,
    spice: { 'oh-gap:10': 6 },
    forces: { atreides: { 'arrakeen:10': [5, 0] }, fremen: { 'oh-gap:10': [0, 3] } },
    advisors: { 'arrakeen:10': 1 },
  };

  it('strikes behind a destroyed Shield Wall, and halves the Fremen', () => {
    const after = { storm: 1, spice: {}, forces: { fremen: { 'oh-gap:10': [0, 1] } }, advisors: {} };

    expect(faults('storm', 'advanced', { ...given, distance: 10 }, after)).toEqual([]);
  });

  it('may not move at all', () => {
    const { spice, forces, advisors } = given;

    expect(faults('storm', 'advanced', { ...given, distance: 0 }, { storm: 9, spice, forces, advisors })).toEqual([]);
  });
});

describe('A battle case', () => {
  const plan = { kwisatzHaderach: false, dial: 0, spice: 0, weapon: null, defense: null, callsTraitor: false };
  const quiet = { explosion: false, leadersKilled: [], kwisatzHaderachKilled: false, leaderSpice: 0 };
  const battle = (aggressor, defender, expected, kind = 'battle') =>
    faults(
      kind,
      'advanced',
      { territory: 'cielago-west', aggressor: { ...plan, ...aggressor }, defender: { ...plan, ...defender } },
      { ...quiet, ...expected },
    );
  const emperor = { faction: 'emperor', forces: [4, 2], leader: 'caid', dial: 4, spice: 1 };
  const harkonnen = { faction: 'harkonnen', forces: [2, 0], leader: null };
  const paid = { spicePaid: { emperor: 1, harkonnen: 0 } };

  it('has a leaderless side, and a winner with a choice of losses', () => {
    const losses = { emperor: null, harkonnen: [2, 0] };

    expect(battle(harkonnen, emperor, { winner: 'emperor', ...paid, losses })).toEqual([]);
  });

  it('is won by a traitor call', () => {
    const caller = { ...harkonnen, leader: 'cheap-hero', callsTraitor: true };
    const losses = { emperor: [4, 2], harkonnen: [0, 0] };

    expect(
      battle(emperor, caller, { winner: 'harkonnen', leadersKilled: ['caid'], leaderSpice: 3, ...paid, losses }),
    ).toEqual([]);
  });

  it('explodes under the Kwisatz Haderach', () => {
    const atreides = { faction: 'atreides', forces: [1, 0], leader: 'duncan-idaho', kwisatzHaderach: true };
    const outcome = {
      winner: null,
      explosion: true,
      leadersKilled: ['duncan-idaho', 'caid'],
      kwisatzHaderachKilled: true,
      spicePaid: { atreides: 0, emperor: 1 },
      losses: { atreides: [1, 0], emperor: [4, 2] },
    };

    expect(
      battle({ ...atreides, weapon: 'lasgun' }, { ...emperor, defense: 'shield', callsTraitor: true }, outcome),
    ).toEqual([]);
  });

  it('fails with the name of a card that the game lacks', () => {
    expect(
      battle({ ...emperor, weapon: 'death-ray' }, harkonnen, { winner: null, ...paid, losses: {} }, 'battle-ix'),
    ).toEqual(['could not be played: The game has no card called death-ray yet.']);
  });
});

describe('A victory case', () => {
  it('is taken by a right prediction', () => {
    const forces = { emperor: { 'arrakeen:10': [1, 0], 'carthag:11': [1, 0], 'sietch-tabr:14': [1, 0] } };
    const table = { turn: 4, storm: 1, factions: ['bene-gesserit', 'emperor', 'guild'], alliances: [] };
    const given = { ...EMPTY, ...table, forces, prediction: { faction: 'emperor', turn: 4 } };

    expect(faults('victory', 'basic', given, { winners: ['bene-gesserit'] })).toEqual([]);
    expect(faults('victory', 'basic', { ...given, turn: 5 }, { winners: ['emperor'] })).toEqual([]);
  });
});

describe('A file of cases', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sietch-cases-'));
  const file = join(folder, 'cases.jsonl');
  afterAll(() => rmSync(folder, { recursive: true }));

  const given = {
    ...EMPTY,
    storm: 1,
    spice: { 'oh-gap:10': 6 },
    forces: { guild: { 'oh-gap:10': [1, 0], 'carthag:11': [1, 0] } },
  };
  const line = (mode, guild) =>
    JSON.stringify(aCase('collection', mode, given, { gains: { guild }, spice: { 'oh-gap:10': 3 } }));
  const saved = (content) => {
    writeFileSync(file, content);
    return file;
  };

  function run(content, mode) {
    const print = jest.spyOn(console, 'log').mockImplementation(() => undefined);
    const passed = runCases([saved(content)], mode);
    const lines = print.mock.calls.flatMap(([text]) => text.split('\n'));
    print.mockRestore();
    return { passed, lines };
  }

  it('shows each failure, and ends with the count', () => {
    expect(run(`${line('basic', 3)}\n${line('advanced', 3)}\n`)).toEqual({
      passed: false,
      lines: [
        'FAILED a-case (advanced)',
        '  gains',
        '    expected {"guild":3}',
        '    got      {"guild":5}',
        '1 passed, 1 failed',
      ],
    });
  });

  it('is narrowed to one mode', () => {
    expect(run(`${line('basic', 3)}\n${line('advanced', 3)}`, 'basic')).toEqual({
      passed: true,
      lines: ['1 passed, 0 failed'],
    });
  });

  it.each([
    ['a byte order mark, CRLF and blank lines', `\uFEFF${line('basic', 3)}\r\n\r\n`],
    ['UTF-16', Buffer.from(`\uFEFF${line('basic', 3)}\n`, 'utf16le')],
  ])('may have %s', (_name, content) => {
    expect(readCases(saved(content))).toEqual([JSON.parse(line('basic', 3))]);
  });

  it.each([
    ['broken JSON', '{"id":', ':3: Each line must be one JSON object.'],
    ['an unknown kind', line('basic', 3).replace('collection', 'duel'), ':3: At kind:'],
    ['a missing field', line('basic', 3).replace('"storm":1,', ''), ':3: At given.storm:'],
    [
      'an unknown place',
      line('basic', 3).replace('carthag:11', 'carthag:12'),
      'There is no location called "carthag:12".',
    ],
  ])('names the line that has %s', (_name, bad, message) => {
    expect(() => readCases(saved(`${line('basic', 3)}\n\n${bad}`))).toThrow(message);
  });

  it('must exist, and have a case', () => {
    expect(() => readCases(join(folder, 'none.jsonl'))).toThrow('none.jsonl: There is no such file.');
    expect(() => readCases(saved('\n'))).toThrow('The file has no cases.');
  });
});
