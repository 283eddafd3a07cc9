import type { Field, Option } from '@sietch/contracts';
import { chosenIn, type Draft } from './draft';

/** The id in a ref of one kind: `lasgun` for `card` and `card:lasgun`. */
export function refId(kind: string, ref: string | undefined): string | undefined {
  return ref?.startsWith(`${kind}:`) ? ref.slice(kind.length + 1) : undefined;
}

export interface Step {
  field: Field;
  option: Option;
}

/** An option, with the options above it that must be chosen first, outermost first. */
export interface Trail extends Step {
  parents: Step[];
}

export function trails(form: readonly Field[], parents: Step[] = []): Trail[] {
  return form.flatMap((field) =>
    'options' in field
      ? field.options.flatMap((option) => [
          { field, option, parents },
          ...trails(option.fields ?? [], [...parents, { field, option }]),
        ])
      : [],
  );
}

export function isChosen({ field, option }: Step, draft: Draft): boolean {
  return chosenIn(field, draft).includes(option);
}

/** Chooses an option. In a subset it is added, and in a full one it takes the last place. */
export function choose({ field, option }: Step, draft: Draft): Draft {
  if (field.type !== 'subset') return { ...draft, [field.name]: option.id };
  if (isChosen({ field, option }, draft)) return draft;
  const kept = chosenIn(field, draft).slice(0, field.max - 1);
  return { ...draft, [field.name]: [...kept, option].map(({ id }) => id) };
}

/** What a tap on an option does: as `choose`, but it also takes a chosen option out of a subset. */
export function toggle(step: Step, draft: Draft): Draft {
  const { field, option } = step;
  if (field.type !== 'subset' || !isChosen(step, draft)) return choose(step, draft);
  const rest = chosenIn(field, draft).filter((other) => other !== option);
  return { ...draft, [field.name]: rest.map(({ id }) => id) };
}

export function follow(trail: Trail, draft: Draft): Draft {
  return toggle(
    trail,
    trail.parents.reduce((sofar, step) => choose(step, sofar), draft),
  );
}
