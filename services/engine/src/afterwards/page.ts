/** Half of what the bus carries in one message. */
export const PAGE_BYTES = 512 * 1024;

/** The first of these lines of JSON, parsed: as many as fit a page, and at least one. */
export function pageOf<Item>(lines: string[]): Item[] {
  let bytes = 0;
  const end = lines.findIndex((line, place) => (bytes += Buffer.byteLength(line) + 1) > PAGE_BYTES && place > 0);
  return lines.slice(0, end < 0 ? undefined : end).map((line): Item => JSON.parse(line));
}
