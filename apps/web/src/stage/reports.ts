import type { Battle, FactionId, GameEvent, PublicState } from '@sietch/contracts';

export interface Report {
  turn: number;
  battle: Battle;
  /** The log's lines on what it cost and paid. */
  lines: GameEvent[];
}

const CONSEQUENCES = new Set(['forces.killed', 'battle.leaderSpice', 'battle.support', 'cards.discarded']);

export const battleKey = ({ field, aggressor, defender }: Battle): string => `${field[0]}/${aggressor}/${defender}`;

export function fightsIn({ aggressor, defender, joint }: Battle, faction: FactionId | undefined): boolean {
  return faction !== undefined && [aggressor, defender, joint?.second].includes(faction);
}

/** The finished battles of the latest Battle phase, until the next turn's bidding is over. */
export function reportsOf(table: PublicState, events: GameEvent[]): Report[] {
  const { lastBattle, turn, phase } = table;
  const last = events.findLast(({ kind }) => kind === 'battle.decided');
  const isRecent =
    last?.turn === turn || (last?.turn === turn - 1 && !['revival', 'shipment', 'battle'].includes(phase));
  if (!lastBattle || !isRecent) return [];

  // By key, so that a battle fought again after an undo replaces the first telling.
  const reports = new Map<string, Report>();
  let open: Report | undefined;
  for (const event of events.filter((one) => one.turn === last.turn && one.phase === 'battle')) {
    if (event.kind === 'battle.began') open = undefined;
    else if (event.kind === 'battle.decided' && event.data?.battle) {
      open = { turn: event.turn, battle: event.data.battle as Battle, lines: [] };
      reports.set(battleKey(open.battle), open);
    } else if (CONSEQUENCES.has(event.kind)) open?.lines.push(event);
  }
  // Any later one is still on the stage, or was undone.
  return [...reports.values()].slice(0, [...reports.keys()].indexOf(battleKey(lastBattle)) + 1);
}
