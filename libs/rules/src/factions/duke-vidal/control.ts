import { DUKE_VIDAL } from '@sietch/catalog';
import type { FactionId, LeaderState } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { certain, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { modify } from '../../kernel/plugins';
import { isCaptive, setLeader } from '../../table/leaders';
import { The } from '../../table/words';

export const withVidal = ({ factions }: Table): boolean => 'ecaz' in factions || 'moritani' in factions;

/** VIDAL-1: he is never hidden. `heldBy` is null while he is set aside or dead. */
export const vidalOf = (table: Table): LeaderState => certain(table.leaders[DUKE_VIDAL], 'Duke Vidal');

/** VIDAL-2, VIDAL-3: neither in the tanks nor a captive. */
export function isVidalAtLiberty(table: Table): boolean {
  return vidalOf(table).alive && !isCaptive(vidalOf(table), DUKE_VIDAL);
}

/** Whether nothing bars a faction from gaining him by its own advantage, wherever he may be. */
export function mayTakeVidal(table: Table, faction: FactionId): boolean {
  return modify(table, 'mayTakeVidal', true, { faction });
}

/** Its value is the rule by which he is set aside when this turn ends. */
export const takenForTurn = effect<string>('duke-vidal.forTurn', 'turn');

/** Gives him to a faction, alive, from wherever he is. With `until: 'turn'` he is set aside when the turn ends. */
export function takeVidal(game: Game, faction: FactionId, rule: string, until?: 'turn'): void {
  takenForTurn.remove(game.public, DUKE_VIDAL);
  if (until) takenForTurn.add(game.public, DUKE_VIDAL, rule);
  setLeader(game, DUKE_VIDAL, { alive: true, heldBy: faction, serves: faction });
  const text = `${The(faction)} took Duke Vidal${until ? ' for this turn' : ''}.`;
  log(game, 'vidal.taken', rule, text, { faction, data: { leader: DUKE_VIDAL } });
}

/** Does nothing if he is dead, a captive or set aside already. */
export function setVidalAside(game: Game, rule: string): void {
  const faction = vidalOf(game.public).heldBy;
  if (!faction || !isVidalAtLiberty(game.public)) return;
  setLeader(game, DUKE_VIDAL, { heldBy: null });
  log(game, 'vidal.setAside', rule, 'Duke Vidal was set aside.', { faction, data: { leader: DUKE_VIDAL } });
}
