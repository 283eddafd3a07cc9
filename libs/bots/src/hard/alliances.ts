import { findFrame, type FactionId } from '@sietch/contracts';
import { allyOf, certain, othersThan } from '@sietch/rules';
import { bestOf } from '../best';
import type { Mind } from '../mind';
import { isWorthAllying } from '../phases/alliances';
import type { Chapter } from '../playbook';
import { fieldOf, idsOf, lineOf, type Form, type Wish } from '../wish';
import { oddsOfWinning } from './odds';

/** How much better its prospects must be elsewhere for it to break its word. */
const LOYALTY = 1.3;

/** BG-3: beside the faction that it has predicted, it can time the win, and then has it alone. */
const FORETOLD = 1.3;

function prospects(mind: Mind): (partner: FactionId | null) => number {
  const { prediction } = mind.own;
  const odds = oddsOfWinning(mind);
  const foretold = prediction && prediction.turn >= mind.table.turn ? prediction.faction : undefined;
  return (partner) => odds(partner) * (partner ? mind.style.sharing : 1) * (partner === foretold ? FORETOLD : 1);
}

function negotiate(mind: Mind, form: Form): Wish {
  const { table, me, ally } = mind;
  const { offers } = certain(findFrame(table, 'nexus'), 'Nexus');
  const worth = prospects(mind);
  if (ally) {
    const willing = othersThan(table, me).filter(
      (other) =>
        !allyOf(table, other) &&
        !offers.some(({ from, to }) => from === other || to === other) &&
        isWorthAllying(mind, other, me),
    );
    return { action: [null, ...willing].some((other) => worth(other) > LOYALTY * worth(ally)) ? 'leave' : 'done' };
  }
  const suitors = offers.filter(({ to }) => to === me).map(({ from }) => from);
  const askable = idsOf<FactionId>(fieldOf(lineOf(form, 'offer')?.fields, 'to', 'choice'));
  const best = bestOf([null, ...suitors, ...askable], worth);
  if (!best) return { action: suitors.length > 0 ? `refuse:${suitors[0]}` : 'done' };
  // A suitor may wait while a better partner is asked.
  return suitors.includes(best) ? { action: `accept:${best}` } : { action: 'offer', to: best };
}

export const calculatedAlliances: Chapter = { prompts: { 'nexus.negotiate': negotiate } };
