import type { Position } from './position';
import { areFriends, leadOf, powersIn, type Army, type Power } from './powers';

export const flag = (is: unknown): number => (is ? 1 : 0);

/** A lead on the wheel, as rough odds. */
export const oddsOf = (lead: number): number => 0.5 + lead / (2 * (4 + Math.abs(lead)));

/** What every row is read from. */
export interface Scene {
  position: Position;
  powers: Power[];
  /** By the places of the two. */
  leads: number[][];
}

export const leadIn = ({ leads }: Scene, power: Power, foe: Power): number => leads[power.place]?.[foe.place] ?? 0;

/** With all its side's spice, or with its share by the size of its battles. */
export function dialOf(army: Army, shared = false): number {
  const { seat, engaged } = army.power;
  return seat.dial(army, shared && engaged > army.size ? (seat.spice * army.size) / engaged : seat.spice);
}

export function sceneOf(position: Position): Scene {
  const powers = powersIn(position);
  const leads = powers.map((power) => powers.map((foe) => (areFriends(power, foe) ? 0 : leadOf(power, foe))));
  return { position, powers, leads };
}

/** As `concat`, which would box every number when some parts are whole and some are not. */
export function joined(...parts: (readonly number[])[]): number[] {
  const values: number[] = [];
  for (const part of parts) for (let at = 0; at < part.length; at++) values.push(part[at] as number);
  return values;
}
