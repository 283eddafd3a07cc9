import type { Change, FactionId, LogEntry, PatchOperation, ViewerChange, ViewerId } from '@sietch/contracts';
import { diffAt, type StoredRoom, versionOf, viewersOf } from '@sietch/platform';
import { triggersFor, viewOf } from '@sietch/rules';
import { lengthFor, secretsFor } from './event-log';
import { factionOf, type Match } from './match';
import { fingerprintOf, promptPatch } from './prompt-patch';
import { describeRoom, timedPrompts } from './snapshot';

interface Patches {
  shared: PatchOperation[];
  own: (faction: FactionId) => PatchOperation[];
}

function openingPatches(room: StoredRoom, match: Match): Patches {
  return {
    shared: [
      { op: 'replace', path: '/room', value: describeRoom(room, match) },
      { op: 'replace', path: '/game', value: viewOf(match.game, null) },
    ],
    own: (faction) => [
      { op: 'replace', path: '/game/private', value: viewOf(match.game, faction).private },
      { op: 'replace', path: '/triggers', value: triggersFor(match.game, faction) },
    ],
  };
}

function playPatches(room: StoredRoom, before: Match, after: Match): Patches {
  const shieldOf = ({ game }: Match, faction: FactionId): object => game.private[faction] ?? {};
  return {
    shared: [
      ...diffAt('/room', describeRoom(room, before), describeRoom(room, after)),
      ...diffAt('/game', viewOf(before.game, null), viewOf(after.game, null)),
    ],
    own: (faction) => diffAt('/game/private', shieldOf(before, faction), shieldOf(after, faction)),
  };
}

function newPrompts(match: Match, viewer: ViewerId, faction: FactionId): PatchOperation[] {
  const prompts = timedPrompts(match, faction);
  const [sent, latest] = [match.promptsSent[viewer], prompts.map(fingerprintOf)];
  match.promptsSent[viewer] = latest;
  // A newcomer in a bot's seat has had its prompts only in a snapshot.
  return sent ? promptPatch(sent, latest, prompts) : [{ op: 'replace', path: '/prompts', value: prompts }];
}

/**
 * What a commit changes, with a part for each viewer whose own snapshot or log has changed, counted into `after`. The
 * others get nothing and keep their version, so they cannot tell that anything happened.
 */
export function changeOf(room: StoredRoom, before: Match | null, after: Match, told: LogEntry[]): Change {
  const { shared, own } = before ? playPatches(room, before, after) : openingPatches(room, after);
  const entries = told.filter(({ audience }) => !audience);
  const viewers: Record<ViewerId, ViewerChange> = {};
  for (const viewer of viewersOf(room.table)) {
    const faction = factionOf(after, viewer);
    const patch = faction ? [...own(faction), ...newPrompts(after, viewer, faction)] : [];
    const secrets = faction ? secretsFor(faction, told) : [];
    if ([shared, entries, patch, secrets].every(({ length }) => length === 0)) continue;
    const [from, logLength] = [versionOf(room, after, viewer), lengthFor(after.logLengths, faction)];
    viewers[viewer] = { from, patch, secrets, logLength };
    after.changes[viewer] = (after.changes[viewer] ?? 0) + 1;
  }
  return { patch: shared, entries, viewers };
}
