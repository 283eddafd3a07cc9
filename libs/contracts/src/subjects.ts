import { z } from 'zod';
import { EmptyBody, EventPage } from './bodies';
import { type Decision, Reply } from './game/decision';
import { Count } from './game/ids';
import { READY_BOT_LEVELS, SeatId, Snapshot } from './room';
import { RoomCode } from './room-code';
import { ROUTES } from './routes';
import { RedeemBody } from './seats';

export const SERVICE_NAMES = ['gateway', 'rooms', 'engine', 'ai'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** A request on the bus and its reply. The subject's first token names the service that answers. */
export interface Subject<Request = unknown, Response = unknown> {
  subject: string;
  request: z.ZodType<Request>;
  reply: z.ZodType<Response>;
}
export type RequestOf<S extends Subject> = z.infer<S['request']>;

/** A seat's id, or `SPECTATOR`. */
export const ViewerId = z.string();
export type ViewerId = string;
export const SPECTATOR: ViewerId = 'public';

/** Who asks, and about which room. The token itself stays at the gateway. */
export const Caller = z.object({ code: RoomCode, tokenHash: z.string().nullable() });
export type Caller = z.infer<typeof Caller>;

/** `key` is the hash of the request's `Idempotency-Key`. */
const Keyed = Caller.extend({ key: z.string() });
export type Keyed = z.infer<typeof Keyed>;

const KeyedAtSeat = Keyed.extend({ seat: SeatId });

/** An HTTP route as the gateway passes it on: its body, inside an envelope that says who sent it. */
function forwarded<Envelope extends z.ZodRawShape, Body extends z.ZodType, Response extends z.ZodType>(
  subject: string,
  envelope: z.ZodObject<Envelope>,
  route: { body: Body; reply: Response },
): { subject: string; request: z.ZodObject<Envelope & { body: Body }>; reply: Response } {
  return { subject, request: z.object({ ...envelope.shape, body: route.body }), reply: route.reply };
}

const health = { request: EmptyBody, reply: EmptyBody };

export const ROOMS = {
  create: forwarded('rooms.create', Keyed.pick({ key: true }), ROUTES.createRoom),
  join: forwarded('rooms.join', Keyed, ROUTES.join),
  chooseFaction: forwarded('rooms.faction', Keyed, ROUTES.chooseFaction),
  addBot: forwarded('rooms.bot.add', Keyed, ROUTES.addBot),
  changeBot: forwarded('rooms.bot.change', KeyedAtSeat, ROUTES.changeBot),
  removeSeat: forwarded('rooms.seat.remove', KeyedAtSeat, ROUTES.removeSeat),
  changeRules: forwarded('rooms.rules', Keyed, ROUTES.changeRules),
  changePace: forwarded('rooms.pace', Keyed, ROUTES.changePace),
  ready: forwarded('rooms.ready', Keyed, ROUTES.ready),
  leave: forwarded('rooms.leave', Keyed, ROUTES.leave),
  say: forwarded('rooms.say', Keyed, ROUTES.say),
  chat: { subject: 'rooms.chat', request: Caller.extend({ after: Count }), reply: ROUTES.chat.reply },
  notes: forwarded('rooms.notes', Keyed, ROUTES.notes),
  health: { subject: 'rooms.health', ...health },
} satisfies Record<string, Subject>;

/** The rooms service answers these too. A pass, like a token, is only a hash once it has come back in. */
export const SEATS = {
  openTables: { subject: 'rooms.tables.open', request: EmptyBody, reply: ROUTES.openTables.reply },
  ownTables: {
    subject: 'rooms.tables.own',
    request: z.object({ seats: z.array(Caller) }),
    reply: ROUTES.ownTables.reply,
  },
  devices: { subject: 'rooms.devices', request: Caller, reply: ROUTES.devices.reply },
  pass: forwarded('rooms.pass', Keyed, ROUTES.pass),
  redeem: forwarded('rooms.redeem', Keyed, {
    ...ROUTES.redeem,
    body: RedeemBody.omit({ pass: true }).extend({ passHash: z.string() }),
  }),
  revoke: forwarded('rooms.revoke', Keyed, ROUTES.revoke),
  call: forwarded('rooms.seat.call', KeyedAtSeat, ROUTES.call),
  giveToBot: forwarded('rooms.seat.bot', KeyedAtSeat, ROUTES.giveToBot),
  offer: forwarded('rooms.seat.offer', KeyedAtSeat, ROUTES.offer),
  withdrawOffer: forwarded('rooms.seat.withdraw', KeyedAtSeat, ROUTES.withdrawOffer),
  comeBack: forwarded('rooms.seat.back', Keyed, ROUTES.comeBack),
  replaceHost: forwarded('rooms.seat.host', Keyed, ROUTES.replaceHost),
} satisfies Record<string, Subject>;

export const Versions = z.record(ViewerId, Count);
export type Versions = z.infer<typeof Versions>;

/** Of the rooms asked about, those whose last commit is not the one that was heard of. A room that is gone has none. */
export const Audit = z.record(RoomCode, z.object({ commit: Count.nullable(), versions: Versions }));
export type Audit = z.infer<typeof Audit>;

export const MAX_AUDITED_ROOMS = 50;

/** `snapshot` is null when the caller already has the latest. */
export const Sighting = z.object({ viewer: ViewerId, snapshot: Snapshot.nullable() });
export type Sighting = z.infer<typeof Sighting>;

export const ENGINE = {
  start: forwarded('engine.start', Keyed, ROUTES.start),
  command: forwarded('engine.command', Caller, ROUTES.command),
  orders: forwarded('engine.orders', Keyed, ROUTES.orders),
  hint: forwarded('engine.hint', Caller, ROUTES.hint),
  undoPoints: { subject: 'engine.undo.points', request: Caller, reply: ROUTES.undoPoints.reply },
  askUndo: forwarded('engine.undo.ask', Keyed, ROUTES.askUndo),
  voteUndo: forwarded('engine.undo.vote', Keyed, ROUTES.voteUndo),
  snapshot: { subject: 'engine.snapshot', request: Caller, reply: Snapshot },
  newer: { subject: 'engine.newer', request: Caller.extend({ after: Count }), reply: Sighting },
  events: { subject: 'engine.events', request: Caller.extend({ after: Count }), reply: EventPage },
  replay: { subject: 'engine.replay', request: Caller.extend({ after: Count }), reply: ROUTES.replay.reply },
  commands: { subject: 'engine.commands', request: Caller.extend({ after: Count }), reply: ROUTES.commands.reply },
  audit: { subject: 'engine.audit', request: z.object({ heard: z.record(RoomCode, Count.nullable()) }), reply: Audit },
  /** Refuses a game from a file that could not be played on. `events` is the length of its public log. */
  vet: {
    subject: 'engine.vet',
    request: z.object({ code: RoomCode, table: z.string(), game: z.string(), events: Count }),
    reply: EmptyBody,
  },
  health: { subject: 'engine.health', ...health },
} satisfies Record<string, Subject>;

// The engine builds it from typed state; walking every form again would cost more than deciding does.
const TrustedDecision = z.custom<Decision>((value) => typeof value === 'object' && value !== null);

export const AI = {
  decide: {
    subject: 'ai.decide',
    request: z.object({
      code: RoomCode,
      /** `quick` asks for any legal answer, after the seat's own policy gave one that was refused. */
      level: z.enum([...READY_BOT_LEVELS, 'quick']),
      seed: z.string(),
      decision: TrustedDecision,
    }),
    reply: Reply,
  },
  advise: {
    subject: 'ai.advise',
    request: z.object({ code: RoomCode, prompt: z.string(), decision: TrustedDecision }),
    reply: ROUTES.hint.reply,
  },
  health: { subject: 'ai.health', ...health },
} satisfies Record<string, Subject>;
