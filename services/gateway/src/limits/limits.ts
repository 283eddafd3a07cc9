import { type Caller, isRefusal, Refusal } from '@sietch/contracts';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Holdings } from './holdings';

/** A refusal that knows when to come back. */
export class Throttled extends Refusal {
  readonly seconds: number;

  constructor(what: string, waitMs: number) {
    const seconds = Math.max(1, Math.ceil(waitMs / 1000));
    super('rate-limited', `${what} Try again in ${seconds} second${seconds === 1 ? '' : 's'}.`);
    this.seconds = seconds;
  }
}

/** So many in so many seconds. */
export const RATES = {
  /** Far more than any table of people or bots sends, even from behind one address. */
  requests: { points: 20_000, duration: 10, what: 'Too many requests from your address.' },
  /** Each takes space in the store for weeks. */
  rooms: { points: 300, duration: 60, what: 'Too many new rooms from your address.' },
  /** Each reads dozens of rooms. */
  lists: { points: 300, duration: 60, what: 'Too many lists of tables for your address.' },
  wrongCodes: { points: 100, duration: 60, what: 'Too many wrong room codes from your address.' },
  wrongOpsTokens: { points: 20, duration: 60, what: "Too many wrong operator's tokens from your address." },
  commands: { points: 1000, duration: 10, what: 'Your seat is sending commands too fast.' },
  /** Each adds to the room's log. A seat's whole game takes a few hundred. */
  commandsAnHour: { points: 10_000, duration: 3600, what: 'Your seat has sent too many commands.' },
  /** Each takes the time of a worker that the bots need. */
  hints: { points: 20, duration: 60, what: 'Your seat has asked for many hints.' },
  /** Pages. A whole game takes a handful, and the first has an engine play it again. */
  replays: { points: 60, duration: 30, what: 'Too many replays and downloads from your address.' },
  /** Each has the whole of a room's chat or commands read. */
  histories: { points: 600, duration: 60, what: 'Too many requests for chat or undo from your address.' },
  chat: { points: 20, duration: 10, what: 'Your seat is talking too fast.' },
};
export type Rate = keyof typeof RATES;

/** WebSockets and long polls. */
export const CONNECTIONS = { fromAnAddress: 256, inAll: 10_000 };

/** What an address may have sent that is not yet answered. Even the smallest request takes memory. */
export const UNANSWERED_BYTES = { fromAnAddress: 2 * 1024 * 1024, leastEach: 2048 };

/** What one gateway lets each address and each seat do. */
export class Limits {
  private readonly limiters = new Map<Rate, RateLimiterMemory>();
  private readonly connections = new Holdings();
  private readonly unanswered = new Holdings();

  constructor(private readonly enforced: boolean) {}

  async count(rate: Rate, key: string): Promise<void> {
    if (!this.enforced) return;
    await this.limiter(rate)
      .consume(key)
      .catch((result: unknown) => {
        throw result instanceof RateLimiterRes ? new Throttled(RATES[rate].what, result.msBeforeNext) : result;
      });
  }

  /** Refuses a key that has used up a rate, without counting against it. */
  async assertWithin(rate: Rate, key: string): Promise<void> {
    const used = await this.limiter(rate).get(key);
    if (used?.remainingPoints === 0 && used.msBeforeNext > 0) throw new Throttled(RATES[rate].what, used.msBeforeNext);
  }

  /** Only an accepted command is counted for the hour, or made-up tokens could fill the memory. */
  async command<Result>({ tokenHash }: Caller, send: () => Promise<Result>): Promise<Result> {
    if (tokenHash === null || !this.enforced) return send();
    await this.assertWithin('commandsAnHour', tokenHash);
    await this.count('commands', tokenHash);
    const result = await send();
    await this.limiter('commandsAnHour').penalty(tokenHash);
    return result;
  }

  /**
   * Counts an address's wrong room codes. Past the limit it is told nothing of which codes are right, though a seat
   * behind the same address, which has a token, plays on.
   */
  async lookUp<Result>(address: string, hasToken: boolean, find: () => Promise<Result>): Promise<Result> {
    const assertMayKnow = (): Promise<void> => this.assertWithin('wrongCodes', address);
    if (!hasToken) await assertMayKnow();
    const found = await find().catch(async (error: unknown) => {
      if (isRefusal(error, 'not-found')) await this.count('wrongCodes', address);
      else if (!hasToken || isRefusal(error, 'unauthorized')) await assertMayKnow();
      throw error;
    });
    // Guesses that are sent together all pass the first check, before any has been found wrong.
    if (!hasToken) await assertMayKnow();
    return found;
  }

  /** Returns the way to say that the connection has ended. */
  connect(address: string): () => void {
    if (this.enforced && this.connections.of(address) >= CONNECTIONS.fromAnAddress) {
      throw new Refusal('rate-limited', 'Your address has too many open connections. Close some.');
    }
    if (this.connections.total >= CONNECTIONS.inAll)
      throw new Refusal('unavailable', 'The server is full. Try again in a moment.');
    return this.connections.take(address, 1);
  }

  /** Makes room for a request or a message. Returns the way to say that it has been answered. */
  accept(address: string, bytes: number): () => void {
    const size = Math.max(bytes, UNANSWERED_BYTES.leastEach);
    if (this.enforced && this.unanswered.of(address) + size > UNANSWERED_BYTES.fromAnAddress) {
      throw new Throttled('Too much from your address is waiting for an answer.', 0);
    }
    return this.unanswered.take(address, size);
  }

  private limiter(rate: Rate): RateLimiterMemory {
    const limiter = this.limiters.get(rate) ?? new RateLimiterMemory(RATES[rate]);
    this.limiters.set(rate, limiter);
    return limiter;
  }
}
