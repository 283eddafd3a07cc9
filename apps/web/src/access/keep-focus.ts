/** Where to go on from, the most pressing first. */
const HEADINGS = ['dialog[open] h2', '.question h2', '.guide h2', '.result h2', '.page h1'];

/** A control that leaves the page takes the keyboard's place with it. This gives the place to what matters now. */
export function keepFocus(root: HTMLElement): void {
  let last: Element | undefined;
  root.addEventListener('focusin', ({ target }) => (last = target as Element));
  new MutationObserver(() => {
    if (!last || last.isConnected || document.activeElement !== document.body) return;
    const heading = HEADINGS.map((selector) => root.querySelector<HTMLElement>(selector)).find(
      (found) => found && found.getClientRects().length > 0,
    );
    if (!heading) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
