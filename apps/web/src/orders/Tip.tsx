import { type ReactNode, use, useState } from 'react';
import { Inspect, type Subject } from '../inspect/subject';
import { recall, remember } from '../net/storage';
import { Icon } from '../ui/Icon';

const KEPT_TIPS = 100;

export interface Advice {
  /** Under which it is remembered as seen. */
  key: string;
  subject: Subject;
  badge: ReactNode;
  heading: string;
  text: string;
}

/** Shows the first piece of advice that this browser has yet to dismiss. */
export function Tip({ among }: { among: Advice[] }): ReactNode {
  const inspect = use(Inspect);
  const [seen, setSeen] = useState(() => recall('tips'));
  const advice = among.find(({ key }) => !seen.includes(key));
  if (!advice) return null;
  const dismiss = (): void => {
    const tips = [advice.key, ...seen].slice(0, KEPT_TIPS);
    remember('tips', tips);
    setSeen(tips);
  };
  return (
    <aside className="tip card-tip">
      <button
        type="button"
        className="quiet"
        onClick={() => {
          dismiss();
          inspect(advice.subject);
        }}
      >
        {advice.badge}
        <span>
          <strong>{advice.heading}</strong> {advice.text} <u>Choose when to use it</u>
        </span>
      </button>
      <button type="button" className="quiet" aria-label="Dismiss the tip" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </aside>
  );
}
