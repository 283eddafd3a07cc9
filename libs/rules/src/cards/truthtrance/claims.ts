import { type Answer, type Field, type Option, type PrivateState } from '@sietch/contracts';
import { choice, number } from '../../kernel/forms';
import { certain, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { CARD_KINDS, kindOption } from '../../table/card-kinds';
import { treacheryCardsOf } from '../../table/decks';
import type { Bounds } from '../../table/limits';
import { capitalised, cardOption } from '../../table/words';

/** The blanks of a claim, filled in. */
export interface Terms {
  what: string;
  count: number;
}

/** One line of the lists in TRUTH-2 and TRUTH-3: something that is true or false of a subject. */
export interface Claim<Subject> {
  id: string;
  label: string;
  what?: { label: string; options: Option[] };
  count?: Bounds;
  /** As a question, with no capital and no question mark. */
  words: (terms: Terms) => string;
  holds: (subject: Subject, terms: Terms) => boolean;
}

export type Fact = Claim<PrivateState>;

/** One claim, or two that get one answer. */
export interface Inquiry {
  clauses: (Terms & { claim: string })[];
  join: 'and' | 'or';
}

export function anyCard(table: Table): { label: string; options: Option[] } {
  return { label: 'Card', options: distinct(treacheryCardsOf(table)).map(cardOption) };
}

export const ANY_KIND = { label: 'Kind', options: Object.keys(CARD_KINDS).map(kindOption) };

function clauseField(name: string, label: string, claims: Claim<never>[]): Field {
  const options = claims.map(({ id, label: line, what, count }) => {
    const fields = [
      ...(count ? [number(`${name}Count`, 'Number', count.min, count.max)] : []),
      ...(what ? [choice(`${name}What`, what.label, what.options)] : []),
    ];
    return { id, label: line, ...(fields.length > 0 && { fields }) };
  });
  return choice(name, label, options);
}

export function inquiryFields(claims: Claim<never>[]): Field[] {
  const fields = [clauseField('second', 'Second part', claims)];
  const joins = [
    { id: 'alone', label: 'Nothing more' },
    { id: 'and', label: 'And…', fields },
    { id: 'or', label: 'Or…', fields },
  ];
  return [
    clauseField('first', 'Question', claims),
    { ...choice('join', 'Add a second part?', joins), default: 'alone' },
  ];
}

export function inquiryIn(answer: Answer): Inquiry {
  const clauses = (answer.join === 'alone' ? ['first'] : ['first', 'second']).map((name) => ({
    claim: String(answer[name]),
    what: String(answer[`${name}What`] ?? ''),
    count: Number(answer[`${name}Count`] ?? 0),
  }));
  return { clauses, join: answer.join === 'or' ? 'or' : 'and' };
}

export function claimCalled<Kind extends { id: string }>(claims: Kind[], id: string): Kind {
  return certain(
    claims.find((claim) => claim.id === id),
    `claim called ${id}`,
  );
}

export function inquiryInWords(claims: Claim<never>[], { clauses, join }: Inquiry): string {
  return `${capitalised(clauses.map((clause) => claimCalled(claims, clause.claim).words(clause)).join(`, ${join} `))}?`;
}

export function isTrueOf<Subject>(subject: Subject, claims: Claim<Subject>[], { clauses, join }: Inquiry): boolean {
  const holds = (clause: Inquiry['clauses'][number]): boolean =>
    claimCalled(claims, clause.claim).holds(subject, clause);
  return join === 'and' ? clauses.every(holds) : clauses.some(holds);
}
