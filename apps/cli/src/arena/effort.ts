import { getHeapStatistics } from 'node:v8';
import { budgetFor, decide } from '@sietch/bots';
import type { Decision, Reply } from '@sietch/contracts';
import type { Contender } from './contender';
import { optionsOf } from './numbers';

/** What one search took, and the heap that its thread had in use by the end, garbage included. */
export interface Effort {
  ms: number;
  heapBytes: number;
}

/** Answers as a contender. A decision that the AI service would give to a thread adds to `efforts`. */
export function timedReply(contender: Contender, decision: Decision, draw: string, efforts: Effort[]): Reply {
  const { level } = contender;
  const started = performance.now();
  const reply = decide(level, decision, draw, optionsOf(contender));
  const ms = performance.now() - started;
  if (level !== 'random' && budgetFor(level, decision) > 0) {
    efforts.push({ ms, heapBytes: getHeapStatistics().used_heap_size });
  }
  return reply;
}
