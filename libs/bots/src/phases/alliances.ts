import { LAST_TURN } from '@sietch/catalog';
import { findFrame, type FactionId, type FrameOf } from '@sietch/contracts';
import {
  allyOf,
  certain,
  occupies,
  sizeOf,
  standing,
  strongholdsNeededBy,
  strongholdsOf,
  territoriesOf,
} from '@sietch/rules';
import { bestOf, clamp } from '../best';
import { heirOf } from '../judgement/race';
import { leaderStrengths } from '../judgement/strength';
import { enemiesOf, isAdvanced, roughly, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { fieldOf, idsOf, lineOf, type Form, type Wish } from '../wish';

/** What each faction's alliance powers and usual wealth bring to a partner, where a stronghold is 3. */
const DOWRY: Record<FactionId, number> = {
  atreides: 1.5,
  'bene-gesserit': 1.5,
  choam: 2,
  emperor: 3,
  fremen: 1.5,
  guild: 2.5,
  harkonnen: 1.5,
  ixians: 1.5,
  tleilaxu: 2,
  ecaz: 2,
  moritani: 1,
  richese: 1.5,
};

/** How much better another partner must be for a bot to leave the one it has. */
const LOYALTY = 5;

/** Until this turn it can wait to see who else allies. */
const EARLY = 5;

/** How much a faction brings to an alliance. */
function appeal(mind: Mind, faction: FactionId): number {
  const { table } = mind;
  const { tanks, handSize } = standing(table, faction);
  // The ally shares the last turn's win.
  const ending = faction === heirOf(table) ? 6 * (table.turn / LAST_TURN) ** 2 : 0;
  const army = 0.2 * (20 - sizeOf(tanks)) + 0.3 * Math.min(4, handSize) + 0.3 * leaderStrengths(mind, faction).length;
  const dowry = DOWRY[faction] - (faction === 'bene-gesserit' ? mind.style.suspicion : 0);
  return 3 * strongholdsOf(table, [faction]).length + army + dowry + ending;
}

/** What a faction asks of a partner, as a share of what it brings itself: more, the less it needs one. */
function demandOf(mind: Mind, faction: FactionId, partner: FactionId): number {
  const { table, style } = mind;
  const facesAlliance = table.order.some((other) => other !== faction && other !== partner && allyOf(table, other));
  const usual = style.pride * (facesAlliance ? 0.75 : 1);
  if (strongholdsOf(table, [faction, partner]).length >= strongholdsNeededBy(table, 2)) return usual;
  if (faction === heirOf(table)) return usual * style.aloofness ** 3;
  // An offer outside a Nexus will not come again.
  const canWait = table.phase === 'spice-blow' && !facesAlliance && table.turn <= EARLY;
  return canWait ? usual * style.aloofness : usual;
}

/** An ally raises the strongholds needed from three to four, so it has to bring its share. */
export function isWorthAllying(mind: Mind, faction: FactionId, partner: FactionId, bonus = 0): boolean {
  return appeal(mind, partner) + bonus >= appeal(mind, faction) * demandOf(mind, faction, partner);
}

/** ALLY-6: one of the two has to give up each territory that they share. ECAZ-4 makes it a gain instead. */
function appealToBot(mind: Mind, partner: FactionId): number {
  const { table, me } = mind;
  const overlap = territoriesOf(table, me).filter(
    (id) => occupies(table, me, id) && occupies(table, partner, id) && id !== 'polar-sink',
  );
  return appeal(mind, partner) + overlap.length * (me === 'ecaz' || partner === 'ecaz' ? 1 : -1);
}

/** It leaves to win alone, to be rid of a burden, or for a partner that is free and likely to accept. */
function isBetterOff(mind: Mind, ally: FactionId, offers: FrameOf<'nexus'>['offers']): boolean {
  const { table, me } = mind;
  const [mine, together] = [strongholdsOf(table, [me]).length, strongholdsOf(table, [me, ally]).length];
  if (mine === together && mine >= 2 && !isWorthAllying(mind, me, ally)) return true;
  // Together they are one stronghold from winning.
  if (together >= 3) return false;
  if (appeal(mind, ally) < mind.style.scorn * appeal(mind, me) && !isWorthAllying(mind, me, ally)) return true;
  const isFree = (other: FactionId): boolean =>
    !allyOf(table, other) && !offers.some(({ from, to }) => from === other || to === other);
  return enemiesOf(mind).some(
    (other) => isFree(other) && appeal(mind, other) > appeal(mind, ally) + LOYALTY && isWorthAllying(mind, other, me),
  );
}

/** For an alliance that is offered outside a Nexus, and would replace any that the bot has. */
export function wouldAllyWith(mind: Mind, partner: FactionId, bonus = 0): boolean {
  const { table, me, ally } = mind;
  if (!ally) return isWorthAllying(mind, me, partner, bonus);
  const isNearWin = strongholdsOf(table, [me, ally]).length >= 3;
  return !isNearWin && appealToBot(mind, partner) + bonus > appeal(mind, ally) + LOYALTY;
}

/** Whether a Nexus would do the bot more good than its rivals. */
export function wantsNexus(mind: Mind): boolean {
  const { table, me, ally } = mind;
  if (ally) return isBetterOff(mind, ally, []);
  // One stronghold from winning alone, it would rather that nobody combined against it.
  if (strongholdsOf(table, [me]).length >= 2) return false;
  return enemiesOf(mind).some(
    (other) => !allyOf(table, other) && isWorthAllying(mind, me, other) && isWorthAllying(mind, other, me),
  );
}

function negotiate(mind: Mind, form: Form): Wish {
  const { table, me, ally } = mind;
  const { offers } = certain(findFrame(table, 'nexus'), 'Nexus');
  if (ally) return { action: isBetterOff(mind, ally, offers) ? 'leave' : 'done' };
  const bestAmong = (factions: FactionId[]): FactionId | undefined =>
    bestOf(
      factions.filter((other) => isWorthAllying(mind, me, other)),
      (other) => roughly(mind, appealToBot(mind, other)),
    );

  const suitors = offers.filter(({ to }) => to === me).map(({ from }) => from);
  const suitor = bestAmong(suitors);
  if (suitor) return { action: `accept:${suitor}` };
  if (suitors.length > 0) return { action: `refuse:${suitors[0]}` };
  const to = bestAmong(idsOf<FactionId>(fieldOf(lineOf(form, 'offer')?.fields, 'to', 'choice')));
  return to ? { action: 'offer', to } : { action: 'done' };
}

/** The spice that a bot keeps for its own turn and battles. */
export function ownNeeds(mind: Mind): number {
  const forBattles = isAdvanced(mind) && mind.me !== 'fremen' ? 4 : 0;
  return forBattles + (mind.me === 'fremen' ? 2 : mind.asked === 'move.group' ? 3 : 8);
}

/** ALLY-2. It follows from spice alone, as the moment that it takes must not depend on the cards in hand. */
function setAllowance(mind: Mind, form: Form): Wish | null {
  const field = fieldOf(form, 'amount', 'number');
  if (!field || !['bidding.bid', 'revival.revive', 'move.group', 'guild.timing'].includes(mind.asked)) return null;
  const amount = clamp(mind.own.spice - ownNeeds(mind), field.min, field.max);
  return Math.abs(amount - mind.own.allowance.given) >= 3 ? { amount } : null;
}

export const alliances: Chapter = {
  prompts: { 'nexus.negotiate': negotiate },
  actions: {
    'alliance.allowance': setAllowance,
    // An offer is made only to a wanted partner, and accepting another closes it.
    'nexus.withdraw': () => null,
    // DEAL-4: a bribe buys only a promise, which a bot can neither ask for nor read.
    bribe: () => null,
  },
};
