import {
  type FactionId,
  type Prompt,
  type Room,
  type Snapshot,
  SPECTATOR,
  type Versions,
  type ViewerId,
} from '@sietch/contracts';
import { describeLobby, describeOwn, type StoredRoom, versionOf, viewersOf } from '@sietch/platform';
import { promptsFor, triggersFor, viewOf } from '@sietch/rules';
import { clockOf } from './clocks';
import { deadlineOf } from './deadlines';
import { factionAt, factionOf, isOver, type Match } from './match';
import { describeOffer } from './undo-offer';

export function versionsOf(room: StoredRoom, match: Match | null): Versions {
  return Object.fromEntries(viewersOf(room.table).map((viewer) => [viewer, versionOf(room, match, viewer)]));
}

export function describeRoom({ code, table }: StoredRoom, match: Match | null): Room {
  const lobby = describeLobby(code, table);
  if (!match) return lobby;
  const status = isOver(match) ? 'finished' : 'playing';
  const seats = lobby.seats.map((seat) => ({ ...seat, faction: factionAt(match, seat.id) }));
  return { ...lobby, status, seats, ...(match.offer && { undo: describeOffer(match.offer) }) };
}

export function timedPrompts(match: Match, faction: FactionId): Prompt[] {
  return promptsFor(match.game, faction).map((prompt) => {
    const clock = clockOf(match, faction, prompt.id);
    if (clock) return { ...prompt, expiresAt: new Date(clock.at).toISOString() };
    const deadline = deadlineOf(match, faction, prompt.id);
    return deadline ? { ...prompt, deadline: new Date(deadline.at).toISOString() } : prompt;
  });
}

export function snapshotOf(room: StoredRoom, match: Match | null, viewer: ViewerId): Snapshot {
  const faction = match && factionOf(match, viewer);
  return {
    version: versionOf(room, match, viewer),
    you: viewer === SPECTATOR ? null : viewer,
    room: describeRoom(room, match),
    own: describeOwn(room.table, viewer),
    game: match && viewOf(match.game, faction),
    prompts: faction ? timedPrompts(match, faction) : [],
    triggers: faction ? triggersFor(match.game, faction) : [],
  };
}
