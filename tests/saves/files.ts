import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** A room's record as the store held it, and the kinds of prompt for which it is kept. */
export interface Save {
  kinds: string[];
  table: string;
  game: string;
}

const pathOf = (format: number) => join(process.cwd(), `tests/saves/format-${format}.json.br`);

export function readSaves(format: number): Save[] {
  return existsSync(pathOf(format)) ? JSON.parse(brotliDecompressSync(readFileSync(pathOf(format))).toString()) : [];
}

export function writeSaves(format: number, saves: Save[]): void {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(pathOf(format), brotliCompressSync(JSON.stringify(saves), { params }));
}
