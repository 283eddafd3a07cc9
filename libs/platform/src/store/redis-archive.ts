import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';

// An archive is a hash of gzipped JSON, with a field for each log and one for the receipts. What is committed after
// packing goes to the usual keys, and follows what the archive holds.

export function packed(value: object): Promise<Buffer> {
  return promisify(gzip)(JSON.stringify(value));
}

export async function unpacked<Value>(field: Buffer | null, empty: Value): Promise<Value> {
  return field ? JSON.parse((await promisify(gunzip)(field)).toString()) : empty;
}

/** A whole log. */
export async function joined(field: Buffer | null, later: Buffer[]): Promise<string[]> {
  return [...(await unpacked<string[]>(field, [])), ...later.map(String)];
}
