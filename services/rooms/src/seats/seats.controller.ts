import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import {
  type Accepted,
  type Admission,
  type DeviceList,
  type Keyed,
  type Pass,
  PASS_LIFE_MS,
  Refusal,
  type RequestOf,
  SEATS,
} from '@sietch/contracts';
import {
  Answers,
  assertUnpaused,
  editTable,
  hashText,
  onceByKey,
  RoomRepository,
  seatOf,
  type Ticket,
} from '@sietch/platform';
import { Credentials } from '../credentials';
import { type Asking, editAsSeat } from '../seat-edit';
import { seatCalled } from '../seating';
import { addDevice, isLive, issuePass, listDevices, revoke } from './devices';
import { call, comeBack, giveToBot, offer, replaceHost, seatNewcomer, withdrawOffer } from './hand-overs';

type Asked<Name extends keyof typeof SEATS> = RequestOf<(typeof SEATS)[Name]>;

/** Who plays each seat, and on which devices. */
@Controller()
export class SeatsController {
  constructor(
    @Inject(RoomRepository) private readonly rooms: RoomRepository,
    @Inject(Credentials) private readonly credentials: Credentials,
  ) {}

  @Answers(SEATS.devices)
  async devices(@Payload() request: Asked<'devices'>): Promise<DeviceList> {
    const { table } = await this.rooms.read(request.code);
    return listDevices(seatOf(table, request), request, Date.now());
  }

  @Answers(SEATS.pass)
  pass(@Payload() request: Asked<'pass'>): Promise<Pass> {
    return this.issue('device', request, ({ by }, ticket) => issuePass(by, ticket));
  }

  /** It works in a paused room too, since a lost device must not go on seeing the seat. */
  @Answers(SEATS.revoke)
  revoke(@Payload() request: Asked<'revoke'>): Promise<Accepted> {
    return editAsSeat(this.rooms, request, {
      action: 'revoke',
      evenIfPaused: true,
      edit: ({ by }) => revoke(by, request.body),
    });
  }

  @Answers(SEATS.redeem)
  async redeem(@Payload() request: Asked<'redeem'>): Promise<Admission> {
    const { code, key, body } = request;
    const token = await this.credentials.token(code, key);
    const seat = await this.rooms.change(code, onceByKey('redeem', { ...request, tokenHash: null }), (room) => {
      const now = Date.now();
      const fits = (ticket?: Ticket): boolean => isLive(ticket, now) && ticket.hash === body.passHash;
      const found = room.table.seats.find((one) => fits(one.pass) || fits(one.offer));
      if (!found)
        throw new Refusal('unauthorized', 'This link has been used or revoked, or has expired. Ask for a new one.');
      assertUnpaused(room.table);
      const { change } = editTable(room, () =>
        fits(found.pass)
          ? addDevice(found, hashText(token), body.device, now)
          : seatNewcomer(room, found, body.name, hashText(token)),
      );
      // An engine looks at once, to write the log.
      return { result: found.id, write: { table: room.table, ...(room.game !== null && { due: now }) }, change };
    });
    return { code, seat, token };
  }

  @Answers(SEATS.call)
  call(@Payload() request: Asked<'call'>): Promise<Accepted> {
    return this.act('call', request, (asking) => call(asking, seatCalled(asking.room.table, request.seat)));
  }

  @Answers(SEATS.giveToBot)
  giveToBot(@Payload() request: Asked<'giveToBot'>): Promise<Accepted> {
    return this.act('giveToBot', request, (asking) =>
      giveToBot(asking, seatCalled(asking.room.table, request.seat), request.body.level ?? 'medium'),
    );
  }

  @Answers(SEATS.comeBack)
  comeBack(@Payload() request: Asked<'comeBack'>): Promise<Accepted> {
    return this.act('comeBack', request, comeBack);
  }

  @Answers(SEATS.replaceHost)
  replaceHost(@Payload() request: Asked<'replaceHost'>): Promise<Accepted> {
    return this.act('replaceHost', request, replaceHost);
  }

  @Answers(SEATS.offer)
  offer(@Payload() request: Asked<'offer'>): Promise<Pass> {
    return this.issue('newcomer', request, (asking, ticket) =>
      offer(asking, seatCalled(asking.room.table, request.seat), ticket),
    );
  }

  @Answers(SEATS.withdrawOffer)
  withdrawOffer(@Payload() request: Asked<'withdrawOffer'>): Promise<Accepted> {
    return this.act('withdrawOffer', request, (asking) =>
      withdrawOffer(asking, seatCalled(asking.room.table, request.seat)),
    );
  }

  private async issue(
    kind: keyof typeof PASS_LIFE_MS,
    request: Keyed,
    keep: (asking: Asking, ticket: Ticket) => void,
  ): Promise<Pass> {
    // From the token that names the seat's receipts, so that a resend from any of its devices gets the same pass.
    const { tokenHash } = seatOf((await this.rooms.read(request.code)).table, request);
    const pass = await this.credentials.pass({ ...request, tokenHash });
    const receipt = await this.act(kind, request, (asking) => {
      const expiresAt = asking.now + PASS_LIFE_MS[kind];
      keep(asking, { hash: hashText(pass), expiresAt });
      return { expiresAt: new Date(expiresAt).toISOString() };
    });
    return { ...receipt, pass };
  }

  private act<Made>(action: string, request: Keyed, edit: (asking: Asking) => Made): Promise<Accepted & Made> {
    return editAsSeat(this.rooms, request, { action, concernsGame: true, edit });
  }
}
