import { PHASE_NAMES } from '@sietch/catalog';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { type Stride, strideFrom, STRIDES } from './strides';
import type { Film, Still } from './use-film';

const SPEEDS = [1, 3, 10];
const STEP_MS = 700;
const LINE_MS = 300;
const MOST_LINES = 8;

export const momentOf = ({ turn, phase }: Still): string => `${turn > 0 ? `Turn ${turn} · ` : ''}${PHASE_NAMES[phase]}`;

interface Props {
  film: Film;
  still: Still;
  place: number;
  playing: boolean;
  setPlace: (place: number) => void;
  setPlaying: (playing: boolean) => void;
}

/** The replay's slider and buttons. */
export function Transport({ film: { stills, done }, still, place, playing, setPlace, setPlaying }: Props): ReactNode {
  const [speed, setSpeed] = useState(1);
  const last = stills.length - 1;
  const ended = done && place === last;
  const pause = (STEP_MS + LINE_MS * Math.min(still.entries.length, MOST_LINES)) / speed;

  useEffect(() => {
    if (ended) setPlaying(false);
    if (!playing || place === last) return;
    const timer = setTimeout(() => setPlace(place + 1), pause);
    return () => clearTimeout(timer);
  }, [playing, ended, place, last, pause, setPlace, setPlaying]);

  const goTo = (to: number): void => {
    setPlaying(false);
    setPlace(to);
  };
  const strideButton = (stride: Stride, direction: 1 | -1): ReactNode => {
    const atEnd = done ? 'This is the end.' : 'The rest is still loading.';
    return (
      <Button
        key={stride}
        data-back={direction < 0}
        aria-label={`${direction < 0 ? 'Previous' : 'Next'} ${stride}`}
        whyNot={direction < 0 ? place === 0 && 'This is the start.' : place === last && atEnd}
        onClick={() => goTo(strideFrom(stills, place, stride, direction))}
      >
        <Icon name={`next-${stride}`} />
        <small>{stride}</small>
      </Button>
    );
  };

  return (
    <section className="transport" aria-label="Replay controls">
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`Step ${place + 1} of ${last + 1}, ${momentOf(still)}`}
        max={last}
        value={place}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <div>
        {STRIDES.toReversed().map((stride) => strideButton(stride, -1))}
        <button
          type="button"
          className="primary"
          aria-label={playing ? 'Pause' : 'Play'}
          onClick={() => {
            if (ended) setPlace(0);
            setPlaying(!playing);
          }}
        >
          <Icon name={playing ? 'pause' : 'play'} />
        </button>
        {STRIDES.map((stride) => strideButton(stride, 1))}
      </div>
      <button
        type="button"
        className="speed"
        aria-label={`Speed ${speed}×`}
        onClick={() => setSpeed(SPEEDS.find((faster) => faster > speed) ?? 1)}
      >
        {speed}×
      </button>
    </section>
  );
}
