import { type Caller, isRefusal, Refusal } from '@sietch/contracts';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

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
  wrongCodes: { points: 100, duration: 60, what: 'Too many wrong room codes from your address.' },
  wrongOpsTokens: { points: 20, duration: 60, what: "Too many wrong operator's tokens from your address." },
  commands: { points: 1000, duration: 10, what: 'Your seat is sending commands too fast.' },
  /** Each adds to the room's log. A seat's whole game takes a few hundred. */
  commandsAnHour: { points: 10_000, duration: 3600, what: 'Your seat has sent too many commands.' },
  chat: { points: 20, duration: 10, what: 'Your seat is talking too fast.' },
};
type Rate = keyof typeof RATES;

/** WebSockets and long polls. */
export const CONNECTIONS = { fromAnAddress: 256, inAll: 10_000 };

/** What one gateway lets each address and each seat do. */
export class Limits {
  private readonly limiters = new Map<Rate, RateLimiterMemory>();
  private readonly connections = new Map<string, number>();
  private connected = 0;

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
    if (!hasToken) await this.assertWithin('wrongCodes', address);
    try {
      return await find();
    } catch (error) {
      if (isRefusal(error, 'not-found')) await this.count('wrongCodes', address);
      if (isRefusal(error, 'unauthorized')) await this.assertWithin('wrongCodes', address);
      throw error;
    }
  }

  /** Returns the way to say that the connection has ended. */
  connect(address: string): () => void {
    if (this.enforced && (this.connections.get(address) ?? 0) >= CONNECTIONS.fromAnAddress) {
      throw new Refusal('rate-limited', 'Your address has too many open connections. Close some.');
    }
    if (this.connected >= CONNECTIONS.inAll)
      throw new Refusal('unavailable', 'The server is full. Try again in a moment.');
    this.add(address, 1);
    return () => this.add(address, -1);
  }

  private add(address: string, change: number): void {
    const open = (this.connections.get(address) ?? 0) + change;
    if (open > 0) this.connections.set(address, open);
    else this.connections.delete(address);
    this.connected += change;
  }

  private limiter(rate: Rate): RateLimiterMemory {
    const limiter = this.limiters.get(rate) ?? new RateLimiterMemory(RATES[rate]);
    this.limiters.set(rate, limiter);
    return limiter;
  }
}
