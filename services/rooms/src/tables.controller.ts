import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import {
  type Caller,
  MAX_OPEN_TABLES,
  type OpenTables,
  type OwnTable,
  type OwnTables,
  type RequestOf,
  SEATS,
} from '@sietch/contracts';
import { Answers, findSeat, isOpenToAll, RoomStore } from '@sietch/platform';
import { glanceAt } from './glance';

/** The lists of the home page. They read no game, and no room that they do not show. */
@Controller()
export class TablesController {
  constructor(@Inject(RoomStore) private readonly store: RoomStore) {}

  @Answers(SEATS.openTables)
  async openTables(): Promise<OpenTables> {
    const codes = await this.store.listed(MAX_OPEN_TABLES);
    const glances = await Promise.all(codes.map(async (code) => glanceAt(code, await this.store.cover(code))));
    return { tables: glances.flatMap((one) => (one && !one.card.game && isOpenToAll(one.table) ? one.card : [])) };
  }

  @Answers(SEATS.ownTables)
  async ownTables(@Payload() { seats }: RequestOf<typeof SEATS.ownTables>): Promise<OwnTables> {
    return { tables: (await Promise.all(seats.map((caller) => this.ownTable(caller)))).flatMap((one) => one ?? []) };
  }

  private async ownTable(caller: Caller): Promise<OwnTable | null> {
    const glance = glanceAt(caller.code, await this.store.cover(caller.code));
    const seat = glance && glance.table.hold !== 'closed' && findSeat(glance.table, caller);
    if (!seat) return null;
    const { card, asked } = glance;
    const isAsked = asked.some((faction) => faction === card.game?.factions[seat.id]);
    return { ...card, you: seat.id, yourMove: isAsked && !seat.bot && !card.paused };
  }
}
