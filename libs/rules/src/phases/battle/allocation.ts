import type { FactionId, ForceKind, PrivateState, Stack } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { certain, type Table } from '../../kernel/game';
import { gather, groupBy } from '../../kernel/lists';
import { modify } from '../../kernel/plugins';
import { merged, sizeOf, stackOf } from '../../table/stacks';
import { battleOf, dialedMember, escortOf, forcesToDial, opponentOf, revealedPlan, sideWith } from './sides';

/** What one dialed force adds. `supported` is null where spice can do nothing for it. */
export interface Worth {
  alone: number;
  supported: number | null;
}

/** A set of a side's forces that makes up a dial (ADV-11). */
export interface Allocation {
  forces: Stack;
  dial: number;
  support: number;
}

export function worthOf(table: Table, faction: FactionId, kind: ForceKind, opponent: FactionId): Worth {
  return modify(table, 'worth', { alone: 1, supported: null }, { faction, kind, opponent });
}

/** The forces that a side knows it has in the current battle. */
export function forcesToPlanWith(table: Table, own: PrivateState): Stack {
  const { normal, elite } = merged(forcesToDial(table, own.faction));
  return modify(table, 'forcesToPlanWith', { normal, elite }, { own });
}

/** Every allocation of a side's forces in the current battle that needs no more than some spice. */
export function allocationsOf(
  table: Table,
  side: FactionId,
  spice: number,
  present: Stack = merged(forcesToDial(table, side)),
): Allocation[] {
  const battle = battleOf(table);
  const [faction, opponent] = [dialedMember(battle, side), dialedMember(battle, opponentOf(battle, side))];
  const promoted = Math.min(present.normal, modify(table, 'promoted', 0, { faction }));
  const ranks = stackOf(present.normal - promoted, present.elite + promoted);
  const asPieces = (normal: number, elite: number): Stack =>
    stackOf(normal + Math.min(elite, promoted), Math.max(0, elite - promoted));
  const sharesOf = (kind: ForceKind): { count: number; dial: number; support: number }[] => {
    const { alone, supported } = worthOf(table, faction, kind, opponent);
    const shares = [];
    for (let count = 0; count <= ranks[kind]; count++) {
      for (let support = 0; support <= (supported === null ? 0 : Math.min(count, spice)); support++) {
        shares.push({ count, support, dial: (count - support) * alone + support * (supported ?? 0) });
      }
    }
    return shares;
  };
  const elites = sharesOf('elite');
  return gather(sharesOf('normal'), (normal) =>
    elites
      .filter((elite) => normal.support + elite.support <= spice)
      .map((elite) => ({
        forces: asPieces(normal.count, elite.count),
        dial: normal.dial + elite.dial,
        support: normal.support + elite.support,
      })),
  );
}

/** The sets of forces that a side's dial has been narrowed to. Its worth and its forces may change afterwards. */
export const fixedDial = effect<Stack[]>('battle.fixedDial', 'battle');

/** ADV-13: the different sets of a faction's own forces that go into its side's revealed dial, the smallest first. */
export function dialedStacks(table: Table, faction: FactionId): Stack[] {
  const fixed = fixedDial.values(table, faction).at(-1);
  if (fixed) return fixed;
  const battle = battleOf(table);
  const side = certain(sideWith(battle, faction), `side of ${faction}`);
  if (faction !== dialedMember(battle, side)) return [stackOf(escortOf(battle, side))];
  const { dial, support } = revealedPlan(battle, side);
  const stacks = allocationsOf(table, side, support)
    .filter((allocation) => allocation.dial === dial && allocation.support === support)
    .map(({ forces }) => forces)
    .sort((a, b) => sizeOf(a) - sizeOf(b));
  return [...groupBy(stacks, (stack) => Object.values(stack).join()).values()].map(([stack]) => stack);
}
