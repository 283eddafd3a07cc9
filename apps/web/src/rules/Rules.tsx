import { type ReactNode, Suspense, useSyncExternalStore } from 'react';
import { rulePath } from '../route';
import { lazyPart } from '../ui/lazy-part';
import { Page } from '../ui/Page';
import type { RuleBookProps } from './RuleBook';

const RuleBook = lazyPart(async () => (await import('./RuleBook')).RuleBook);

/** The rule book, which is fetched when it is first opened. */
export function Rules({ id, line, onTurn }: RuleBookProps): ReactNode {
  return (
    <Suspense fallback={<p className="muted">Opening the rule book…</p>}>
      <RuleBook id={id} line={line} onTurn={onTurn} />
    </Suspense>
  );
}

export function RulesEntry(): ReactNode {
  return <Rules />;
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function RulesPage(): ReactNode {
  const id = useSyncExternalStore(onHashChange, () => location.hash.slice(1).toUpperCase());
  return (
    <Page className="rules-page">
      <section className="panel stack">
        <h1>The rule book</h1>
        <Rules key={id} id={id || undefined} onTurn={(to) => history.replaceState(null, '', rulePath(to))} />
      </section>
    </Page>
  );
}
