import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils';
import { certain, type Sealed } from './game';

type Source = Sealed['random'];

/** Numbers from a keyed hash of a counter, so that no draw that players see helps them guess another. */
function* words(source: Source): Generator<number, never> {
  const key = hexToBytes(source.seed);
  for (;;) {
    const block = new DataView(hmac(sha256, key, utf8ToBytes(String(source.counter++))).buffer);
    for (let offset = 0; offset < block.byteLength; offset += 4) yield block.getUint32(offset);
  }
}

function below(stream: Generator<number, never>, bound: number): number {
  // The top of the range is rejected, as it would favour low numbers.
  const limit = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const word = stream.next().value;
    if (word < limit) return word % bound;
  }
}

export function pick<T>(source: Source, items: readonly T[]): T {
  return certain(items.length > 0 ? items[below(words(source), items.length)] : undefined, 'item to pick');
}

export function shuffled<T>(source: Source, items: readonly T[]): T[] {
  const stream = words(source);
  const result: T[] = [];
  for (const item of items) result.splice(below(stream, result.length + 1), 0, item);
  return result;
}
