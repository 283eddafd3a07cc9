import type {
  Answer,
  CardId,
  FactionId,
  Field,
  LeaderId,
  LocationId,
  LogEntry,
  Option,
  Order,
  Plan,
  PrivateState,
  Prompt,
  Standing,
  View,
} from '@sietch/contracts';
import { behindShield, standing } from '../kernel/game';
import { promptsFor } from '../kernel/prompts';
import { NONE } from '../phases/battle/plan-form';
import { unitPrice } from '../phases/shipment/ways';
import { apply, setOrders, viewOf } from '../play';
import type { Forces } from './scenario';
import type { TestTable } from './test-table';

function optionsOf(field: Field): Option[] {
  return 'options' in field ? field.options : [];
}

function slotsFor(place: string, forces: Forces): Record<string, number> {
  const [normal, elite] = typeof forces === 'number' ? [forces, 0] : forces;
  return { ...(normal > 0 && { [`${place}/normal`]: normal }), ...(elite > 0 && { [`${place}/elite`]: elite }) };
}

/** A claim's id, then its number and its subject where it has them: `['kind', 2, 'weapon']`. */
export type Clause = readonly [claim: string, ...blanks: (string | number)[]];

function clauseAnswer(name: string, [claim, ...blanks]: Clause): Answer {
  const filled = blanks.map((blank) => [`${name}${typeof blank === 'number' ? 'Count' : 'What'}`, blank]);
  return { [name]: claim, ...Object.fromEntries(filled) };
}

/** In a test, `play` plays whomever the moment is aimed at. */
export function orderCalled(name: Order['do']): Order {
  return name === 'play' ? { do: name, always: true } : { do: name };
}

/** One faction in a test. Each verb sends a real command, and throws its `Refusal` if the rules do. */
export class TestSeat {
  constructor(
    readonly table: TestTable,
    readonly faction: FactionId,
  ) {}

  get private(): PrivateState {
    return behindShield(this.table.game, this.faction);
  }

  get standing(): Standing {
    return standing(this.table.public, this.faction);
  }

  get spice(): number {
    return this.private.spice;
  }

  get hand(): CardId[] {
    return this.private.hand;
  }

  get prompts(): Prompt[] {
    return promptsFor(this.table.game, this.faction);
  }

  /** The kind of its required prompt, if it has one. */
  get asked(): string | undefined {
    return this.prompts.find(({ required }) => required)?.kind;
  }

  get log(): LogEntry[] {
    return this.table.events.filter(({ audience }) => audience?.includes(this.faction) ?? true);
  }

  /** All that reaches it. Two games that differ only in what it may not know must agree on this. */
  get sees(): View & { prompts: Prompt[]; log: LogEntry[] } {
    return { ...viewOf(this.table.game, this.faction), prompts: this.prompts, log: this.log };
  }

  can(kind: string): boolean {
    return this.prompts.some((prompt) => prompt.kind === kind);
  }

  prompt(kind: string): Prompt {
    const found = this.prompts.find((prompt) => prompt.kind === kind);
    if (!found) throw new Error(`${this.faction} has no ${kind} prompt. ${this.table.status}`);
    return found;
  }

  /** The field that is reached by choosing some options in turn: `field('bidding.bid', 'amount', 'bid')`. */
  field(kind: string, name: string, ...chosen: string[]): Field {
    let fields = this.prompt(kind).form;
    for (const id of chosen) {
      const option = fields.flatMap(optionsOf).find((candidate) => candidate.id === id);
      if (!option) throw new Error(`${kind} does not offer ${id}.`);
      fields = option.fields ?? [];
    }
    const found = fields.find((field) => field.name === name);
    if (!found) throw new Error(`${kind} has no field ${name} there.`);
    return found;
  }

  /** The ids of a field's options; by default those of the prompt's menu. */
  options(kind: string, name = kind === 'window' ? 'react' : 'action', ...chosen: string[]): string[] {
    return optionsOf(this.field(kind, name, ...chosen)).map(({ id }) => id);
  }

  /** The least and the most that a field allows. */
  bounds(kind: string, name: string, ...chosen: string[]): [number, number] {
    const field = this.field(kind, name, ...chosen);
    if (!('min' in field)) throw new Error(`${name} of ${kind} has no bounds.`);
    return [field.min, field.max];
  }

  answers(kind: string, answer: Answer): this {
    const { id } = this.prompt(kind);
    return this.sends((game) => apply(game, this.faction, { prompt: id, answer }));
  }

  /** Takes one line of a menu. */
  chooses(kind: string, action: string, rest: Answer = {}): this {
    return this.answers(kind, { action, ...rest });
  }

  orders(trigger: string, order: Order | 'ask' | 'pass' | 'brief' | 'play' | null): this {
    const changes = { [trigger]: typeof order === 'string' ? orderCalled(order) : order };
    return this.sends((game) => setOrders(game, this.faction, changes));
  }

  /** In a window: a card's id, `pass` or `hold`. */
  reacts(play: string): this {
    return this.answers('window', { react: play });
  }

  dials(dial: number): this {
    return this.answers('storm.dial', { dial });
  }

  offersAllianceTo(to: FactionId): this {
    return this.chooses('nexus.negotiate', 'offer', { to });
  }

  accepts(suitor: FactionId): this {
    return this.chooses('nexus.negotiate', `accept:${suitor}`);
  }

  refuses(suitor: FactionId): this {
    return this.chooses('nexus.negotiate', `refuse:${suitor}`);
  }

  bids(amount: number): this {
    return this.chooses('bidding.bid', 'bid', { amount });
  }

  bidsWithAlly(own: number, ally: number): this {
    return this.chooses('bidding.bid', 'bid-shared', { shares: { ...(own > 0 && { own }), ally } });
  }

  passes(): this {
    return this.chooses('bidding.bid', 'pass');
  }

  revives(forces: Forces): this {
    return this.chooses('revival.revive', 'forces', { forces: slotsFor('tanks', forces) });
  }

  revivesLeader(leader: LeaderId): this {
    return this.chooses('revival.revive', 'leader', { leader });
  }

  /** From reserves, by the first way that reaches the place unless `way` names one. An allied shipper also confirms. */
  ships(
    forces: Forces,
    to: LocationId,
    { way = '', fromAlly, card }: { way?: string; fromAlly?: number; card?: CardId } = {},
  ): this {
    const lines = optionsOf(this.field('shipment.ship', 'action')).filter(
      ({ id }) => id.includes('/') && id.startsWith(way),
    );
    const line = lines.find(({ fields = [] }) => fields.flatMap(optionsOf).some(({ id }) => id === to)) ?? lines[0];
    this.chooses('shipment.ship', line?.id ?? way, { to, forces: slotsFor('reserves', forces), ...(card && { card }) });
    return this.asked === 'shipment.split' ? this.pays(fromAlly) : this;
  }

  /** Confirms a shipment, by default with as little of the allowance as it needs. */
  pays(fromAlly?: number): this {
    const [field] = optionsOf(this.field('shipment.split', 'action'))[0]?.fields ?? [];
    const share = fromAlly ?? field?.default;
    return this.chooses('shipment.split', 'pay', field || share ? { fromAlly: share ?? 0 } : {});
  }

  /** Ships a No-Field token: one of its own, by value, or else the one that its ally has offered. */
  shipsToken(to: LocationId, value?: number): this {
    const action = `no-field/${unitPrice(to) === 1 ? 'stronghold' : 'elsewhere'}`;
    this.chooses('shipment.ship', action, { to, forces: { 'reserves/token': 1 } });
    if (this.asked === 'shipment.split') this.pays();
    return value === undefined ? this : this.answers('richese.token', { token: String(value) });
  }

  skipsShipment(): this {
    return this.chooses('shipment.ship', 'skip');
  }

  /** Picks a group up, by location, without yet saying where it goes. */
  lifts(group: Record<LocationId, Forces>): this {
    const [from = ''] = Object.keys(group)[0]?.split(':') ?? [];
    const forces = Object.assign({}, ...Object.entries(group).map(([place, stack]) => slotsFor(place, stack)));
    return this.chooses('move.group', 'move', { from, forces });
  }

  moves(group: Record<LocationId, Forces>, to: LocationId): this {
    return this.lifts(group).chooses('move.destination', 'move', { to });
  }

  /** Where a group could go. It is put down again. */
  destinations(group: Record<LocationId, Forces>): LocationId[] {
    const canMove = this.lifts(group).options('move.destination').includes('move');
    const places = canMove ? this.options('move.destination', 'to', 'move') : [];
    this.chooses('move.destination', 'back');
    return places;
  }

  /** Skips whatever is left of its shipment and its move. */
  endsTurn(): this {
    if (this.asked === 'shipment.ship') this.skipsShipment();
    return this.asked === 'move.group' ? this.chooses('move.group', 'skip') : this;
  }

  namesLead(lead: FactionId): this {
    return this.answers('battle.lead', { lead });
  }

  /** Seals a plan. What is left out is empty or 0. */
  plans(plan: Partial<Plan>): this {
    const answer: Answer = {};
    const fill = (fields: Field[]): void => {
      for (const field of fields) {
        const value =
          plan[field.name as keyof Plan] ?? (['dial', 'support', 'aid', 'boost'].includes(field.name) ? 0 : NONE);
        answer[field.name] = field.type === 'number' ? value : String(value);
        fill(optionsOf(field).find(({ id }) => id === String(value))?.fields ?? []);
      }
    };
    fill(this.prompt('battle.plan').form);
    // A part that the form has no field for is sent all the same, so that it is refused.
    for (const [name, value] of Object.entries(plan)) if (value) answer[name] ??= value;
    return this.answers('battle.plan', answer);
  }

  callsTraitor(): this {
    return this.chooses('battle.traitor', 'call');
  }

  staysSilent(): this {
    return this.chooses('battle.traitor', 'silent');
  }

  keeps(...cards: CardId[]): this {
    return this.answers('battle.keep', { keep: cards });
  }

  bribes(to: FactionId, amount: number, terms?: string): this {
    return this.answers('bribe', { to, amount, ...(terms ? { deal: 'stated', terms } : { deal: 'none' }) });
  }

  allows(amount: number): this {
    return this.answers('alliance.allowance', { amount });
  }

  /** Plays Truthtrance and puts a question from its lists: one clause, or two and the word that joins them. */
  asks(target: FactionId, about: string, first: Clause, join: 'alone' | 'and' | 'or' = 'alone', second?: Clause): this {
    this.answers('truthtrance', { card: 'truthtrance', target, about });
    const clauses = { ...clauseAnswer('first', first), ...(second && clauseAnswer('second', second)) };
    return this.chooses('truthtrance.question', 'ask', { ...clauses, join });
  }

  promises(answer: 'yes' | 'no'): this {
    return this.chooses('truthtrance.promise', answer);
  }

  private sends(command: Parameters<TestTable['send']>[0]): this {
    this.table.send(command);
    return this;
  }
}
