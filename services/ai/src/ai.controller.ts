import { Controller, Inject } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { advise, decide, quickReply } from '@sietch/bots';
import { AI, type EmptyBody, type Hint, type Reply, type RequestOf } from '@sietch/contracts';
import { Answers, LOG, type Log, METRICS } from '@sietch/platform';
import { isOverrun, withDeadline } from './deadline';

/** Well inside the time for which the engine waits. */
const THINKING_MS = 2000;

@Controller()
export class AiController {
  constructor(@Inject(LOG) private readonly log: Log) {}

  @Answers(AI.decide)
  decide(@Payload() { code, level, seed, decision }: RequestOf<typeof AI.decide>): Reply {
    if (level === 'quick') return quickReply(decision);
    try {
      return withDeadline(THINKING_MS, () => decide(level, decision, seed));
    } catch (error) {
      const kinds = decision.prompts.map((prompt) => prompt.kind);
      // A starved or frozen machine overruns too, so that is no defect in itself.
      const cause = isOverrun(error) ? 'overran' : 'threw';
      METRICS.policyFailures.inc({ cause });
      this.log[cause === 'threw' ? 'error' : 'warn']({ err: error, room: code, bot: level, kinds }, 'A policy failed');
      return quickReply(decision);
    }
  }

  @Answers(AI.advise)
  advise(@Payload() { code, prompt, decision }: RequestOf<typeof AI.advise>): Hint {
    try {
      return withDeadline(THINKING_MS, () => advise(decision, prompt, `${code}/${prompt}`));
    } catch (error) {
      const asked = decision.prompts.find(({ id }) => id === prompt);
      METRICS.policyFailures.inc({ cause: 'threw' });
      this.log.error({ err: error, room: code, kinds: [asked?.kind] }, 'A policy failed to give a hint');
      return { answer: asked?.required ? quickReply(decision).answer : null };
    }
  }

  @Answers(AI.health)
  health(): EmptyBody {
    return {};
  }
}
