import { type ComponentProps, type ReactNode, useState } from 'react';

interface Props extends Omit<ComponentProps<'button'>, 'disabled'> {
  /** Why it cannot be used just now. Any text disables it. */
  whyNot?: string | false | null;
}

const MARGIN = 6;

/** Shows a reason above its button, in the top layer so that no scrolling panel clips it. */
function raise(reason: HTMLElement | null): void {
  const button = reason?.parentElement?.getBoundingClientRect();
  if (!reason || !button) return;
  reason.showPopover();
  const { offsetWidth: width, offsetHeight: height } = reason;
  const centred = button.left + (button.width - width) / 2;
  const above = button.top - height - MARGIN;
  reason.style.left = `${Math.max(MARGIN, Math.min(centred, innerWidth - width - MARGIN))}px`;
  reason.style.top = `${above < 0 ? button.bottom + MARGIN : above}px`;
}

/** A button that keeps its place in the tab order while disabled, and says why on hover, focus or tap. */
export function Button({ whyNot, children, type = 'button', ...rest }: Props): ReactNode {
  const [telling, setTelling] = useState(false);
  if (!whyNot && telling) setTelling(false);
  if (!whyNot) {
    return (
      <button type={type} {...rest}>
        {children}
      </button>
    );
  }
  return (
    <button
      type={type}
      {...rest}
      aria-disabled
      aria-description={whyNot}
      onClick={(event) => {
        event.preventDefault();
        setTelling(true);
      }}
      onFocus={() => setTelling(true)}
      onBlur={() => setTelling(false)}
      onMouseEnter={() => setTelling(true)}
      onMouseLeave={() => setTelling(false)}
      onKeyDown={({ key }) => key === 'Escape' && setTelling(false)}
    >
      {children}
      {telling && (
        <span key={whyNot} className="why-not" popover="manual" ref={raise} aria-hidden>
          {whyNot}
        </span>
      )}
    </button>
  );
}
