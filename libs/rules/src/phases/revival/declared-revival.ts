import { leader as disc } from '@sietch/catalog';
import type { FactionId, FrameOf, Step } from '@sietch/contracts';
import { frameOf, leaveFrame, within } from '../../kernel/frames';
import { certain, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { hasTriggers, modify, moment } from '../../kernel/plugins';
import { release, reserve } from '../../kernel/reservations';
import { listed, step, type Steps } from '../../kernel/steps';
import { isFreelance, leaderState, setLeader } from '../../table/leaders';
import { makePayment } from '../../table/payments';
import { revivableForces, reviveForces, reviveLeader } from '../../table/revive';
import type { Purse } from '../../table/spice';
import { merged, sizeOf, stackOf, TANKS } from '../../table/stacks';
import { forcesInWords, leaderName, the, The } from '../../table/words';
import { forgone, revivalTerms } from './terms';

const PURPOSE = 'revival';

export type Revival = FrameOf<'declared-revival'>;

export const declaredRevival = (table: Table): Revival => frameOf(table, 'declared-revival');

export function revivalInWords({ faction, forces, leader }: Revival): string {
  return leader ? leaderName(leader) : forcesInWords(faction, forces);
}

/** For a reaction to call: nothing is paid or revived, and the faction is back at its menu. */
export const withdrawRevival = (): Step => leaveFrame('declared-revival');

function termsInWords({ faction, payer, price }: Revival, recipient: Purse): string {
  if (price === 0) return 'for free';
  const parties = `${payer === faction ? '' : ` by ${the(payer)}`}${recipient === 'bank' ? '' : ` to ${the(recipient)}`}`;
  return `for ${price === null ? 'an agreed price' : `${price} spice`}${parties && `, paid${parties}`}`;
}

/** An any-time action may have emptied the tanks, or filled the ranks, while the table was reacting. */
function isStillPossible(game: Game, { faction, forces, leader, extra }: Revival): boolean {
  if (leader) return !leaderState(game, leader).alive && (extra || revivalTerms(game.public, faction).leaders > 0);
  const tanks = merged(revivableForces(game.public, faction));
  return forces.normal <= tanks.normal && forces.elite <= tanks.elite;
}

const settle = step('revival.settle', (game) => {
  const table = game.public;
  const revival = declaredRevival(table);
  if (!isStillPossible(game, revival)) return [];
  const { faction, payer, forces, leader, rule, extra, free } = revival;
  const { spice } = certain(release(game, payer, PURPOSE), 'price of the revival');
  const recipient = modify(table, 'recipient', 'bank', { purpose: 'revival', buyer: faction, payer });
  const payment = makePayment(game, payer, recipient, spice);
  const { price: amount } = revival;
  const terms = { words: termsInWords(revival, recipient), ...(amount && { payment: { payer, recipient, amount } }) };
  const used = frameOf(table, 'revival');
  if (leader) {
    // REVIVE-2 counts a faction's own leaders, and VIDAL-8 a freelance.
    if (!extra && (disc(leader).faction === faction || isFreelance(leader))) used.leaders.push(faction);
    return [payment, reviveLeader(game, faction, leader, rule, terms), moment('revival.made')];
  }
  const unused = extra ? 0 : Math.min(revivalTerms(table, faction).free, sizeOf(forces)) - revival.free;
  if (unused > 0) forgone.add(table, faction, unused);
  if (!extra) used.forces[faction] = (used.forces[faction] ?? 0) + sizeOf(forces);
  const bought = payer === faction && spice > 0 ? sizeOf(forces) - free : 0;
  const sequel = reviveForces(game, faction, { [TANKS]: forces }, rule, terms, { free, bought });
  return [payment, moment('revival.made'), ...sequel];
});

/** A price that is still committed belongs to a revival that did not happen. */
const lapse = step<{ payer: FactionId; otherwise: Step[] }>('revival.lapse', (game, { payer, otherwise }) =>
  release(game, payer, PURPOSE) ? otherwise : [],
);

type Declaration = Pick<Revival, 'faction' | 'rule'> &
  Partial<Pick<Revival, 'payer' | 'forces' | 'free' | 'leader' | 'extra'>> & { price: number; secret?: true };

/** Commits the price, and returns the steps in which the table reacts and the revival is made, or else `otherwise`. */
export function declareRevival(game: Game, declaration: Declaration, otherwise: Steps = []): Step[] {
  const { faction, rule, price, secret } = declaration;
  const { payer = faction, forces = stackOf(), free = 0, leader = null, extra = false } = declaration;
  reserve(game, payer, PURPOSE, { spice: price });
  // Where nothing can come between, the revival itself is the announcement.
  if (leader && hasTriggers(game.public, 'revival.declared')) {
    // Naming a leader shows the table that it is dead.
    setLeader(game, leader, {});
    const text = `${The(faction)} declared the revival of ${leaderName(leader)}.`;
    log(game, 'revival.named', rule, text, { faction, data: { leader } });
  }
  const terms = { rule, payer, free, extra, price: secret ? null : price };
  return [
    within({ kind: 'declared-revival', faction, forces, leader, ...terms }, [moment('revival.declared'), settle()]),
    lapse({ payer, otherwise: listed(otherwise) }),
  ];
}
