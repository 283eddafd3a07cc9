import type { Step } from '@sietch/contracts';
import type { Menus, Moments, Queries } from '../hooks';
import type { Offer } from './forms';
import { missing, type Game, type Table } from './game';
import { gather } from './lists';
import type { Action } from './prompts';
import { step, type Next } from './steps';
import type { Reaction, WindowKind } from './windows';

type Query = keyof Queries;
type Moment = keyof Moments;

type Modifier<Q extends Query> = (
  value: Queries[Q]['value'],
  table: Table,
  context: Queries[Q]['context'],
) => Queries[Q]['value'];

/** Steps that a plugin adds at a named moment. It runs when its turn comes, so it sees what earlier ones did. */
export interface MomentTrigger {
  id: string;
  moment: Moment;
  run: (game: Game, context: never) => Next;
}

interface Declarations {
  windows: WindowKind;
  reactions: Reaction;
  actions: Action;
}

/** All that a faction, card or module adds to the turn. */
export type Plugin = { [List in keyof Declarations]?: Declarations[List][] } & {
  /** Must not change during a game. */
  inPlay: (table: Table) => boolean;
  /** Puts out its pieces when the game is laid out, before anything is played. */
  layOut?: (game: Game) => void;
  modifiers?: { [Q in Query]?: Modifier<Q> };
  triggers?: MomentTrigger[];
  offers?: { [M in keyof Menus]?: (game: Game, context: Menus[M]) => (Offer | false)[] };
};

export type TriggerOrder = Partial<Record<Moment, readonly string[]>>;

let installed: readonly Plugin[] = [];
let triggerOrder: TriggerOrder = {};
const TRIGGERS = new Map<string, MomentTrigger>();

/** Modifiers apply in the order of `plugins`. A moment with several triggers must have its order declared. */
export function install(plugins: readonly Plugin[], order: TriggerOrder): void {
  installed = plugins;
  triggerOrder = order;
  const triggers = plugins.flatMap((plugin) => plugin.triggers ?? []);
  for (const trigger of triggers) {
    const shared = triggers.some((other) => other !== trigger && other.moment === trigger.moment);
    if (shared && !order[trigger.moment]?.includes(trigger.id)) {
      throw new Error(`${trigger.id} has no place in the order of ${trigger.moment}.`);
    }
    if (TRIGGERS.has(trigger.id)) throw new Error(`Two triggers are called ${trigger.id}.`);
    TRIGGERS.set(trigger.id, trigger);
  }
  for (const [name, ids] of Object.entries(order)) {
    const stray = ids.find((id) => TRIGGERS.get(id)?.moment !== name);
    if (stray) throw new Error(`${stray} is in the order of ${name}, but is no trigger of it.`);
  }
}

/** The plugins of one kind of game, indexed for the hot path. */
interface InPlay {
  offers: NonNullable<Plugin['offers']>[];
  lists: { [List in keyof Declarations]: Declarations[List][] };
  modifiers: Map<string, unknown[]>;
  triggers: Map<Moment, string[]>;
}

/** Factions and modules combine in millions of ways, so a server cannot keep the index of each that it has met. */
const MOST_SELECTIONS = 1000;
const BY_SELECTION = new Map<string, InPlay>();
const BY_TABLE = new WeakMap<Table, InPlay>();

function index(plugins: Plugin[]): InPlay {
  const modifiers: InPlay['modifiers'] = new Map();
  for (const [query, modifier] of plugins.flatMap((plugin) => Object.entries(plugin.modifiers ?? {}))) {
    modifiers.set(query, [...(modifiers.get(query) ?? []), modifier]);
  }
  const triggers: InPlay['triggers'] = new Map();
  for (const { id, moment: name } of plugins.flatMap((plugin) => plugin.triggers ?? [])) {
    const order = triggerOrder[name] ?? [];
    triggers.set(
      name,
      [...(triggers.get(name) ?? []), id].sort((a, b) => order.indexOf(a) - order.indexOf(b)),
    );
  }
  const lists = {
    windows: plugins.flatMap((plugin) => plugin.windows ?? []),
    reactions: plugins.flatMap((plugin) => plugin.reactions ?? []),
    actions: plugins.flatMap((plugin) => plugin.actions ?? []),
  };
  return { offers: plugins.flatMap((plugin) => plugin.offers ?? []), lists, modifiers, triggers };
}

/** One command asks about the same table thousands of times. */
let latest: { table: Table; plugins: InPlay } | undefined;

function inPlay(table: Table): InPlay {
  if (latest?.table !== table) latest = { table, plugins: selectionFor(table) };
  return latest.plugins;
}

function selectionFor(table: Table): InPlay {
  const known = BY_TABLE.get(table);
  if (known) return known;
  let key = '';
  for (const plugin of installed) key += plugin.inPlay(table) ? 1 : 0;
  let found = BY_SELECTION.get(key);
  if (!found) {
    if (BY_SELECTION.size >= MOST_SELECTIONS) BY_SELECTION.clear();
    BY_SELECTION.set(key, (found = index(installed.filter((_plugin, place) => key[place] === '1'))));
  }
  BY_TABLE.set(table, found);
  return found;
}

export function layOutPlugins(game: Game): void {
  for (const plugin of installed) if (plugin.inPlay(game.public)) plugin.layOut?.(game);
}

export function declared<List extends keyof Declarations>(table: Table, list: List): readonly Declarations[List][] {
  return inPlay(table).lists[list];
}

/** The general rule's answer to a query, as the plugins in play change it. */
export function modify<Q extends Query>(
  table: Table,
  query: Q,
  value: Queries[Q]['value'],
  context: Queries[Q]['context'],
): Queries[Q]['value'] {
  const modifiers = inPlay(table).modifiers.get(query) as Modifier<Q>[] | undefined;
  if (!modifiers) return value;
  let current = value;
  for (const modifier of modifiers) current = modifier(current, table, context);
  return current;
}

/** The lines that plugins add to one of the turn's menus. */
export function extraOffers<M extends keyof Menus>(game: Game, name: M, context: Menus[M]): (Offer | false)[] {
  return gather(inPlay(game.public).offers, (offers) => offers[name]?.(game, context) ?? []);
}

export function on<M extends Moment>(
  name: M,
  id: string,
  run: (game: Game, context: Readonly<Moments[M]>) => Next,
): MomentTrigger {
  return { id, moment: name, run };
}

const runTrigger = step<{ id: string; context: unknown }>('trigger', (game, { id, context }) =>
  (TRIGGERS.get(id) ?? missing(`trigger called ${id}`)).run(game, context as never),
);

const reach = step<{ name: Moment; context: unknown }>('moment', (game, { name, context }) =>
  inPlay(game.public)
    .triggers.get(name)
    ?.map((id) => runTrigger({ id, context })),
);

/** Whether any plugin in play could add steps at a moment. */
export function hasTriggers(table: Table, name: Moment): boolean {
  return inPlay(table).triggers.has(name);
}

/** The step at which a moment's triggers run. */
export function moment<M extends Moment>(name: M, ...[context]: Moments[M] extends null ? [] : [Moments[M]]): Step {
  return reach({ name, context: context ?? null });
}
