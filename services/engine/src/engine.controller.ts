import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import {
  type Accepted,
  type Audit,
  type EmptyBody,
  ENGINE,
  type EventPage,
  isRefusal,
  type RequestOf,
  type RoomCode,
  type Sighting,
  type Snapshot,
} from '@sietch/contracts';
import { Answers, RoomRepository, RoomStore, versionOf, viewerOf } from '@sietch/platform';
import { readPage } from './event-log';
import { Games } from './games';
import { factionOf, matchOf } from './match';
import { snapshotOf, versionsOf } from './snapshot';
import { vet } from './vet';

@Controller()
export class EngineController {
  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(RoomRepository) private readonly rooms: RoomRepository,
    @Inject(RoomStore) private readonly store: RoomStore,
  ) {}

  @Answers(ENGINE.start)
  start(@Payload() request: RequestOf<typeof ENGINE.start>): Promise<Accepted> {
    return this.games.start(request);
  }

  @Answers(ENGINE.command)
  command(@Payload() request: RequestOf<typeof ENGINE.command>): Promise<Accepted> {
    return this.games.command(request);
  }

  @Answers(ENGINE.orders)
  orders(@Payload() request: RequestOf<typeof ENGINE.orders>): Promise<Accepted> {
    return this.games.orders(request);
  }

  @Answers(ENGINE.snapshot)
  async snapshot(@Payload() request: RequestOf<typeof ENGINE.snapshot>): Promise<Snapshot> {
    const room = await this.rooms.read(request.code);
    return snapshotOf(room, matchOf(room), viewerOf(room.table, request));
  }

  @Answers(ENGINE.newer)
  async newer(@Payload() request: RequestOf<typeof ENGINE.newer>): Promise<Sighting> {
    const room = await this.rooms.read(request.code);
    const [viewer, match] = [viewerOf(room.table, request), matchOf(room)];
    const isNewer = versionOf(room, match, viewer) > request.after;
    return { viewer, snapshot: isNewer ? snapshotOf(room, match, viewer) : null };
  }

  @Answers(ENGINE.events)
  async events(@Payload() request: RequestOf<typeof ENGINE.events>): Promise<EventPage> {
    const { code, after } = request;
    const room = await this.rooms.read(code);
    const [viewer, match] = [viewerOf(room.table, request), matchOf(room)];
    if (!match) return { events: [], next: after };
    return readPage(this.store, { code, after, lengths: match.logLengths, faction: factionOf(match, viewer) });
  }

  @Answers(ENGINE.audit)
  async audit(@Payload() { heard }: RequestOf<typeof ENGINE.audit>): Promise<Audit> {
    const news: Audit = {};
    const check = async ([code, commit]: [RoomCode, number | null]): Promise<void> => {
      if (commit !== null && (await this.store.cover(code))?.version === commit) return;
      try {
        const room = await this.rooms.readInTurn(code);
        news[code] = { commit: room.version, versions: versionsOf(room, matchOf(room)) };
      } catch (error) {
        if (isRefusal(error, 'not-found')) news[code] = { commit: null, versions: {} };
        else throw error;
      }
    };
    // A room that cannot be read now is asked about again.
    await Promise.allSettled(Object.entries(heard).map(check));
    return news;
  }

  @Answers(ENGINE.vet)
  vet(@Payload() request: RequestOf<typeof ENGINE.vet>): EmptyBody {
    vet(request);
    return {};
  }

  @Answers(ENGINE.health)
  async health(): Promise<EmptyBody> {
    await this.store.ping();
    return {};
  }
}
