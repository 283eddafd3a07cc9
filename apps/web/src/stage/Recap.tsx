import { territory } from '@sietch/catalog';
import type { View } from '@sietch/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { verdictOf } from './battle-words';
import { BattleAccount } from './BattleStage';
import { battleKey, fightsIn, type Report } from './reports';

/** How long a battle stays on show before the next takes its place, unless the reader has touched it. */
const DWELL_MS = 12_000;

interface Props {
  game: View;
  reports: Report[];
  /** Whose battles the sheet has room to show in full. The others start as one line. */
  roomFor: 'any' | 'own' | 'none';
}

/** Bots do not wait to be read, so a phase's battles stay here, one at a time, until they are put away. */
export function Recap({ game, reports, roomFor }: Props): ReactNode {
  const [dismissed, setDismissed] = useState(0);
  const [place, setPlace] = useState(reports.length - 1);
  const [pinned, setPinned] = useState(false);
  const [opened, setOpened] = useState<boolean | null>(null);
  const [known, setKnown] = useState(reports.length);
  if (known !== reports.length) {
    setKnown(reports.length);
    const latest = reports.at(-1)?.battle;
    // Nobody queues for the result of their own battle.
    if ((latest && fightsIn(latest, game.private?.faction)) || place >= reports.length) setPlace(reports.length - 1);
  }
  const shown = Math.min(Math.max(place, dismissed), reports.length - 1);
  const hasNext = shown < reports.length - 1;
  useEffect(() => {
    if (pinned || !hasNext) return;
    const timer = setTimeout(() => setPlace(shown + 1), DWELL_MS);
    return () => clearTimeout(timer);
  }, [pinned, hasNext, shown]);

  const report = reports[shown];
  if (!report?.battle.outcome || dismissed >= reports.length) return null;
  const { battle, lines } = report;
  const open = opened ?? (roomFor === 'any' || (roomFor === 'own' && fightsIn(battle, game.private?.faction)));
  const turnTo = (next: number): void => {
    setPlace(next);
    setDismissed(0);
    setOpened(true);
  };
  return (
    <section
      className="stage recap"
      aria-label="Battle result"
      data-open={open}
      onClick={() => setPinned(true)}
      onFocus={() => setPinned(true)}
    >
      <header>
        <button type="button" className="quiet recap-title" aria-expanded={open} onClick={() => setOpened(!open)}>
          <Icon name="down" />
          <span aria-live="polite">
            {territory(battle.territory).name}: {verdictOf(report.battle.outcome)}
          </span>
        </button>
        <button
          type="button"
          className="quiet"
          aria-label="Put the result away"
          onClick={(event) => {
            event.stopPropagation();
            setDismissed(reports.length);
            setPinned(false);
            setOpened(null);
          }}
        >
          <Icon name="close" />
        </button>
      </header>
      {open && (
        <>
          <BattleAccount key={battleKey(battle)} game={game} battle={battle} />
          <ul className="recap-lines">
            {lines.map(({ n, text, faction }) => (
              <li key={n} data-faction={faction}>
                {faction ? <Icon name={faction} /> : <span />}
                {text}
              </li>
            ))}
          </ul>
          {reports.length > 1 && (
            <div className="recap-pages">
              <Button whyNot={shown === 0 && "This was the turn's first battle"} onClick={() => turnTo(shown - 1)}>
                Earlier
              </Button>
              <small>{`Battle ${shown + 1} of ${reports.length}`}</small>
              <Button whyNot={!hasNext && 'This is the latest battle'} onClick={() => turnTo(shown + 1)}>
                Later
              </Button>
            </div>
          )}
        </>
      )}
    </section>
  );
}
