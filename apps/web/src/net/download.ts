/** Long enough for the browser to have saved it. */
const KEEP_MS = 60_000;

/** Offers a file only once all of it has come. */
export async function download(name: string, lines: AsyncIterable<string> | string[]): Promise<void> {
  const parts: Blob[] = [];
  // A browser may keep blobs on disk, unlike strings.
  for await (const line of lines) parts.push(new Blob([line]));
  const href = URL.createObjectURL(
    new Blob(parts, { type: name.endsWith('.json') ? 'application/json' : 'application/x-ndjson' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
