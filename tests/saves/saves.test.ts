import { quickReply } from '@sietch/bots';
import { Snapshot } from '@sietch/contracts';
import { Table, viewersOf } from '@sietch/platform';
import { apply, awaited, decisionFor, GAME_FORMAT } from '@sietch/rules';
import { inventory } from '@sietch/rules/checks';
import { matchOf } from '../../services/engine/src/match';
import { snapshotOf } from '../../services/engine/src/snapshot';
import { readSaves } from './files';

const MOST_COMMANDS = 10_000;
const FORMATS = Array.from({ length: GAME_FORMAT }, (_, n) => n + 1);

it('the saves of the present format stand at every kind of prompt (`npm run saves` adds to them)', () => {
  const kept = readSaves(GAME_FORMAT).flatMap(({ kinds }) => kinds);
  expect(inventory().prompts.filter((kind) => !kept.includes(kind))).toEqual([]);
});

describe.each(FORMATS)('a save of format %i', (format) => {
  it.each(readSaves(format))('at $kinds opens for every viewer, and is played to its end', ({ kinds, table, game }) => {
    const room = { code: 'ARRAKEEN', version: 1, faults: 0, table: Table.parse(JSON.parse(table)), game };
    const match = matchOf(room);
    const snapshots = viewersOf(room.table).map((viewer) => Snapshot.parse(snapshotOf(room, match, viewer)));
    expect(snapshots.flatMap(({ prompts }) => prompts.map(({ kind }) => kind))).toEqual(expect.arrayContaining(kinds));

    for (let count = 0; count < MOST_COMMANDS && awaited(match.game).length > 0; count++) {
      const [{ faction }] = awaited(match.game);
      apply(match.game, faction, quickReply(decisionFor(match.game, faction)));
    }
    expect(match.game.public.winners).not.toEqual([]);
  });
});
