import { constants, createReadStream } from 'node:fs';
import { copyFile, link, open, rm, stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { linesIn, type RoomsFile } from '@sietch/contracts';

const statOrNull = (path: string): Promise<Awaited<ReturnType<typeof stat>> | null> => stat(path).catch(() => null);

/** The file appears whole or not at all, never in place of another, and only its owner may read the secrets in it. */
export async function writeRooms(path: string, lines: AsyncIterable<string>): Promise<void> {
  if (await statOrNull(path)) throw new Error(`${path} exists already. Choose another name.`);
  const partial = `${path}.${process.pid}.partial`;
  const file = await open(partial, 'wx', 0o600).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`Cannot write ${path} (${code}).`);
  });
  try {
    for await (const line of lines) await file.appendFile(line);
    await file.sync();
    // Memory sticks and many network shares have no hard links.
    await link(partial, path).catch(() => copyFile(partial, path, constants.COPYFILE_EXCL));
  } finally {
    await file.close();
    await rm(partial);
  }
}

export async function readRooms(path: string): Promise<RoomsFile> {
  if (!(await statOrNull(path))?.isFile()) throw new Error(`There is no file ${path}.`);
  return { name: path, lines: () => linesIn(Readable.toWeb(createReadStream(path)) as ReadableStream<BufferSource>) };
}
