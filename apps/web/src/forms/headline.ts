/** A title that is longer than this would fill more than a line or so of large type. */
const LONG = 52;
/** A shorter start, such as "Prescience:", says too little to stand alone. */
const LEAST_HEAD = 14;

/** A long title as its first clause and the rest, which is set smaller. Together they are the title. */
export function headlineOf(title: string): [head: string, rest: string] {
  const stops = [...title.matchAll(/(?<!\bRep|\bDr)[.:?] (?!\()/g)].map(({ index }) => index + 2);
  const cut = title.length > LONG ? stops.find((stop) => stop > LEAST_HEAD) : undefined;
  return [title.slice(0, cut), cut ? title.slice(cut) : ''];
}

/** About as many letters as a label or half a row of buttons can hold. */
const LONG_LABEL = 32;

/** A long label as its name and what follows the colon, which is set smaller. Together they are the label. */
export function glossed(label: string): [name: string, gloss: string] {
  const [, name = label, gloss = ''] = (label.length > LONG_LABEL && /^(.+?: )(.+)$/.exec(label)) || [];
  return [name, gloss];
}
