import { readFileSync } from 'node:fs';
import { Case } from './schema';

/** A file that is not what a command needs. The message is one line, and says where. */
export class BadFile extends Error {}

const READ_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file',
  EISDIR: 'This is a folder; name the files in it',
  EACCES: 'The file may not be read',
};

/** Windows saves with a byte order mark, which the decoder drops, and its shell redirects to UTF-16. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}

function parseLine(line: string, where: string): Case {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (error) {
    throw new BadFile(`${where}: Each line must be one JSON object. ${(error as Error).message}.`);
  }
  const parsed = Case.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const message = issue?.code === 'invalid_key' ? issue.issues[0]?.message : issue?.message;
  throw new BadFile(`${where}: ${issue?.path.length ? `At ${issue.path.join('.')}: ` : ''}${message}.`);
}

export function readText(file: string): string {
  try {
    return decode(readFileSync(file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new BadFile(`${file}: ${READ_ERRORS[code] ?? message}.`);
  }
}

/** Reads a JSON Lines file. Blank lines are passed over. */
export function readCases(file: string): Case[] {
  const cases = readText(file)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() ? [parseLine(line, `${file}:${index + 1}`)] : []));
  if (cases.length === 0) throw new BadFile(`${file}: The file has no cases.`);
  return cases;
}
