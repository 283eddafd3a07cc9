import { sha256 } from '@noble/hashes/sha2';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A repeatable stream of random draws. */
export class Rng {
  private generator: RandomGenerator | undefined;

  constructor(private readonly seed: string) {}

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min === max ? min : uniformInt(this.source(), min, max);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat32(this.source());
  }

  chance(probability: number): boolean {
    return probability > 0 && this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error('There is nothing to pick from.');
    return items[this.int(0, items.length - 1)] as T;
  }

  /** A place in a list, by its weights. */
  weighted(weights: readonly number[]): number {
    let left = this.fraction() * weights.reduce((total, weight) => total + weight, 0);
    const place = weights.findIndex((weight) => (left -= weight) < 0);
    return place < 0 ? weights.length - 1 : place;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result: T[] = [];
    for (const item of items) result.splice(this.int(0, result.length), 0, item);
    return result;
  }

  /** Hashed, as similar seeds would give similar first draws; and only on demand, as many answers need no draw. */
  private source(): RandomGenerator {
    if (!this.generator) {
      const hash = new DataView(sha256(this.seed).buffer);
      this.generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.getInt32(offset)));
    }
    return this.generator;
  }
}

export function createRng(seed: string): Rng {
  return new Rng(seed);
}
