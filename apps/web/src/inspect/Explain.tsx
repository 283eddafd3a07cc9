import { type ComponentProps, type ReactNode, use } from 'react';
import { rulePath } from '../route';
import { Inspect, type Subject } from './subject';
import { isTopic, TOPICS } from './topics';

interface Props extends ComponentProps<'a'> {
  /** A topic, or a rule's id. */
  about: string;
  /** The line of the log that the rule caused. */
  line?: string;
}

/** Opens an explanation in place. As it is a real link, it also opens the rule book in another tab. */
export function Explain({ about, line, children = about, className = 'explain', ...rest }: Props): ReactNode {
  const inspect = use(Inspect);
  const subject: Subject = isTopic(about) ? { kind: 'topic', id: about } : { kind: 'rule', id: about, line };
  return (
    <a
      {...rest}
      className={className}
      href={rulePath(isTopic(about) ? TOPICS[about].rules[0] : about)}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        inspect(subject);
      }}
    >
      {children}
    </a>
  );
}

export function RuleLinks({ label = 'In the rule book', ids }: { label?: string; ids: readonly string[] }): ReactNode {
  return (
    ids.length > 0 && (
      <p className="rule-links">
        <small>{label}</small>
        {ids.map((id) => (
          <Explain key={id} about={id} className="button" />
        ))}
      </p>
    )
  );
}
