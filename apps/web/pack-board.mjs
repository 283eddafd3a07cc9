import { readFileSync } from 'node:fs';

const PACKED = '\0board-layout';

const isPoint = (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);

/** Each ring of points becomes a list of steps in tenths, which repeat where whole coordinates do not. */
function pack(_key, value) {
  if (!Array.isArray(value) || !value.every(isPoint)) return value;
  const tenths = value.flat().map((number) => Math.round(10 * number));
  return { steps: tenths.map((number, index) => number - (tenths[index - 2] ?? 0)) };
}

/** Runs in the page, so it may use nothing from outside itself. */
function unpack(_key, value) {
  if (!value?.steps) return value;
  const ring = [];
  for (let index = 0, x = 0, y = 0; index < value.steps.length; index += 2) {
    ring.push([(x += value.steps[index]) / 10, (y += value.steps[index + 1]) / 10]);
  }
  return ring;
}

/** Ships the board's outlines in a form that compresses far better, and loses nothing. */
export function packBoard() {
  let path;
  return {
    name: 'pack-board',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /board-layout\.json$/ },
      async handler(source, importer) {
        path = (await this.resolve(source, importer)).id;
        return PACKED;
      },
    },
    load: {
      filter: { id: /^\0board-layout$/ },
      handler() {
        const layout = JSON.parse(readFileSync(path, 'utf8'));
        const packed = JSON.stringify(layout, pack);
        if (JSON.stringify(JSON.parse(packed, unpack)) !== JSON.stringify(layout)) {
          this.error("The board's outlines must be drawn to a tenth.");
        }
        return `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(packed)}, ${unpack});`;
      },
    },
  };
}
