import type { FactionId } from '@sietch/contracts';
import { isAnyTime } from './any-time';
import { number, preselect, prompt } from '../kernel/forms';
import { allyOf, behindShield, certain, standing, type Game } from '../kernel/game';
import { sum } from '../kernel/lists';
import { log } from '../kernel/log';
import type { Action } from '../kernel/prompts';
import { setAllowance } from './spice';
import { the, The } from './words';

export function formAlliance(game: Game, one: FactionId, other: FactionId, rule: string): void {
  standing(game.public, one).ally = other;
  standing(game.public, other).ally = one;
  log(game, 'alliance.formed', rule, `${The(one)} and ${the(other)} formed an alliance.`, {
    faction: one,
    data: { ally: other },
  });
}

/** `verb` goes between the leaver and "the alliance". */
export function breakAlliance(game: Game, leaver: FactionId, rule: string, verb = 'left'): void {
  const ally = certain(allyOf(game.public, leaver), 'alliance to break');
  for (const faction of [leaver, ally]) setAllowance(game, faction, 0);
  for (const faction of [leaver, ally]) standing(game.public, faction).ally = null;
  log(game, 'alliance.broken', rule, `${The(leaver)} ${verb} the alliance with ${the(ally)}.`, {
    faction: leaver,
    data: { ally },
  });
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
