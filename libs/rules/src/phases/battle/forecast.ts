import type { Forecast, Plan, PrivateState, SumChoice, Term } from '@sietch/contracts';
import { extended } from '../../kernel/copies';
import { certain, type Table } from '../../kernel/game';
import { distinct, groupBy } from '../../kernel/lists';
import { countOf, sizeOf } from '../../table/stacks';
import { allocationsOf, forcesToPlanWith } from './allocation';
import { totalTerms } from './outcome';
import { NONE } from './plan-form';
import { type Arms, type PlanSpace, UNARMED } from './plans';
import { battleOf, forcesToDial, opponentOf } from './sides';

const FIELDS = ['leader', 'companion', 'weapon', 'defense', 'tactics', 'boost'] as const;

/** The rules' own sum for some arms, in a copy of the battle where they are revealed against an empty plan. */
function sumFor(imagined: Table, own: PrivateState, arms: Arms): Term[] {
  const battle = battleOf(imagined);
  const undialed = (pieces: Arms): Plan => extended(pieces, { dial: 0, support: 0 });
  battle.plans = { [own.faction]: undialed(arms), [opponentOf(battle, own.faction)]: undialed(UNARMED) };
  // The planner may know of more forces than the table does.
  const unseen = (): number => sizeOf(forcesToPlanWith(imagined, own)) - countOf(forcesToDial(imagined, own.faction));
  return totalTerms(imagined, own.faction, false).map((term) =>
    term.by === 'undialed' ? { ...term, amount: term.amount + unseen() } : term,
  );
}

/** Forks only on the fields that make a difference. */
function forkOn(rows: { arms: Arms; sum: number }[], [field, ...rest]: readonly (keyof Arms)[]): SumChoice {
  const { sum } = certain(rows[0], 'plan');
  if (!field || rows.every((row) => row.sum === sum)) return sum;
  const groups = groupBy(rows, ({ arms }) => String(arms[field] ?? NONE));
  const cases = [...groups].map(([id, group]) => [id, forkOn(group, rest)] as const);
  const isSame = distinct(cases.map(([, choice]) => JSON.stringify(choice))).length === 1;
  return isSame ? certain(cases[0], 'case')[1] : { field, cases: Object.fromEntries(cases) };
}

function fewestDialed(table: Table, own: PrivateState, space: PlanSpace): Forecast['dialed'] {
  const offered = distinct(space.map(({ commitments }) => commitments)).flat();
  const most = Math.max(...offered.map(({ support }) => support));
  const dialed: Forecast['dialed'] = {};
  for (const { forces, dial, support } of allocationsOf(table, own.faction, most, forcesToPlanWith(table, own))) {
    dialed[`${dial}/${support}`] = Math.min(dialed[`${dial}/${support}`] ?? Infinity, sizeOf(forces));
  }
  return dialed;
}

/** Lets a client show the total of any plan in a space without knowing a rule. */
export function forecastOf(table: Table, own: PrivateState, space: PlanSpace): Forecast {
  const imagined = { ...table, frames: table.frames.map((frame) => ({ ...frame })) };
  const places = new Map<string, number>();
  const sums: Term[][] = [];
  const rows = space.map(({ arms }) => {
    const terms = sumFor(imagined, own, arms);
    const key = JSON.stringify(terms);
    const sum = places.get(key) ?? sums.push(terms) - 1;
    places.set(key, sum);
    return { arms, sum };
  });
  return { sums, choice: forkOn(rows, FIELDS), dialed: fewestDialed(table, own, space) };
}
