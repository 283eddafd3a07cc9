import { findFrame, type FactionId } from '@sietch/contracts';
import { allyOf, certain, othersThan, strongholdsNeededBy, strongholdsOf } from '@sietch/rules';
import { bestOf } from '../best';
import { allied, seatIn } from '../forecast/changes';
import { shareIn, sharesIn } from '../forecast/foresight';
import { positionSeenBy } from '../forecast/position';
import type { Mind } from '../mind';
import { isWorthAllying } from '../phases/alliances';
import type { Chapter } from '../playbook';
import { remembering } from '../remembering';
import { fieldOf, idsOf, lineOf, type Form, type Wish } from '../wish';

/** How much better its prospects must be elsewhere for it to break its word. */
const LOYALTY = 1.3;

/** BG-3: beside the faction that it has predicted, it can time the win, and then has it alone. */
const FORETOLD = 1.3;

/** The bot's expected share of the win with each partner, or with null alone, if those who are still free then pair off. */
function prospects(mind: Mind): (partner: FactionId | null) => number {
  const { table, me, own } = mind;
  const position = positionSeenBy(mind);
  const { now, later } = sharesIn(position);
  const strongestFirst = position.seats
    .map(({ faction }, place) => ({ faction, share: (now[place] ?? 0) + (later[place] ?? 0) }))
    .sort((a, b) => b.share - a.share)
    .map(({ faction }) => faction);
  const foretold = own.prediction && own.prediction.turn >= table.turn ? own.prediction.faction : undefined;
  return remembering((partner) => {
    const chosen = allied(position, me, partner);
    const free = strongestFirst.filter((faction) => faction !== me && !seatIn(chosen, faction).ally);
    const paired = free.reduce((so, faction, at) => (at % 2 ? allied(so, faction, free[at - 1] ?? null) : so), chosen);
    return shareIn(paired, mind) * (partner === foretold ? FORETOLD : 1);
  });
}

/** WIN-3: it has the three strongholds that would win alone, and its ally brings no fourth. */
function isHeldBack({ table, me }: Mind, ally: FactionId): boolean {
  const heldBy = (side: FactionId[]): number => strongholdsOf(table, side).length;
  return heldBy([me]) >= strongholdsNeededBy(table, 1) && heldBy([me, ally]) < strongholdsNeededBy(table, 2);
}

function negotiate(mind: Mind, form: Form): Wish {
  const { table, me, ally } = mind;
  const { offers } = certain(findFrame(table, 'nexus'), 'Nexus');
  const worth = prospects(mind);
  if (ally) {
    if (isHeldBack(mind, ally)) return { action: 'leave' };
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
  const best = bestOf([null, ...[...suitors, ...askable].filter((other) => !isHeldBack(mind, other))], worth);
  if (!best) return { action: suitors.length > 0 ? `refuse:${suitors[0]}` : 'done' };
  // A suitor may wait while a better partner is asked.
  return suitors.includes(best) ? { action: `accept:${best}` } : { action: 'offer', to: best };
}

export const calculatedAlliances: Chapter = { prompts: { 'nexus.negotiate': negotiate } };
