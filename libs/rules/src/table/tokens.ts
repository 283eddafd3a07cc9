import type { FactionId, Group, LocationId, PrivateState, Stack } from '@sietch/contracts';
import { standing, type Table } from '../kernel/game';
import { stackOf, without } from './stacks';

/** A face-down token by itself. Its value is behind its owner's shield, and nowhere else. */
export const TOKEN: Stack = { normal: 0, elite: 0, token: 1 };

export function tokenPlace(table: Table, faction: FactionId): LocationId | undefined {
  const { forces, abroad } = standing(table, faction);
  return Object.entries({ ...forces, ...abroad }).find(([, { token }]) => token)?.[0];
}

/** The forces that a seat's token would bring if it were revealed now. */
export function behindToken(table: Table, { faction, token = 0 }: PrivateState, spared = 0): Stack {
  return stackOf(Math.min(token, standing(table, faction).reserves.normal - spared));
}

export function withoutToken(group: Group): Group {
  return without(group, Object.fromEntries(Object.keys(group).map((place) => [place, TOKEN])));
}
