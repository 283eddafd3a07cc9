import type { FactionId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { post } from '../net/api';
import { recall, remember, saveSeat } from '../net/storage';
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
  const { code, token } = await post('createRoom', { name, faction: 'atreides', botDelayMs: 1200, reactMs: 15_000 });
  saveSeat(code, token);
  for (const faction of RIVALS) await post('addBot', { level: 'easy', faction }, { code, token });
  await post('start', {}, { code, token });
  remember('guide', { code, read: [] });
  navigate(roomPath(code));
}

/** The home page's ways in for someone who has never played. */
export function Learn(): ReactNode {
  const { busy, error, run } = useAction();
  return (
    <section className="panel stack tight" aria-label="Learn">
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
