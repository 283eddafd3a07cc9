import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { advise, budgetFor, decide, quickReply } from '@sietch/bots';
import { AI, type EmptyBody, type Hint, type Reply, type RequestOf } from '@sietch/contracts';
import { Answers, LOG, type Log, METRICS, ThreadFailure } from '@sietch/platform';
import { isOverrun, withDeadline } from './deadline';
import { Searches } from './searches';

type Request = RequestOf<typeof AI.decide>;

/** Well inside the time for which the engine waits. */
const THINKING_MS = 2000;

@Controller()
export class AiController {
  constructor(
    @Inject(LOG) private readonly log: Log,
    @Inject(Searches) private readonly searches: Searches,
  ) {}

  @Answers(AI.decide)
  async decide(@Payload() request: Request): Promise<Reply> {
    const { level, seed, decision } = request;
    if (level === 'quick') return quickReply(decision);
    try {
      const budget = budgetFor(level, decision);
      const reply = budget > 0 && (await this.searches.run(level, decision, seed, budget));
      if (reply) return reply;
    } catch (error) {
      this.report(error, request);
    }
    try {
      return withDeadline(THINKING_MS, () => decide(level, decision, seed, { budget: 0 }));
    } catch (error) {
      this.report(error, request);
      return quickReply(decision);
    }
  }

  @Answers(AI.advise)
  advise(@Payload() { code, prompt, decision }: RequestOf<typeof AI.advise>): Hint {
    try {
      return withDeadline(THINKING_MS, () => advise(decision, prompt, `${code}/${prompt}`));
    } catch (error) {
      const asked = decision.prompts.find(({ id }) => id === prompt);
      this.record(error, { room: code, kinds: [asked?.kind] }, 'A policy failed to give a hint');
      return { answer: asked?.required ? quickReply(decision).answer : null };
    }
  }

  @Answers(AI.health)
  health(): EmptyBody {
    return {};
  }

  private report(error: unknown, { code, level, decision }: Request): void {
    const kinds = decision.prompts.map((prompt) => prompt.kind);
    this.record(error, { room: code, bot: level, kinds }, 'A policy failed');
  }

  private record(error: unknown, facts: object, message: string): void {
    const cause = error instanceof ThreadFailure ? error.fault : isOverrun(error) ? 'overran' : 'threw';
    METRICS.policyFailures.inc({ cause });
    // A starved or frozen machine overruns too, so that is no defect in itself.
    this.log[cause === 'overran' ? 'warn' : 'error']({ err: error, ...facts }, message);
  }
}
