import { type RefObject, useLayoutEffect, useRef } from 'react';

/** The height of a question's title, its first control and its answers. */
const LEAST_SHOWN = 250;
const TAKING_OVER = ['pointerdown', 'wheel', 'keydown'];

/**
 * Shows the sheet from its top, unless that would push the question out of sight. What stands above a question may
 * arrive after it, so this goes on until the player touches the sheet.
 */
export function useQuestionInView(moment: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sheet = ref.current;
    if (!sheet) return;
    const reveal = (): void => {
      const question = sheet.querySelector('.question')?.getBoundingClientRect();
      const end = question ? question.top + Math.min(question.height, LEAST_SHOWN, sheet.clientHeight) : -Infinity;
      const top = Math.max(0, sheet.scrollTop + end - sheet.getBoundingClientRect().bottom);
      sheet.scrollTo({ top, behavior: 'instant' });
    };
    const changes = new MutationObserver(reveal);
    const listening = new AbortController();
    const stop = (): void => {
      changes.disconnect();
      listening.abort();
    };
    reveal();
    // With nothing asked, the player may be reading.
    if (sheet.querySelector('.question')) changes.observe(sheet, { childList: true });
    for (const type of TAKING_OVER) sheet.addEventListener(type, stop, { signal: listening.signal, passive: true });
    return stop;
  }, [moment]);
  return ref;
}
