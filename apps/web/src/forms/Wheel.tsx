import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { halves } from '../ui/words';

interface Props {
  label: string;
  /** In rising order. */
  stops: number[];
  value: number;
  /** What the value comes to, in a few words under it. */
  note?: string;
  onChange: (value: number) => void;
}

const [WIDTH, HEIGHT, CENTRE_Y, RIM] = [240, 112, 122, 104];
/** Degrees to each side of the top. */
const SWEEP = 74;
const MOST_NUMBERS = 11;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -4,
  PageUp: 4,
  Home: -Infinity,
  End: Infinity,
};

/** The battle wheel: drag it, tap its rim, use the arrow keys, or step it by the buttons at its sides. */
export function Wheel({ label, stops, value, note, onChange }: Props): ReactNode {
  const [least, most] = [stops[0] ?? 0, stops.at(-1) ?? 0];
  const angleOf = (stop: number): number => (most > least ? SWEEP * ((2 * (stop - least)) / (most - least) - 1) : 0);
  const turned = (stop: number): string => `rotate(${angleOf(stop)})`;
  const every = Math.ceil((most - least + 1) / MOST_NUMBERS);
  const step = (by: number): void =>
    onChange(stops[Math.max(0, Math.min(stops.length - 1, stops.indexOf(value) + by))] ?? value);

  const point = ({ currentTarget, clientX, clientY, buttons }: PointerEvent): void => {
    if (buttons !== 1) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left - width / 2, top + (CENTRE_Y * width) / WIDTH - clientY];
    const miss = (stop: number): number => Math.abs(angleOf(stop) - (Math.atan2(x, y) * 180) / Math.PI);
    onChange(stops.reduce((best, stop) => (miss(stop) < miss(best) ? stop : best)));
  };
  const press = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    step(by);
  };

  return (
    <div className="wheel">
      <Button
        aria-label={`Less: ${label}`}
        whyNot={value <= least && `${halves(least)} is the least that you can dial`}
        onClick={() => step(-1)}
      >
        <Icon name="minus" />
      </Button>
      <div
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={least}
        aria-valuemax={most}
        aria-valuenow={value}
        aria-description={note}
        onKeyDown={press}
        onPointerMove={point}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          // A finger may be about to scroll the sheet, so it counts only once it slides or lifts.
          if (event.pointerType !== 'touch') point(event);
        }}
        onPointerUp={(event) => event.pointerType === 'touch' && point({ ...event, buttons: 1 })}
      >
        <svg viewBox={`${-WIDTH / 2} ${-CENTRE_Y} ${WIDTH} ${HEIGHT}`} aria-hidden>
          <circle className="wheel-rim" r={RIM + 15} />
          <circle className="wheel-face" r={RIM - 26} />
          {stops.map((stop) => (
            <g key={stop} transform={turned(stop)}>
              <line y1={18 - RIM} y2={(Number.isInteger(stop) ? 10 : 14) - RIM} />
              {(stop - Math.ceil(least)) % every === 0 && <text y={4 - RIM}>{stop}</text>}
            </g>
          ))}
          <path className="wheel-pointer" d={`M0 ${16 - RIM}l9 17h-18z`} style={{ rotate: `${angleOf(value)}deg` }} />
          <text className="wheel-value" y={-32}>
            {halves(value)}
          </text>
          <text className="wheel-note" y={-15}>
            {note}
          </text>
        </svg>
      </div>
      <Button
        aria-label={`More: ${label}`}
        whyNot={value >= most && `${halves(most)} is the most that you can dial`}
        onClick={() => step(1)}
      >
        <Icon name="plus" />
      </Button>
    </div>
  );
}
