import type { FactionId, Step } from '@sietch/contracts';
import { isAnyTime } from './any-time';
import { number, preselect, prompt } from '../kernel/forms';
import { allyOf, behindShield, certain, standing, type Game, type Table } from '../kernel/game';
import { sum } from '../kernel/lists';
import { log } from '../kernel/log';
import { modify, moment } from '../kernel/plugins';
import type { Action } from '../kernel/prompts';
import { setAllowance } from './spice';
import { the, The } from './words';

/** NEXUS-6. It does not ask whether either has an ally now. */
export function mayAlly(table: Table, one: FactionId, other: FactionId): boolean {
  return table.order.length > 2 && modify(table, 'mayAlly', true, { pair: [one, other] });
}

/** The one way of allying two factions that have no ally. The step that it returns must be scheduled. */
export function formAlliance(game: Game, one: FactionId, other: FactionId, rule: string): Step {
  standing(game.public, one).ally = other;
  standing(game.public, other).ally = one;
  log(game, 'alliance.formed', rule, `${The(one)} and ${the(other)} formed an alliance.`, {
    faction: one,
    data: { ally: other },
  });
  return moment('alliance.formed', { pair: [one, other] });
}

/** `verb` goes between the leaver and "the alliance". The step that it returns must be scheduled. */
export function breakAlliance(game: Game, leaver: FactionId, rule: string, verb = 'left'): Step {
  const ally = certain(allyOf(game.public, leaver), 'alliance to break');
  for (const faction of [leaver, ally]) setAllowance(game, faction, 0);
  for (const faction of [leaver, ally]) standing(game.public, faction).ally = null;
  log(game, 'alliance.broken', rule, `${The(leaver)} ${verb} the alliance with ${the(ally)}.`, {
    faction: leaver,
    data: { ally },
  });
  return moment('alliance.broken', { pair: [leaver, ally] });
}

/** ALLY-2. The part that backs the ally's bid or shipment cannot be taken back (ORDER-5). */
export const changeAllowance: Action = {
  kind: 'alliance.allowance',
  available: (game, faction) =>
    allyOf(game.public, faction) !== null && behindShield(game, faction).spice > 0 && isAnyTime(game.public),
  ask: (game, faction) => {
    const { spice, reserved, allowance } = behindShield(game, faction);
    const committed = sum(Object.values(reserved).map((reservation) => (reservation.forAlly ? reservation.spice : 0)));
    const field = number('amount', 'Spice that your ally may spend on bids and shipments', committed, spice);
    return prompt("Set your ally's allowance", [preselect(field, allowance.given)], ({ amount }) =>
      setAllowance(game, faction, amount),
    );
  },
};
