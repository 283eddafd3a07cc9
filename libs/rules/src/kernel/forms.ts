import type { Answer, Field, Forecast, Option, Slot } from '@sietch/contracts';
import { extended } from './copies';
import type { Next } from './steps';

declare const answered: unique symbol;

/** A field as it goes on the wire, which also tells the compiler what its part of an answer is. */
export type Asked<Part> = Field & { readonly [answered]?: Part };
export type Choosable<Id extends string = string, Nested = unknown> = Option & { id: Id; readonly [answered]?: Nested };
export type Counts = Record<string, number>;

/** `false` stands for a field that this form leaves out. */
type Fields = readonly (Asked<unknown> | false)[];
type PartOf<F> = F extends { readonly [answered]?: infer Part } ? Part : never;
type AnswerTo<Form> = Form extends readonly [infer First, ...infer Rest]
  ? (false extends First ? Partial<PartOf<Exclude<First, false>>> : PartOf<First>) & AnswerTo<Rest>
  : unknown;

const present = (fields: Fields): Field[] => fields.filter((field) => field !== false);

export function choice<Name extends string, Id extends string, Nested = unknown>(
  name: Name,
  label: string,
  options: Choosable<Id, Nested>[],
): Asked<Record<Name, Id> & Nested> {
  const [only, second] = options;
  return only && !second
    ? { type: 'choice', name, label, options, default: only.id }
    : { type: 'choice', name, label, options };
}

export function subset<Name extends string, Id extends string>(
  name: Name,
  label: string,
  options: Choosable<Id>[],
  min: number,
  max: number,
): Asked<Record<Name, Id[]>> {
  return { type: 'subset', name, label, options, min, max };
}

export function number<Name extends string>(
  name: Name,
  label: string,
  min: number,
  max: number,
): Asked<Record<Name, number>> {
  return { type: 'number', name, label, min, max, default: min };
}

export function counts<Name extends string>(
  name: Name,
  label: string,
  slots: Slot[],
  min: number,
  max: number,
): Asked<Record<Name, Counts>> {
  return { type: 'counts', name, label, slots, min, max };
}

export function text<Name extends string>(name: Name, label: string, maxLength: number): Asked<Record<Name, string>> {
  return { type: 'text', name, label, maxLength };
}

export function preselect<Part>(field: Asked<Part>, value: Field['default']): Asked<Part> {
  return extended(field, { default: value });
}

/** Tells the chooser what a `counts` field costs in spice: `prices[n]` for a total of n. */
export function priced<Part>(field: Asked<Part>, prices: number[]): Asked<Part> {
  return field.type === 'counts' ? extended(field, { prices }) : field;
}

/** An option that makes more fields active. */
export function leadingTo<Id extends string, const Form extends Fields>(
  option: Choosable<Id>,
  fields: Form,
): Choosable<Id, AnswerTo<Form>> {
  return extended(option, { fields: present(fields) }) as Choosable<Id, AnswerTo<Form>>;
}

/** A question is rebuilt from the game whenever that changes or is loaded, so `resolve` is never saved. */
export interface Question {
  title: string;
  form: Field[];
  /** Worked out only for a prompt that is shown. */
  forecast?: () => Forecast;
  resolve: (answer: Answer) => Next;
}

export function prompt<const Form extends Fields>(
  title: string,
  fields: Form,
  resolve: (answer: AnswerTo<Form>) => Next,
): Question {
  // The checker has matched the answer to these fields before it gets here.
  return { title, form: present(fields), resolve: resolve as (answer: unknown) => Next };
}

/** One line of a menu, with what taking it does. */
export interface Offer {
  option: Option;
  take: (answer: Answer) => Next;
}

export function offer<const Form extends Fields>(
  option: Option,
  fields: Form,
  take: (answer: AnswerTo<Form>) => Next,
): Offer {
  return { option: fields.length > 0 ? leadingTo(option, fields) : option, take: take as (answer: unknown) => Next };
}

/** An offer that asks nothing more, and by default does nothing. */
export function plainOffer(id: string, label: string, take: () => Next = () => []): Offer {
  return { option: { id, label }, take };
}

export function menu(title: string, lines: readonly (Offer | false | null)[], name = 'action'): Question {
  const offers = lines.filter((line) => !!line);
  return {
    title,
    form: [
      choice(
        name,
        'Your choice',
        offers.map(({ option }) => option),
      ),
    ],
    resolve: (answer) => offers.find(({ option }) => option.id === answer[name])?.take(answer),
  };
}
