import type { FactionId, Stack } from '@sietch/contracts';
import { choice, prompt } from '../../kernel/forms';
import { certain, type Table } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { modify } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { countOf, merged, sizeOf, stackOf } from '../../table/stacks';
import { forcesInWords } from '../../table/words';
import { dialedStacks, fixedDial } from './allocation';
import { outcomeOf } from './outcome';
import { battleOf, fightersOf, forcesInBattle, sideDialing, sideWith } from './sides';

/** RICHCARD-13: where several sets of forces make up a side's dial, it is read as the smallest. */
export function undialedCount(table: Table, side: FactionId): number {
  const left = fightersOf(battleOf(table), side).map((member) =>
    Math.max(0, countOf(forcesInBattle(table, member)) - Math.min(...dialedStacks(table, member).map(sizeOf))),
  );
  return sum(left);
}

/** Keeps a side's dial to the forces that can make it up now, whatever then becomes of their worth. */
export function holdDial(table: Table, side: FactionId): void {
  for (const member of fightersOf(battleOf(table), side)) fixedDial.add(table, member, dialedStacks(table, member));
}

/** The sets of forces that a side may name as its dial, once the battle is decided. */
export function possibleDials(table: Table, side: FactionId): Map<string, Stack> {
  const dialed = dialedStacks(table, side);
  const battle = battleOf(table);
  const stacks =
    outcomeOf(battle).winner === sideDialing(battle, side) ? modify(table, 'winnersLosses', dialed, null) : dialed;
  return new Map(stacks.map((stack) => [`${stack.normal}+${stack.elite}`, stack]));
}

interface Naming {
  member: FactionId;
  /** A sentence that says what hangs on the choice. */
  why: string;
}

const chooseDial = questionFor<Naming & { faction: FactionId }>(
  'battle.dialed',
  ({ public: table }, { member, why }) => {
    const stacks = possibleDials(table, member);
    const options = [...stacks].map(([id, stack]) => ({ id, label: forcesInWords(member, stack) }));
    return prompt(`Which forces made up your dial? ${why}`, [choice('dialed', 'Dialed', options)], ({ dialed }) =>
      fixedDial.add(table, member, [certain(stacks.get(dialed), 'such dial')]),
    );
  },
);

/** EMCARD-7, DISC-41: leaves a faction with one set of dialed forces, asking its side's lead which where there are several. */
export const nameDial = step<Naming>('battle.nameDial', ({ public: table }, { member, why }) => {
  const stacks = [...possibleDials(table, member).values()];
  const faction = certain(sideWith(battleOf(table), member), `side of ${member}`);
  return stacks.length > 1 ? [chooseDial({ faction, member, why })] : fixedDial.add(table, member, stacks);
});

/** What is left of a side's forces in the battle beside its smallest dial. */
export function undialedStack(table: Table, side: FactionId): Stack {
  const { normal, elite } = merged(forcesInBattle(table, side));
  const [dialed = stackOf()] = dialedStacks(table, side);
  return stackOf(Math.max(0, normal - dialed.normal), Math.max(0, elite - dialed.elite));
}
