import type { ReactNode } from 'react';
import { Explain } from '../inspect/Explain';
import { type Block, RULE_ID, type Span } from './book';
import { RULES } from './contents';

function marked(text: string, terms: string[]): ReactNode {
  if (terms.length === 0) return text;
  const any = new RegExp(`(${terms.map((term) => term.replace(/\W/g, '\\$&')).join('|')})`, 'i');
  return text.split(any).map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece));
}

function Words({ spans, terms }: { spans: Span[]; terms: string[] }): ReactNode {
  const linked = (text: string): ReactNode =>
    text
      .split(RULE_ID)
      .map((piece, place) =>
        RULES.has(piece) ? (
          <Explain key={place} about={piece} className="cross-link" />
        ) : (
          <span key={place}>{marked(piece, terms)}</span>
        ),
      );
  return spans.map((span, place) =>
    typeof span === 'string' ? (
      <span key={place}>{linked(span)}</span>
    ) : (
      <strong key={place}>{linked(span.strong)}</strong>
    ),
  );
}

/** A rule, a paragraph or a table, with the ids in it linked and the terms of a search marked. */
export function Passage({ block: { id, text = [], rows }, terms = [] }: { block: Block; terms?: string[] }): ReactNode {
  if (!rows) {
    return (
      <p className="passage">
        {id && <Explain about={id} className="cross-link rule-id" />}
        <Words spans={text} terms={terms} />
      </p>
    );
  }
  const [head = [], ...body] = rows;
  const cells = (row: Span[][], Cell: 'th' | 'td'): ReactNode =>
    row.map((spans, column) => (
      <Cell key={column}>
        <Words spans={spans} terms={terms} />
      </Cell>
    ));
  return (
    <div className="passage-table" tabIndex={0}>
      <table>
        <thead>
          <tr>{cells(head, 'th')}</tr>
        </thead>
        <tbody>
          {body.map((row, place) => (
            <tr key={place}>{cells(row, 'td')}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
