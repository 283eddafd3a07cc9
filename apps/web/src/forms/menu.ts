import type { Answer, Field, Option } from '@sietch/contracts';

/** Options that spend nothing and give nothing away. */
const HARMLESS = new Set(['pass', 'hold', 'done', 'back', 'skip', 'no', 'wait', 'stay', 'decline', 'silent']);

export interface Shortcut {
  option: Option;
  answer: Answer;
  harmless: boolean;
}

export interface Menu {
  /** Whole answers, each sent by a button of its own. */
  shortcuts: Shortcut[];
  /** What is left to fill in and confirm. */
  form: Field[];
}

/** Either side of a yes-or-no question is safe too, unless it spends a card or ends an alliance. */
function isSafe({ id, ref = '' }: Option, among: Option[]): boolean {
  const yesOrNo = among.length <= 2 && (among.some((other) => HARMLESS.has(other.id)) || !ref);
  return HARMLESS.has(id) || (yesOrNo && id !== 'leave' && !ref.startsWith('card:'));
}

/** Takes the one-tap answers out of a form that is a single choice, and opens the first other line if it asks for more. */
export function splitMenu(form: Field[], atOnce: typeof isSafe = isSafe): Menu {
  const [menu, ...others] = form;
  if (menu?.type !== 'choice' || others.length > 0) return { shortcuts: [], form };
  const quick = menu.options.filter((option) => !option.fields?.length && atOnce(option, menu.options));
  const options = menu.options.filter((option) => !quick.includes(option));
  const [first] = options;
  const opened = first?.fields?.length && !first.ref ? first.id : undefined;
  return {
    shortcuts: quick.map((option) => ({
      option,
      answer: { [menu.name]: option.id },
      harmless: HARMLESS.has(option.id),
    })),
    form: options.length > 0 ? [{ ...menu, options, default: menu.default ?? opened }] : [],
  };
}
