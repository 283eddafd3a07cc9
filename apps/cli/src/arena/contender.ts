import { InvalidArgumentError } from 'commander';
import { parseBots, type Setup } from '../simulate/options';

export type Numbers = Record<string, number>;

export interface Contender {
  level: Setup['bots'];
  /** In place of those of the level's `Style`, or of its search's `budget`. */
  numbers: Numbers;
}

/** Reads `medium`, or `medium:daring=2,win=150`. */
export function parseContender(text: string): Contender {
  const [level = '', ...rest] = text.split(':');
  const pairs = (rest.length > 0 ? rest.join(':').split(',') : []).map((pair): [string, number] => {
    const [, name, value] = /^(\w+)=(-?\d+(?:\.\d+)?)$/.exec(pair) ?? [];
    if (!name) throw new InvalidArgumentError(`Write numbers as in medium:daring=2,win=150, and not as "${pair}".`);
    return [name, Number(value)];
  });
  return { level: parseBots(level), numbers: Object.fromEntries(pairs) };
}

export function spell({ level, numbers }: Contender): string {
  const pairs = Object.entries(numbers).map(([name, value]) => `${name}=${value}`);
  return pairs.length > 0 ? `${level}:${pairs.join(',')}` : level;
}
