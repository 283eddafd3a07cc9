import { setFlagsFromString } from 'node:v8';

/**
 * For a command that plays games and ends. The rules and the bots are thousands of small functions with no hot spot,
 * so V8's usual deep inlining takes a fifth of a hundred games' time to compile, and never earns it back.
 */
export function compileForShortRun(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}
