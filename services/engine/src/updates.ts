import type { FactionId, LogEntry, PatchOperation, Update, ViewerId } from '@sietch/contracts';
import { diffAt, digest, nextUpdate, type StoredRoom, viewersOf } from '@sietch/platform';
import { triggersFor, viewOf } from '@sietch/rules';
import { eventsFor } from './event-log';
import { factionOf, type Match } from './match';
import { describeRoom, timedPrompts, versionOf } from './snapshot';

type PatchFor = (faction: FactionId | null) => PatchOperation[];

function openingPatches(room: StoredRoom, match: Match): PatchFor {
  return (faction) => [
    { op: 'replace', path: '/room', value: describeRoom(room, match) },
    { op: 'replace', path: '/game', value: viewOf(match.game, faction) },
    { op: 'replace', path: '/triggers', value: faction ? triggersFor(match.game, faction) : [] },
  ];
}

/** The public change is worked out once; each seat's own is added to it. */
function playPatches(room: StoredRoom, before: Match, after: Match): PatchFor {
  const shared = [
    ...diffAt('/room', describeRoom(room, before), describeRoom(room, after)),
    ...diffAt('/game/public', viewOf(before.game, null).public, viewOf(after.game, null).public),
  ];
  return (faction) => {
    const [was, is] = [viewOf(before.game, faction).private, viewOf(after.game, faction).private];
    return was && is ? [...shared, ...diffAt('/game/private', was, is)] : shared;
  };
}

/** Prompts are replaced whole: two forms have so little in common that a diff would be the longer. */
function promptPatch(match: Match, viewer: ViewerId, faction: FactionId): PatchOperation[] {
  const prompts = timedPrompts(match, faction);
  const latest = digest(prompts);
  if (match.promptDigests[viewer] === latest) return [];
  match.promptDigests[viewer] = latest;
  return [{ op: 'replace', path: '/prompts', value: prompts }];
}

/**
 * An update for each viewer whose own snapshot or log has changed, counted into `after`. The others get nothing and
 * keep their version, so they cannot tell that anything happened.
 */
export function announce(
  room: StoredRoom,
  before: Match | null,
  after: Match,
  entries: LogEntry[],
): Map<ViewerId, Update> {
  const patchFor = before ? playPatches(room, before, after) : openingPatches(room, after);
  const updates = new Map<ViewerId, Update>();
  for (const viewer of viewersOf(room.table)) {
    const faction = factionOf(after, viewer);
    const patch = [...patchFor(faction), ...(faction ? promptPatch(after, viewer, faction) : [])];
    const events = eventsFor(after.logLengths, faction, entries);
    if (patch.length === 0 && events.length === 0) continue;
    updates.set(viewer, nextUpdate(versionOf(room, after, viewer), patch, events));
    after.changes[viewer] = (after.changes[viewer] ?? 0) + 1;
  }
  return updates;
}
