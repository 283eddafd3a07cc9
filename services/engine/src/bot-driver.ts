import { Inject, Injectable } from '@nestjs/common';
import { AI, isRefusal } from '@sietch/contracts';
import { Bus, digest, LEASE_MS, LOG, type Log, METRICS, type StoredRoom } from '@sietch/platform';
import { decisionFor } from '@sietch/rules';
import { Games } from './games';
import type { Match } from './match';
import type { Bot } from './pace';

/** A little under the lease, so that a lost request has been given up by the time that its room falls due. */
const DECISION_TIMEOUT_MS = LEASE_MS - 500;

const AWAITED = { service: 'engine', what: 'bots' };

/** Asks the AI workers for a bot's answer and plays it. */
@Injectable()
export class BotDriver {
  private readonly thinking = new Set<string>();

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Games) private readonly games: Games,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Does nothing if this process is already waiting for that bot. */
  async play(room: StoredRoom, match: Match, bot: Bot): Promise<void> {
    const key = `${room.code}/${bot.faction}`;
    if (this.thinking.has(key)) return;
    this.thinking.add(key);
    METRICS.inProgress.inc(AWAITED);
    try {
      await this.ask(room, match, bot);
    } finally {
      this.thinking.delete(key);
      METRICS.inProgress.dec(AWAITED);
    }
  }

  private async ask({ code, version }: StoredRoom, match: Match, { faction, level, standsIn }: Bot): Promise<void> {
    const decision = decisionFor(match.game, faction);
    if (standsIn) decision.prompts = decision.prompts.filter(({ required }) => required);
    // The same question gets the same answer from any worker, and the seed depends on nothing hidden from the seat.
    const seed = digest(match.botSeed, faction, ...decision.prompts.map((prompt) => prompt.id));
    const answer = async (policy: Bot['level'] | 'quick'): Promise<void> => {
      const reply = await this.bus.request(AI.decide, { code, level: policy, seed, decision }, DECISION_TIMEOUT_MS);
      if (standsIn) await this.games.answerForPerson(code, version, faction, reply);
      else await this.games.answerForBot(code, version, faction, reply);
    };
    try {
      await answer(level);
    } catch (error) {
      if (!isRefusal(error, 'illegal-answer', 'stale-prompt', 'bad-request')) throw error;
      METRICS.policyFailures.inc({ cause: 'refused' });
      this.log.error({ err: error, room: code, faction, bot: level }, "A policy's answer was refused");
      await answer('quick');
    }
  }
}
