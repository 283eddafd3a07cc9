import { homeworldAt } from '@sietch/catalog';
import type { CardId, FactionId, LeaderId, LocationId, Stack } from '@sietch/contracts';
import { battleOf, sizeOf, sum } from '@sietch/rules';
import { likelyRanks } from '../battle/joint';
import { stakesOf, type Stakes } from '../battle/stakes';
import { killed, leaderKilled, leaderUsed, paid, seatIn, transferred, withHand } from '../forecast/changes';
import { blend, Foresight } from '../forecast/foresight';
import type { Position } from '../forecast/position';
import { without } from '../judgement/cards';
import { isAdvanced, type Mind } from '../mind';
import { remembering } from '../remembering';

/** How far the forecast is trusted on the ground that is fought for, on the price of what is spent, and on what may be lost. */
const TRUST = { ground: 0.9, prices: 0.6, losses: 0.6 };

/** What an opponent usually dials for each force that it faces, and pays for each that it dials. */
const USUAL = { dial: 0.6, support: 0.7 };

const LEAST_PRICE = 0.05;

/** The positions after a battle in which the opponent plays its best leader and a usual dial. */
function outcomesOf({ mind, position }: Foresight, foe: FactionId, field: readonly LocationId[]): Outcomes {
  const { me } = mind;
  const dialed = Math.min(
    sizeOf(likelyRanks(mind, foe)) - 1,
    Math.round(1 + USUAL.dial * sizeOf(likelyRanks(mind, me))),
  );
  const champion = seatIn(position, foe).leaders.find(({ fresh }) => fresh);
  const support = isAdvanced(mind) && foe !== 'fremen' ? USUAL.support * dialed : 0;
  const fought = paid(leaderUsed(position, foe, champion?.id), foe, -support);
  const routed = killed(fought, foe, field, Infinity);
  return {
    lost: killed(killed(fought, me, field, Infinity), foe, field, dialed),
    wonWith: ({ normal, elite }) =>
      killed(transferred(routed, me, { from: field, to: 'tanks', count: elite, elitesFirst: true }), me, field, normal),
  };
}

interface Outcomes {
  lost: Position;
  wonWith: (dialed: Stack) => Position;
}

/** A battle's stakes, by what each way that it can end does to the bot's chance of winning the game. */
export function foreseenStakes(mind: Mind, foe: FactionId, field: readonly LocationId[]): Stakes {
  const { table, me, own } = mind;
  const usual = stakesOf(mind, foe, field);
  // ECAZ-9, HOME-18: there the losses follow rules that only the survey knows.
  if (battleOf(table).joint || field.some(homeworldAt)) return usual;
  const foresight = new Foresight(mind);
  const { lost, wonWith } = outcomesOf(foresight, foe, field);
  const ranks = likelyRanks(mind, me);
  const defeat = foresight.worthOf(lost);
  const gainBy = (dialed: Stack): number => foresight.worthOf(wonWith(dialed)) - defeat;

  const ends = [lost, wonWith({ normal: Math.floor(sizeOf(ranks) / 2), elite: 0 })];
  const meanWorth = (change: (end: Position) => Position): number =>
    sum(ends.map((end) => foresight.worthOf(change(end)))) / ends.length;
  const unchanged = meanWorth((end) => end);
  const costOf = (change: (end: Position) => Position): number => Math.max(0, unchanged - meanWorth(change));
  const support = Math.max(1, Math.min(own.spice, sizeOf(ranks) - 1));
  const spice = Math.max(LEAST_PRICE, costOf((end) => paid(end, me, -support)) / support);
  const use = remembering((id: LeaderId | null) => costOf((end) => leaderUsed(end, me, id)));
  const loss = remembering((id: LeaderId | null) => Math.max(0, costOf((end) => leaderKilled(end, me, id)) - use(id)));
  const missed = (card: CardId): number => defeat - foresight.worthOf(withHand(lost, me, without(own.hand, card)));
  const { elsewhere } = usual;
  return {
    ...usual,
    win: remembering(
      (dialed) => blend(usual.win(dialed), gainBy(dialed), TRUST.ground),
      ({ normal, elite }) => `${normal}+${elite}`,
    ),
    explosion: blend(usual.explosion, gainBy(ranks), TRUST.ground),
    spice: blend(usual.spice, spice, TRUST.prices),
    death: (arms) => blend(usual.death(arms), loss(arms.leader), TRUST.losses),
    card: (card) => blend(usual.card(card), missed(card), TRUST.losses),
    elsewhere: {
      ...elsewhere,
      // The forecast's price of spice already counts the other battles.
      spice: blend(elsewhere.spice, 0, TRUST.prices),
      leader: (arms) => blend(elsewhere.leader(arms), use(arms.leader), TRUST.prices),
    },
  };
}
