import { Refusal, type FactionId, type OrderChanges, type Trigger } from '@sietch/contracts';
import { behindShield, type Game, type Table } from './game';
import { removeKey } from './lists';
import { declared } from './plugins';

/** Keyed by the list of windows, which all games with the same plugins share. */
const TRIGGERS = new WeakMap<object, Partial<Record<FactionId, Trigger[]>>>();

/** The windows in which a faction could ever do something. */
export function triggersOf(table: Table, faction: FactionId): Trigger[] {
  const windows = declared(table, 'windows');
  const known = TRIGGERS.get(windows) ?? {};
  TRIGGERS.set(windows, known);
  return (known[faction] ??= listTriggers(table, faction));
}

function listTriggers(table: Table, faction: FactionId): Trigger[] {
  return declared(table, 'windows').flatMap((kind) => {
    const { stake: windowStake, ...trigger } = kind;
    const plays = declared(table, 'reactions')
      .filter(({ fits }) => fits(kind, faction))
      .map(({ label, cards, stake }) => {
        const measure = stake?.label ?? windowStake;
        return { label, cards: [...cards(table, faction)], ...(measure && { stake: measure }) };
      });
    return plays.length > 0 ? [{ ...trigger, plays }] : [];
  });
}

/** An order may be given whatever the seat holds, but must make sense for its trigger. */
export function checkOrders(table: Table, faction: FactionId, changes: OrderChanges): void {
  const triggers = triggersOf(table, faction);
  for (const [id, order] of Object.entries(changes)) {
    const refuse = (why: string): never => {
      throw new Refusal('bad-request', why, `orders.${id}`);
    };
    const { plays } = triggers.find((trigger) => trigger.id === id) ?? refuse(`You have no trigger called "${id}".`);
    if (order?.do !== 'play') continue;
    const named = plays.filter(({ cards }) => !order.card || cards.includes(order.card));
    if (named.length === 0) refuse(`The card "${order.card}" cannot be played at "${id}".`);
    if (order.atLeast && !named.some(({ stake }) => stake)) refuse(`"${id}" has no stake for "atLeast" to test.`);
  }
}

export function changeOrders(game: Game, faction: FactionId, changes: OrderChanges): void {
  const { orders } = behindShield(game, faction);
  for (const [id, order] of Object.entries(changes)) {
    if (order) orders[id] = { ...order };
    else removeKey(orders, id);
  }
}

/** Orders a seat to pass wherever a person would by default be asked briefly. */
export function passInWindows(game: Game, faction: FactionId): void {
  const { orders } = behindShield(game, faction);
  for (const trigger of triggersOf(game.public, faction)) {
    if (trigger.default === 'brief' || trigger.default === 'aimed') orders[trigger.id] = { do: 'pass' };
  }
}
