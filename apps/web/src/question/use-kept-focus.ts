import { type RefObject, useEffect, useRef } from 'react';

/** An answered question takes the keyboard's place with it. The next one's heading gets it, unless something else has. */
export function useKeptFocus(promptId: string | undefined): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [promptId]);
  return heading;
}
