import type { FactionId } from '@sietch/contracts';
import { counted, revivalTerms, strongholdsOf, the } from '@sietch/rules';
import { byAction, type Reason, type Reasons } from './reason';

const dial: Reason = ({ table }) =>
  table.turn === 1
    ? 'The other dial is secret and runs to 20, so any number is as good as another.'
    : 'The other dial adds 1 to 3. No other choice does more harm to rivals on the sand for less to you.';

const revive: Reason = ({ table, me }, { action, forces }) => {
  if (action === 'done') return 'Nothing more that you could revive looks worth its price now.';
  if (action === 'leader' || action === 'ghola') return 'A revived leader can fight this very turn.';
  if (!['forces', 'elite'].includes(String(action))) return undefined;
  const count = Object.values(forces as Record<string, number>).reduce((total, some) => total + some, 0);
  return count <= revivalTerms(table, me).free
    ? 'This costs nothing, and free revivals do not keep for a later turn.'
    : 'You have spice to spare, and what you revive can be shipped this turn.';
};

const negotiate: Reason = ({ table, me, ally }, { action, to }) => {
  const [verb, named = to] = String(action).split(':');
  const together = (partner: FactionId): string =>
    `With ${the(partner)} you hold ${counted(strongholdsOf(table, [me, partner]).length, 'stronghold')} of the 4 that allies need.`;
  if (verb === 'leave') return 'You look better placed alone, or with another ally.';
  if (verb !== 'done') return together(named as FactionId);
  return ally ? together(ally) : 'No ally that you can still ask looks worth needing a fourth stronghold.';
};

export const turn: Reasons = {
  'storm.dial': dial,
  'revival.revive': revive,
  'nexus.negotiate': negotiate,
  'bene-gesserit.prediction': () => 'It is a guess: nothing is known yet, and nobody else learns it.',
  'fremen.placement': () => 'This holds Sietch Tabr, and leaves the rest on rock within reach of other strongholds.',
  'guild.timing': byAction({ wait: 'The later you go, the fewer rivals can answer your move.' }),
};
