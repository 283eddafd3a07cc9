import { type ReactNode, useDeferredValue, useEffect, useRef, useState } from 'react';
import { RuleLinks } from '../inspect/Explain';
import { Inspect } from '../inspect/subject';
import { plural } from '../ui/words';
import { citing, type Entry, search, type Section, termsOf } from './book';
import { CHAPTERS, ENTRIES, RULES } from './contents';
import { Passage } from './Passage';

const MOST_RESULTS = 40;

const placeOf = ({ chapter, section }: Entry): string => [...new Set([chapter.title, section.title])].join(' › ');

/** Drawn only once it is opened, as the book is long. */
function Fold({ title, open = false, children }: { title: string; open?: boolean; children: ReactNode }): ReactNode {
  const [shown, setShown] = useState(open);
  return (
    <details
      open={shown}
      onToggle={(event) => event.target === event.currentTarget && setShown(event.currentTarget.open)}
    >
      <summary>{title}</summary>
      {shown && <div className="stack">{children}</div>}
    </details>
  );
}

function Passages({ section }: { section: Section }): ReactNode {
  return section.blocks.map((block, place) => <Passage key={place} block={block} />);
}

function Contents(): ReactNode {
  return (
    <div className="contents">
      {CHAPTERS.map(({ title, sections }, place) => (
        <Fold key={title} title={title} open={place === 0}>
          <div>
            {sections.map((section, index) => (
              <Fold key={index} title={section.title === title ? 'Introduction' : section.title}>
                <Passages section={section} />
              </Fold>
            ))}
          </div>
        </Fold>
      ))}
    </div>
  );
}

function Results({ query }: { query: string }): ReactNode {
  const found = search(ENTRIES, query);
  return (
    <>
      <p className="muted" role="status">
        {found.length === 0 ? 'Nothing has all those words. Try fewer.' : plural(found.length, 'passage')}
        {found.length > MOST_RESULTS && `, of which these are the best ${MOST_RESULTS}`}
      </p>
      <ol className="stack loose">
        {found.slice(0, MOST_RESULTS).map((entry) => (
          <li key={ENTRIES.indexOf(entry)}>
            <small>{placeOf(entry)}</small>
            <Passage block={entry.block} terms={termsOf(query)} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Rule({ id, line }: { id: string; line?: string }): ReactNode {
  const entry = RULES.get(id);
  const element = useRef<HTMLElement>(null);
  // The link that led here has gone, and would take the focus with it.
  useEffect(() => element.current?.focus(), []);
  if (!entry) return <p role="status">There is no rule {id}.</p>;
  return (
    <>
      <article ref={element} className="stack tight" tabIndex={-1} aria-label={`Rule ${id}`}>
        {line && (
          <>
            <blockquote>{line}</blockquote>
            <p className="label">Because of this rule</p>
          </>
        )}
        <div className="the-rule">
          <small>{placeOf(entry)}</small>
          <Passage block={entry.block} />
        </div>
      </article>
      <RuleLinks label="Named by" ids={citing(ENTRIES, id)} />
      <Fold title={`All of “${entry.section.title}”`} open>
        <Passages section={entry.section} />
      </Fold>
    </>
  );
}

/** A page of the book: a search, else a rule, else the contents. */
interface Leaf {
  query: string;
  id?: string;
  /** The line of the log that led here. */
  line?: string;
}

export interface RuleBookProps extends Omit<Leaf, 'query'> {
  onTurn?: (id: string | undefined) => void;
}

export function RuleBook({ id, line, onTurn }: RuleBookProps): ReactNode {
  const [leaf, setLeaf] = useState<Leaf>({ query: '', id, line });
  const [earlier, setEarlier] = useState<Leaf[]>([]);
  const query = useDeferredValue(leaf.query).trim();
  const box = useRef<HTMLInputElement>(null);
  const turn = (to: Leaf, trail: Leaf[]): void => {
    setLeaf(to);
    setEarlier(trail);
    onTurn?.(to.id);
    if (!to.id) box.current?.focus();
  };
  const last = earlier.at(-1);
  return (
    <Inspect value={(to) => to.kind === 'rule' && turn({ query: '', id: to.id }, [...earlier, leaf])}>
      <div className="rule-book stack">
        <div className="row">
          <input
            ref={box}
            type="search"
            aria-label="Search the rules"
            placeholder="Search the rules"
            value={leaf.query}
            onChange={(event) => setLeaf({ ...leaf, query: event.target.value })}
          />
          {(last ?? leaf.id) && (
            <button type="button" onClick={() => turn(last ?? { query: '' }, earlier.slice(0, -1))}>
              {last ? 'Back' : 'Contents'}
            </button>
          )}
        </div>
        {query && leaf.query ? (
          <Results query={query} />
        ) : leaf.id ? (
          <Rule key={leaf.id} id={leaf.id} line={leaf.line} />
        ) : (
          <Contents />
        )}
      </div>
    </Inspect>
  );
}
