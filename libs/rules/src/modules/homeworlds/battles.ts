import { battleValueOf, homeworldAt, type Homeworld } from '@sietch/catalog';
import { findFrame, type FactionId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import type { Game, Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { plus } from '../../phases/battle/outcome';
import { isSide } from '../../phases/battle/sides';
import { The } from '../../table/words';
import { switchedOn } from '../switched-on';

const valueAtReveal = effect<number>('homeworlds.battleValue', 'battle');

function battlefield(table: Table): Homeworld | undefined {
  const battle = findFrame(table, 'battle');
  return battle && homeworldAt(battle.territory);
}

/** HOME-16: the battle value, for the native of the world on which the current battle is fought. Otherwise 0. */
export function homeAdvantage(table: Table, faction: FactionId): number {
  const world = battlefield(table);
  return world?.native === faction ? (valueAtReveal.values(table, world.id)[0] ?? battleValueOf(table, world.id)) : 0;
}

/** HOME-17: whether the ground lets a faction call a traitor or reveal a Face Dancer in the current battle. */
export function mayBetrayHere(table: Table, faction: FactionId): boolean {
  const world = battlefield(table);
  return !world || (world.native === faction && isSide(table, faction));
}

function fixValue(game: Game): void {
  const table = game.public;
  const world = battlefield(table);
  if (!world) return;
  const { id, name, native } = world;
  const value = battleValueOf(table, id);
  valueAtReveal.add(table, id, value);
  if (!isSide(table, native)) return;
  const text = `${The(native)} added ${value} to the dial, for fighting at home on ${name}.`;
  log(game, 'homeworld.battleValue', 'HOME-16', text, { faction: native, data: { world: id, value } });
}

export const homeworldBattles: Plugin = {
  inPlay: switchedOn('homeworlds'),
  modifiers: {
    dial: (dial, table, { faction }) => plus(dial, 'Fighting at home', homeAdvantage(table, faction)),
    traitorCallers: (callers, table, { side }) =>
      battlefield(table) ? callers.filter((caller) => caller === side && mayBetrayHere(table, caller)) : callers,
    mayUse: (usual, table, { power }) => usual && (power !== 'tleilaxu.faceDancer' || mayBetrayHere(table, 'tleilaxu')),
    // HOME-18
    explosionToll: (usual, table, { faction }) => {
      const count = homeAdvantage(table, faction);
      return count > 0 ? { count, rule: 'HOME-18' } : usual;
    },
  },
  triggers: [on('battle.revealed', 'homeworlds.battleValue', fixValue)],
};
