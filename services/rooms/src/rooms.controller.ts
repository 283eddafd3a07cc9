import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import {
  type Accepted,
  type AddedSeat,
  type Admission,
  type EmptyBody,
  type Keyed,
  type RequestOf,
  ROOMS,
} from '@sietch/contracts';
import { Answers, hostOf, RoomStore, seatOf, type TableSeat } from '@sietch/platform';
import { Lobby, type LobbyEdit } from './lobby';
import { botAt, changeBot, chooseFaction, guestAt, seatBot, unseat } from './seating';
import { changeSettings } from './settings';

type Asked<Name extends keyof typeof ROOMS> = RequestOf<(typeof ROOMS)[Name]>;

@Controller()
export class RoomsController {
  constructor(
    @Inject(Lobby) private readonly lobby: Lobby,
    @Inject(RoomStore) private readonly store: RoomStore,
  ) {}

  @Answers(ROOMS.create)
  create(@Payload() request: Asked<'create'>): Promise<Admission> {
    return this.lobby.create(request);
  }

  @Answers(ROOMS.join)
  join(@Payload() request: Asked<'join'>): Promise<Admission> {
    return this.lobby.join(request);
  }

  @Answers(ROOMS.chooseFaction)
  chooseFaction(@Payload() request: Asked<'chooseFaction'>): Promise<Accepted> {
    return this.accept(request, {
      action: 'chooseFaction',
      by: seatOf,
      edit: (table, seat) => chooseFaction(table, seat, request.body.faction),
    });
  }

  @Answers(ROOMS.addBot)
  async addBot(@Payload() request: Asked<'addBot'>): Promise<AddedSeat> {
    const { made: seat } = await this.lobby.change(request, {
      action: 'addBot',
      by: hostOf,
      edit: (table) => seatBot(table, request.body).id,
    });
    return { seat };
  }

  @Answers(ROOMS.changeBot)
  changeBot(@Payload() request: Asked<'changeBot'>): Promise<Accepted> {
    return this.accept(request, {
      action: 'changeBot',
      by: hostOf,
      edit: (table) => changeBot(table, botAt(table, request.seat), request.body),
    });
  }

  @Answers(ROOMS.removeSeat)
  removeSeat(@Payload() request: Asked<'removeSeat'>): Promise<Accepted> {
    return this.accept(request, {
      action: 'removeSeat',
      by: hostOf,
      edit: (table) => unseat(table, guestAt(table, request.seat)),
    });
  }

  @Answers(ROOMS.changeRules)
  changeRules(@Payload() request: Asked<'changeRules'>): Promise<Accepted> {
    return this.accept(request, {
      action: 'changeRules',
      by: hostOf,
      edit: (table) => changeSettings(table, request.body),
    });
  }

  @Answers(ROOMS.ready)
  ready(@Payload() request: Asked<'ready'>): Promise<Accepted> {
    return this.accept(request, {
      action: 'ready',
      by: seatOf,
      edit: (_table, seat) => {
        seat.ready = request.body.ready;
      },
    });
  }

  @Answers(ROOMS.leave)
  leave(@Payload() request: Asked<'leave'>): Promise<Accepted> {
    return this.accept(request, { action: 'leave', by: seatOf, edit: unseat });
  }

  @Answers(ROOMS.health)
  async health(): Promise<EmptyBody> {
    await this.store.ping();
    return {};
  }

  private async accept(request: Keyed, change: LobbyEdit<TableSeat, void>): Promise<Accepted> {
    const { version } = await this.lobby.change(request, change);
    return { version };
  }
}
