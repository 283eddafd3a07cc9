import type { FactionId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { startAlone } from '../home/open-table';
import { recall, remember } from '../net/storage';
import { useAction } from '../net/use-action';
import { navigate, roomPath, rulePath } from '../route';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { ErrorLine } from '../ui/Message';

/** Their advantages are the easiest to follow. */
const RIVALS: FactionId[] = ['harkonnen', 'emperor', 'fremen'];

/** The Atreides start in a stronghold and see the cards that they bid on, so a newcomer is never in the dark. */
async function startGuidedGame(): Promise<void> {
  const name = recall('name') || 'Newcomer';
  const withBots = RIVALS.map((faction) => ({ level: 'easy' as const, faction }));
  const code = await startAlone({ name, faction: 'atreides', withBots, botDelayMs: 1200, reactMs: 15_000 });
  remember('guide', { code, read: [] });
  navigate(roomPath(code));
}

/** The home page's ways in for someone who has never played. */
export function Learn(): ReactNode {
  const { busy, error, run } = useAction();
  return (
    <section className="panel stack learn" aria-label="Learn">
      <h2 className="label">New to Dune?</h2>
      <p className="muted">Lead the Atreides against three gentle bots, with each phase explained as it comes.</p>
      <div className="row even">
        <Button whyNot={busy && 'The table is being laid.'} onClick={() => run(startGuidedGame)}>
          Learn to play
        </Button>
        <a className="button" href={rulePath()}>
          <Icon name="book" />
          Rule book
        </a>
      </div>
      <ErrorLine error={error} />
    </section>
  );
}
