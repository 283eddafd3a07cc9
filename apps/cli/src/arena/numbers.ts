import { type DecideOptions, LEVELS } from '@sietch/bots';
import type { Contender, Numbers } from './contender';

/** The numbers of a level's own `Style`. */
export function styleOf(level: Contender['level']): Numbers {
  const entries = level === 'random' ? [] : Object.entries(LEVELS[level].style);
  return Object.fromEntries(entries.filter(([, value]) => typeof value === 'number'));
}

export function requireNames(level: Contender['level'], names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new Error(`There is no number "${unknown}" here for ${level}, which has ${known.join(', ') || 'none'}.`);
}

export function checkContender({ level, numbers }: Contender): void {
  const searches = level !== 'random' && LEVELS[level].search;
  requireNames(level, Object.keys(numbers), [...Object.keys(styleOf(level)), ...(searches ? ['budget'] : [])]);
}

export function optionsOf({ numbers: { budget, ...style } }: Contender): DecideOptions {
  return { budget, style: Object.keys(style).length > 0 ? style : undefined };
}
