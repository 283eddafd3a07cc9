import { Inject, Injectable } from '@nestjs/common';
import { type Admission, type Keyed, Refusal, type RequestOf, type ROOMS } from '@sietch/contracts';
import { assertUnpaused, editTable, hashText, onceByKey, RoomRepository, type Table, viewerOf } from '@sietch/platform';
import { Credentials } from './credentials';
import { seatBot, seatPerson } from './seating';
import { emptyTable } from './settings';

export interface LobbyEdit<Actor, Made> {
  /** Tells apart the uses of one `Idempotency-Key`. */
  action: string;
  /** Finds who is asking, or refuses them. */
  by: (table: Table, request: Keyed) => Actor;
  edit: (table: Table, actor: Actor) => Made;
}

/** Saves changes to rooms whose game has not started, and tells their viewers. */
@Injectable()
export class Lobby {
  constructor(
    @Inject(RoomRepository) private readonly rooms: RoomRepository,
    @Inject(Credentials) private readonly credentials: Credentials,
  ) {}

  async create({ key, body }: RequestOf<typeof ROOMS.create>): Promise<Admission> {
    for (let attempt = 0; ; attempt++) {
      const code = await this.credentials.roomCode(key, attempt);
      const token = await this.credentials.token(code, key);
      const table = emptyTable(body);
      const host = seatPerson(table, body, hashText(token));
      for (const bot of body.withBots ?? []) seatBot(table, bot);
      const request = { code, tokenHash: null, key, body };
      const seat = await this.rooms.create(code, onceByKey('create', request), table, host.id);
      if (seat !== null) return { code, seat, token };
    }
  }

  async join({ code, key, body }: RequestOf<typeof ROOMS.join>): Promise<Admission> {
    const token = await this.credentials.token(code, key);
    // The new token depends on the key alone, so the receipt must not depend on a token that came with the request.
    const request = { code, tokenHash: null, key, body };
    const { made: seat } = await this.change(request, {
      action: 'join',
      by: () => hashText(token),
      edit: (table, tokenHash) => seatPerson(table, body, tokenHash).id,
    });
    return { code, seat, token };
  }

  /** Answers with the caller's new version, and with what the edit made. */
  change<Actor, Made>(request: Keyed, change: LobbyEdit<Actor, Made>): Promise<{ version: number; made: Made }> {
    return this.rooms.change(request.code, onceByKey(change.action, request), (room) => {
      const { table, game } = room;
      const actor = change.by(table, request);
      if (game !== null) throw new Refusal('conflict', 'The game in this room has already started.');
      assertUnpaused(table);
      const viewer = viewerOf(table, request);
      const edited = editTable(room, () => change.edit(table, actor));
      return {
        result: { version: edited.versionFor(viewer), made: edited.made },
        write: { table },
        change: edited.change,
      };
    });
  }
}
