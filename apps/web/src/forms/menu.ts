import type { Answer, Field, Option } from '@sietch/contracts';

/** Options that spend nothing and give nothing away, so that one tap may send them. */
const HARMLESS = new Set(['pass', 'hold', 'done', 'back', 'skip', 'none', 'no', 'wait', 'stay', 'decline']);

export interface Shortcut {
  option: Option;
  answer: Answer;
}

export interface Menu {
  /** Whole answers, each sent by a button of its own. */
  shortcuts: Shortcut[];
  /** What is left to fill in and confirm. */
  form: Field[];
}

/** Takes the one-tap answers out of a form that is a single choice. */
export function splitMenu(form: Field[], atOnce: (option: Option) => boolean = ({ id }) => HARMLESS.has(id)): Menu {
  const [menu, ...others] = form;
  if (menu?.type !== 'choice' || others.length > 0) return { shortcuts: [], form };
  const quick = menu.options.filter((option) => !option.fields?.length && atOnce(option));
  const options = menu.options.filter((option) => !quick.includes(option));
  return {
    shortcuts: quick.map((option) => ({ option, answer: { [menu.name]: option.id } })),
    form: options.length > 0 ? [{ ...menu, options }] : [],
  };
}
