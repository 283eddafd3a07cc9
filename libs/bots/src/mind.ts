import { LAST_TURN } from '@sietch/catalog';
import type { FactionId, Memory, Plan, PrivateState, Step } from '@sietch/contracts';
import { allyOf, certain, type Arms, type Outlook, type Table } from '@sietch/rules';
import type { Judge } from './judge';
import type { Rng } from './rng';
import { holdingOut, type Style } from './style';

/** Chooses a battle plan, with any arms that are already settled. Prescience and promises are answered from it too. */
export type BattlePlanner = (mind: Mind, settled?: Arms) => Plan;

/** What a level brings to every policy. */
export interface Nature {
  style: Style;
  planBattle: BattlePlanner;
  judge: Judge;
}

/** All that a policy has to go on. It lasts for one decision: what a bot remembers comes with its view. */
export interface Mind extends Nature {
  table: Table;
  own: PrivateState;
  me: FactionId;
  ally: FactionId | null;
  /** The kind of the required prompt. */
  asked: string;
  steps: readonly Step[];
  memory: Memory;
  rng: Rng;
}

/** What one seat sees, for what needs no more of a `Mind`. */
export type Sight = Pick<Mind, 'table' | 'own'>;

const NO_MEMORY: Memory = { hands: {}, exposed: [], discards: [], factions: {} };

export function mindOf(outlook: Outlook, asked: string, { style: usual, planBattle, judge }: Nature, rng: Rng): Mind {
  const { public: table, private: own, steps, memory = NO_MEMORY } = outlook;
  const style = usual.faith > 0 && own.faction === 'guild' ? holdingOut(usual) : usual;
  return {
    table,
    own,
    me: own.faction,
    ally: allyOf(table, own.faction),
    asked,
    steps,
    memory,
    style,
    planBattle,
    judge,
    rng,
  };
}

/** One argument of the step that asks. Its type is declared by the rules, with that step. */
export function argumentOf<Value>({ steps, asked }: Mind, name: string): Value {
  const args = steps.at(-1)?.args as Record<string, Value> | undefined;
  return certain(args?.[name], `${name} for ${asked}`);
}

/** The first half of an answer in two parts, which the rules keep behind the seat's shield. */
export function draftOf<Draft>({ own }: Mind, name: string): Draft {
  return certain(own.declared[name] as Draft | undefined, `draft called ${name}`);
}

export const isFriend = ({ me, ally }: Mind, faction: FactionId): boolean => faction === me || faction === ally;
export const enemiesOf = (mind: Mind): FactionId[] => mind.table.order.filter((faction) => !isFriend(mind, faction));
export const isAdvanced = ({ table }: Sight): boolean => table.rules.mode === 'advanced';
export const isLastTurn = ({ table }: Sight): boolean => table.turn >= LAST_TURN;

/** A value as this level sees it. */
export function roughly({ style, rng }: Mind, value: number): number {
  return style.looseness === 0 ? value : value * (1 + style.looseness * (2 * rng.fraction() - 1));
}

/** The least stake for which this level plays a card that is fairly worth `fair`. */
export const threshold = ({ style }: Mind, fair: number): number => Math.max(1, Math.round(fair * style.patience));
