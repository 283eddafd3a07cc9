/** Lines with their cells aligned. A heading that ends in `>` sets its column to the right. */
export function columns(headings: string[], rows: string[][]): string[] {
  const all = [headings.map((heading) => heading.replace(/>$/, '')), ...rows];
  const widths = headings.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    cell[headings[column]?.endsWith('>') ? 'padStart' : 'padEnd'](widths[column] ?? 0);
  return all.map((row) => row.map(pad).join('  ').trimEnd());
}
