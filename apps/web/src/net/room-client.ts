import {
  type Answer,
  apiPath,
  type BodyOf,
  type ChatLine,
  type ChatPage,
  type EventPage,
  type GameEvent,
  type Hint,
  HEARTBEAT_MS,
  LIVE_PATH,
  type Pass,
  type PostRouteName,
  type Presence,
  type Problem,
  type ReplyOf,
  type RouteName,
  ROUTES,
  type ServerMessage,
  type Snapshot,
} from '@sietch/contracts';
import { applyPatch } from 'fast-json-patch';
import { ApiError, backoff, post, randomId, request } from './api';
import { forgetSeat, saveSeat, tokenFor } from './storage';

export interface RoomState {
  snapshot: Snapshot | null;
  events: GameEvent[];
  chat: ChatLine[];
  presence: Presence | null;
  connected: boolean;
  /** Why the room cannot be shown at all. */
  closed: string | null;
}

/** A socket can die without closing, so one that is silent for this long is replaced. */
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const HELLO_MS = 10_000;
/** How long an accepted command's update may take before the socket is doubted. */
const UPDATE_MS = 2000;

/** A numbered list with the lines that it lacked, or null if some are missing before those. */
function extended<Line extends { n: number }>(lines: Line[], incoming: Line[]): Line[] | null {
  const fresh = incoming.filter(({ n }) => n > lines.length);
  if (!fresh[0]) return lines;
  return fresh[0].n === lines.length + 1 ? [...lines, ...fresh] : null;
}

/** One viewer's live copy of a room. Updates come by WebSocket; requests go by HTTP. */
export class RoomClient {
  private state: RoomState = { snapshot: null, events: [], chat: [], presence: null, connected: false, closed: null };
  private readonly listeners = new Set<() => void>();
  private token: string | null;
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private active = false;
  private fetchingChat = false;
  private fetchingEvents = false;
  /** Lines may have been missed since the last page of the log was asked for. */
  private lacksEvents = false;

  constructor(readonly code: string) {
    this.token = tokenFor(code);
  }

  readonly getState = (): RoomState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Follows the room until the returned function is called. */
  open(): () => void {
    const stop = new AbortController();
    const wake = (): void => {
      if (!document.hidden) this.connect();
    };
    addEventListener('online', wake, stop);
    addEventListener('offline', () => this.retry(), stop);
    document.addEventListener('visibilitychange', wake, stop);
    this.active = true;
    this.connect();
    return () => {
      this.active = false;
      stop.abort();
      this.disconnect();
    };
  }

  /** Posts to a route of this room, and returns once the snapshot shows the result. */
  async post<Name extends PostRouteName>(name: Name, body: BodyOf<Name>, seat?: string): Promise<void> {
    const reply = await post(name, body, { code: this.code, token: this.token, seat });
    if ('version' in reply && !(await this.reaches(reply.version))) this.connect();
  }

  get<Name extends Exclude<RouteName, PostRouteName>>(name: Name): Promise<ReplyOf<Name>> {
    return request(apiPath(ROUTES[name].path, { code: this.code }), this.token);
  }

  answer(prompt: string, answer: Answer): Promise<void> {
    return this.post('command', { id: randomId(), prompt, answer });
  }

  makePass(name: 'pass' | 'offer', seat?: string): Promise<Pass> {
    return post(name, {}, { code: this.code, token: this.token, seat });
  }

  hint(prompt: string): Promise<Hint> {
    return post('hint', { prompt }, { code: this.code, token: this.token });
  }

  async join(name: string): Promise<void> {
    const { token } = await post('join', { name }, { code: this.code });
    this.sit(token);
  }

  async leave(): Promise<void> {
    await post('leave', {}, { code: this.code, token: this.token });
    this.sit(null);
  }

  private sit(token: string | null): void {
    if (token) saveSeat(this.code, token);
    else forgetSeat(this.token);
    this.adopt(token);
    this.connect();
  }

  /** Each viewer's log is numbered for that viewer, so another seat starts it afresh. */
  private adopt(token: string | null): void {
    if (token === this.token) return;
    this.token = token;
    this.set({ events: [], chat: [] });
  }

  private set(change: Partial<RoomState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  private reaches(version: number): Promise<boolean> {
    return new Promise((resolve) => {
      const finish = (reached: boolean): void => {
        clearTimeout(timer);
        unsubscribe();
        resolve(reached);
      };
      const check = (): void => {
        if ((this.state.snapshot?.version ?? 0) >= version) finish(true);
      };
      const timer = setTimeout(() => finish(false), UPDATE_MS);
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  private connect(): void {
    this.disconnect();
    if (!this.active || this.state.closed) return;
    // Another tab may have taken a seat since, and a browser keeps only one in a room.
    this.adopt(tokenFor(this.code) ?? this.token);
    const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + apiPath(LIVE_PATH, { code: this.code }));
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token: this.token, presence: true }));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data) as ServerMessage);
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.timer = setTimeout(() => this.retry(), HELLO_MS);
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private retry(): void {
    this.disconnect();
    this.set({ connected: false });
    this.timer = setTimeout(() => this.connect(), backoff(this.failures++));
  }

  private receive(message: ServerMessage): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
    const { snapshot } = this.state;
    if (message.type === 'snapshot') {
      this.failures = 0;
      this.set({ snapshot: message.snapshot, connected: true });
      if (message.snapshot.game) void this.fetchEvents();
      void this.fetchChat();
    } else if (message.type === 'update') {
      if (snapshot?.version !== message.from) return this.connect();
      this.set({ snapshot: applyPatch(snapshot, message.patch, false, false).newDocument });
      if (!this.append(message.events)) void this.fetchEvents();
      this.hear(message.chat ?? []);
      void this.fetchChat();
    } else if (message.type === 'presence') {
      this.set({ presence: message });
    } else if (message.type === 'error') {
      this.refused(message.problem);
    }
  }

  private refused({ code, detail }: Problem): void {
    if (code === 'not-found') {
      // The token is kept: the room comes back when the server is started on the right data again.
      this.disconnect();
      this.set({ closed: detail });
    } else if (code === 'unauthorized' && this.token) this.sit(null);
    else this.retry();
  }

  /** False if lines are missing before these. */
  private append(incoming: GameEvent[]): boolean {
    const events = extended(this.state.events, incoming);
    if (events && events !== this.state.events) this.set({ events });
    return events !== null;
  }

  private hear(incoming: ChatLine[]): void {
    const chat = extended(this.state.chat, incoming);
    if (chat && chat !== this.state.chat) this.set({ chat });
  }

  /** Reads the lines that the snapshot counts and no update brought. */
  private async fetchChat(): Promise<void> {
    if (this.fetchingChat) return;
    this.fetchingChat = true;
    try {
      while (this.state.chat.length < (this.state.snapshot?.own.chatLines ?? 0)) {
        const { token } = this;
        const path = `${apiPath(ROUTES.chat.path, { code: this.code })}?after=${this.state.chat.length}`;
        const { lines } = await request<ChatPage>(path, token);
        if (token !== this.token) continue;
        if (lines.length === 0) return;
        this.hear(lines);
      }
    } catch (error) {
      // The next update or snapshot asks again.
      if (!(error instanceof ApiError)) throw error;
    } finally {
      this.fetchingChat = false;
    }
  }

  /** Reads the log to its end. Every update finds a gap while a long log loads, and they all share one reader. */
  private async fetchEvents(): Promise<void> {
    this.lacksEvents = true;
    if (this.fetchingEvents) return;
    this.fetchingEvents = true;
    try {
      while (this.lacksEvents) {
        this.lacksEvents = false;
        const { token } = this;
        const path = `${apiPath(ROUTES.events.path, { code: this.code })}?after=${this.state.events.length}`;
        const { events } = await request<EventPage>(path, token);
        if (token === this.token && events.length > 0 && this.append(events)) this.lacksEvents = true;
      }
    } catch (error) {
      // The next update or snapshot finds the gap and asks again.
      if (!(error instanceof ApiError)) throw error;
    } finally {
      this.fetchingEvents = false;
    }
  }
}
