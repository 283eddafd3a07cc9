import type { z } from 'zod';
import { CommandPage, ReplayPage } from './afterwards';
import {
  Accepted,
  AddBotBody,
  AddedSeat,
  Admission,
  ChangeBotBody,
  CommandBody,
  CreateRoomBody,
  EmptyBody,
  EventPage,
  FactionBody,
  JoinBody,
  OrdersBody,
  PaceBody,
  ReadyBody,
  SettingsBody,
} from './bodies';
import { Hint, HintBody } from './hint';
import { Snapshot } from './room';
import { DeviceList, HandOverBody, OpenTables, OwnTables, OwnTablesBody, Pass, RedeemBody, RevokeBody } from './seats';
import { ChatPage, NotesBody, SayBody } from './talk';
import { AskUndoBody, UndoPoints, VoteUndoBody } from './undo';

export const API_PREFIX = '/api/v1';

export interface Route {
  method: 'GET' | 'POST';
  /** Under `API_PREFIX`, with `{code}` and `{seat}` to fill in. */
  path: string;
  /** A `viewer` is a seat, or a spectator without a token. */
  who: 'anyone' | 'viewer' | 'seat' | 'host';
  summary: string;
  body?: z.ZodType;
  /** What `?after=N` means on this route. */
  after?: string;
  status: 200 | 201;
  reply: z.ZodType;
}

const creates = { method: 'POST', status: 201 } as const;
const changes = { method: 'POST', status: 200, reply: Accepted } as const;
const reads = { method: 'GET', status: 200, who: 'viewer' } as const;

export const ROUTES = {
  createRoom: {
    ...creates,
    path: '/rooms',
    who: 'anyone',
    summary: 'Open a room and become its host',
    body: CreateRoomBody,
    reply: Admission,
  },
  join: {
    ...creates,
    path: '/rooms/{code}/seats',
    who: 'anyone',
    summary: 'Take a seat',
    body: JoinBody,
    reply: Admission,
  },
  openTables: {
    ...reads,
    path: '/tables',
    who: 'anyone',
    summary: 'List the public lobbies that have a free seat',
    reply: OpenTables,
  },
  ownTables: {
    ...changes,
    path: '/tables/mine',
    who: 'anyone',
    summary: 'Read where the games of several tokens stand; it changes nothing',
    body: OwnTablesBody,
    reply: OwnTables,
  },
  devices: {
    ...reads,
    path: '/rooms/{code}/devices',
    who: 'seat',
    summary: "List your seat's devices",
    reply: DeviceList,
  },
  pass: {
    ...creates,
    path: '/rooms/{code}/passes',
    who: 'seat',
    summary: 'Make a one-time pass that puts your seat on another device',
    body: EmptyBody,
    reply: Pass,
  },
  redeem: {
    ...creates,
    path: '/rooms/{code}/passes/redeem',
    who: 'anyone',
    summary: 'Exchange a pass for a token',
    body: RedeemBody,
    reply: Admission,
  },
  revoke: {
    ...changes,
    path: '/rooms/{code}/devices/revoke',
    who: 'seat',
    summary: 'Revoke your unused pass, and sign a device out',
    body: RevokeBody,
  },
  call: {
    ...changes,
    path: '/rooms/{code}/seats/{seat}/call',
    who: 'seat',
    summary: 'Ask whether a person is still there',
    body: EmptyBody,
  },
  giveToBot: {
    ...changes,
    path: '/rooms/{code}/seats/{seat}/bot',
    who: 'seat',
    summary: 'Hand your seat to a bot, or as the host an absent one',
    body: HandOverBody,
  },
  offer: {
    ...creates,
    path: '/rooms/{code}/seats/{seat}/offer',
    who: 'seat',
    summary: "Make a newcomer's pass to a seat that a bot is playing: yours, or as the host another",
    body: EmptyBody,
    reply: Pass,
  },
  withdrawOffer: {
    ...changes,
    path: '/rooms/{code}/seats/{seat}/offer/revoke',
    who: 'seat',
    summary: "Revoke a newcomer's pass",
    body: EmptyBody,
  },
  comeBack: {
    ...changes,
    path: '/rooms/{code}/back',
    who: 'seat',
    summary: 'Answer a call, and take your seat back from a bot',
    body: EmptyBody,
  },
  replaceHost: {
    ...changes,
    path: '/rooms/{code}/host',
    who: 'seat',
    summary: "Take an absent host's role",
    body: EmptyBody,
  },
  chooseFaction: {
    ...changes,
    path: '/rooms/{code}/faction',
    who: 'seat',
    summary: 'Choose your faction, or leave it to be dealt',
    body: FactionBody,
  },
  addBot: {
    ...creates,
    path: '/rooms/{code}/bots',
    who: 'host',
    summary: 'Seat a bot',
    body: AddBotBody,
    reply: AddedSeat,
  },
  changeBot: {
    ...changes,
    path: '/rooms/{code}/bots/{seat}',
    who: 'host',
    summary: "Change a bot's level or faction",
    body: ChangeBotBody,
  },
  removeSeat: {
    ...changes,
    path: '/rooms/{code}/seats/{seat}/remove',
    who: 'host',
    summary: 'Remove a bot or another person from the lobby',
    body: EmptyBody,
  },
  changeRules: {
    ...changes,
    path: '/rooms/{code}/rules',
    who: 'host',
    summary: 'Change the rules, which clears readiness, or the pace',
    body: SettingsBody,
  },
  changePace: {
    ...changes,
    path: '/rooms/{code}/pace',
    who: 'host',
    summary: "Change the bots' pause, the time to react or the clock, in the lobby or in play",
    body: PaceBody,
  },
  ready: {
    ...changes,
    path: '/rooms/{code}/ready',
    who: 'seat',
    summary: 'Say whether you are ready',
    body: ReadyBody,
  },
  leave: { ...changes, path: '/rooms/{code}/leave', who: 'seat', summary: 'Leave the lobby', body: EmptyBody },
  start: {
    ...changes,
    path: '/rooms/{code}/start',
    who: 'host',
    summary: 'Start the game, once the other people are ready',
    body: EmptyBody,
  },
  command: { ...changes, path: '/rooms/{code}/commands', who: 'seat', summary: 'Answer a prompt', body: CommandBody },
  orders: { ...changes, path: '/rooms/{code}/orders', who: 'seat', summary: 'Set standing orders', body: OrdersBody },
  hint: {
    ...changes,
    path: '/rooms/{code}/hint',
    who: 'seat',
    summary: 'Ask what a bot would answer to one of your prompts, which changes nothing',
    body: HintBody,
    reply: Hint,
  },
  undoPoints: {
    ...reads,
    path: '/rooms/{code}/undo',
    who: 'seat',
    summary: 'List the moments that you could ask to go back to',
    reply: UndoPoints,
  },
  askUndo: {
    ...changes,
    path: '/rooms/{code}/undo',
    who: 'seat',
    summary: 'Ask the other people to go back',
    body: AskUndoBody,
  },
  voteUndo: {
    ...changes,
    path: '/rooms/{code}/undo/votes',
    who: 'seat',
    summary: 'Agree to an undo, decline it or withdraw it',
    body: VoteUndoBody,
  },
  snapshot: {
    ...reads,
    path: '/rooms/{code}',
    summary: 'Read the room as you may see it',
    after: 'Wait up to 25 seconds for a version above this one.',
    reply: Snapshot,
  },
  events: {
    ...reads,
    path: '/rooms/{code}/events',
    summary: 'Read a page of your log',
    after: 'The number of the last event that you already have.',
    reply: EventPage,
  },
  replay: {
    ...reads,
    path: '/rooms/{code}/replay',
    summary: 'Read a page of the steps of a finished game, with its secrets',
    after: 'How many steps you already have.',
    reply: ReplayPage,
  },
  commands: {
    ...reads,
    path: '/rooms/{code}/commands',
    summary: 'Read a page of the commands of a finished game, which begin with its seed',
    after: 'How many commands you already have.',
    reply: CommandPage,
  },
  say: {
    ...changes,
    path: '/rooms/{code}/chat',
    who: 'seat',
    summary: 'Say something to the table, or whisper it to one seat',
    body: SayBody,
  },
  chat: {
    ...reads,
    path: '/rooms/{code}/chat',
    summary: 'Read a page of the chat, with your own whispers',
    after: 'The number of the last line that you already have.',
    reply: ChatPage,
  },
  notes: { ...changes, path: '/rooms/{code}/notes', who: 'seat', summary: 'Replace your notes', body: NotesBody },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;
export type PostRouteName = { [N in RouteName]: (typeof ROUTES)[N]['method'] extends 'POST' ? N : never }[RouteName];
export type BodyOf<Name extends PostRouteName> = z.infer<(typeof ROUTES)[Name]['body']>;
export type ReplyOf<Name extends RouteName> = z.infer<(typeof ROUTES)[Name]['reply']>;

/** The WebSocket's path. */
export const LIVE_PATH = '/rooms/{code}/live';

/** The absolute path of a route, or of `LIVE_PATH`. */
export function apiPath(path: string, params: { code?: string; seat?: string } = {}): string {
  return (
    API_PREFIX + path.replace(/\{(code|seat)\}/g, (_, name: 'code' | 'seat') => encodeURIComponent(params[name] ?? ''))
  );
}
