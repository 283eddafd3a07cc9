import type { Answer, CardId, Field, Option } from '@sietch/contracts';
import { extended } from '../../kernel/copies';
import { choice, number } from '../../kernel/forms';
import { distinct, groupBy } from '../../kernel/lists';
import { cardName, cardOption, halves, inWords, leaderOption } from '../../table/words';
import type { Arms, Commitment } from './plans';

export const NONE = 'none';

type Cell = string | number | null;

interface Column<Row> {
  name: keyof Row & string;
  label: string;
  option: (id: string) => Option;
  /** The value that needs no field when it is the only one. */
  blank?: Cell;
}

/** A set of tactics is one cell: their ids, joined by commas. */
type ArmsRow = Required<Omit<Arms, 'tactics'>> & { tactics: string | null };

const tacticsIn = (cell: string): CardId[] => cell.split(',') as CardId[];

function tacticsOption(id: string): Option {
  const cards = tacticsIn(id);
  return cards.length > 1 ? { id, label: inWords(cards.map(cardName)) } : cardOption(id as CardId);
}

const slot = (name: 'weapon' | 'defense', label: string): Column<ArmsRow> => ({
  name,
  label,
  option: (id) => cardOption(id as CardId),
  blank: null,
});

const numeric = (id: string): Option => ({ id, label: halves(Number(id)) });

const ARMS: Column<ArmsRow>[] = [
  { name: 'leader', label: 'Leader', option: leaderOption, blank: null },
  { name: 'companion', label: 'Beside the leader', option: leaderOption, blank: null },
  slot('weapon', 'Weapon'),
  slot('defense', 'Defense'),
  { name: 'tactics', label: 'In place of a weapon or defense', option: tacticsOption, blank: null },
  { name: 'boost', label: "Spice added to the leader's strength", option: numeric, blank: 0 },
];

const COMMITMENT: Column<Commitment>[] = [
  { name: 'dial', label: 'Dial: the strength that you will lose even if you win', option: numeric },
  { name: 'support', label: 'Spice in support', option: numeric, blank: 0 },
];

function optionFor<Row>(column: Column<Row>, value: Cell): Option {
  return value === null ? { id: NONE, label: 'None' } : column.option(String(value));
}

function fieldFor<Row>(column: Column<Row>, values: Cell[]): Field[] {
  const [first] = values;
  if (values.length === 1 && first === column.blank) return [];
  const isRun =
    typeof first === 'number' && Number.isInteger(first) && values.every((value, index) => value === first + index);
  if (isRun) return [number(column.name, column.label, first, first + values.length - 1)];
  return [
    choiceOf(
      column,
      values.map((value) => optionFor(column, value)),
    ),
  ];
}

function choiceOf<Row>({ name, label }: Column<Row>, options: Option[]): Field {
  const field = choice(name, label, options);
  return options.some(({ id }) => id === NONE) ? extended(field, { default: NONE }) : field;
}

/** A form for exactly these rows. A column is nested under the one before only where it depends on it. */
function factor<Row extends Record<string, Cell>>(rows: Row[], [column, ...rest]: Column<Row>[]): Field[] {
  if (!column) return [];
  const groups = groupBy(rows, (row) => row[column.name] as Cell);
  const tailOf = (row: Row): string => rest.reduce((tail, { name }) => `${tail}${row[name]}/`, '');
  const tails = distinct(rows.map(tailOf));
  if (tails.length * groups.size === rows.length) {
    const [sample = []] = groups.values();
    return [...fieldFor(column, [...groups.keys()]), ...factor(sample, rest)];
  }
  const options = [...groups].map(([value, group]) => {
    const fields = factor(group, rest);
    return fields.length > 0 ? extended(optionFor(column, value), { fields }) : optionFor(column, value);
  });
  return [choiceOf(column, options)];
}

export const armsFields = (rows: Arms[]): Field[] =>
  factor(
    rows.map(({ leader, companion, weapon, defense, tactics, boost = 0 }) => ({
      leader,
      companion,
      weapon,
      defense,
      tactics: tactics?.join() ?? null,
      boost,
    })),
    ARMS,
  );
export const commitmentFields = (rows: Commitment[]): Field[] => factor(rows, COMMITMENT);

export function armsIn(answer: Answer): Arms {
  const piece = <Id extends string>(name: string): Id | null =>
    (answer[name] ?? NONE) === NONE ? null : (answer[name] as Id);
  const tactics = piece('tactics');
  return {
    leader: piece('leader'),
    companion: piece('companion'),
    weapon: piece<CardId>('weapon'),
    defense: piece<CardId>('defense'),
    ...(tactics && { tactics: tacticsIn(tactics) }),
    ...(Number(answer.boost) > 0 && { boost: Number(answer.boost) }),
  };
}

export function commitmentIn(answer: Answer): Commitment {
  return { dial: Number(answer.dial), support: Number(answer.support ?? 0) };
}
