import { type ComponentType, type FunctionComponent, lazy, type ReactNode } from 'react';

function Unreachable(): ReactNode {
  return <p role="alert">This part could not be fetched. Reload the page once you are connected.</p>;
}

/** A part that is fetched when it is first shown. A failed fetch must not take the table down with it. */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  return lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => Unreachable) }));
}
