import { LAST_TURN } from '@sietch/catalog';
import {
  type FactionId,
  type Race,
  type Result,
  Shields,
  type Tally,
  Unsealed,
  type VictoryPath,
} from '@sietch/contracts';
import { sideOf, type Game, type Table } from '../kernel/game';
import { log } from '../kernel/log';
import { modify } from '../kernel/plugins';
import { popStep, step } from '../kernel/steps';
import { occupies, strongholdsOf } from '../table/occupancy';
import { capitalised, counted, inWords, territoryName, the } from '../table/words';

export interface Victory {
  winners: FactionId[];
  by: Result['by'];
  rule: string;
  /** Ends the sentence that begins "The Guild won". */
  how: string;
}

/** A faction's claim to a game that nobody has won by turn 10. The lowest rank decides (WIN-5). */
export interface SpecialVictory extends Pick<Victory, 'rule' | 'how'> {
  faction: FactionId;
  rank: number;
}

/** WIN-2, WIN-3 */
export function strongholdsNeededBy(table: Table, members: number): number {
  return members > 1 || table.order.length === 2 ? 4 : 3;
}

export function strongholdsNeeded(table: Table, faction: FactionId): number {
  return strongholdsNeededBy(table, sideOf(table, faction).length);
}

/** What counts as a stronghold for a faction's side without being one, in words. */
export function extraStrongholds(table: Table, faction: FactionId): string[] {
  return modify(table, 'extraStrongholds', [], { side: sideOf(table, faction) });
}

export function holdingsOf(table: Table, faction: FactionId): string[] {
  return [...strongholdsOf(table, sideOf(table, faction)).map(territoryName), ...extraStrongholds(table, faction)];
}

function usualPath(table: Table, faction: FactionId): VictoryPath {
  return {
    rule: sideOf(table, faction).length > 1 ? 'WIN-3' : 'WIN-2',
    counts: 'strongholds',
    held: holdingsOf(table, faction),
    needed: strongholdsNeeded(table, faction),
  };
}

function usualVictory(table: Table, faction: FactionId): Victory | null {
  const { rule, held, needed } = usualPath(table, faction);
  if (held.length < needed) return null;
  return { winners: sideOf(table, faction), by: 'strongholds', rule, how: `by holding ${inWords(held)}` };
}

/** HMS-16 */
function strongholdVictory(table: Table): Victory | undefined {
  for (const faction of table.order) {
    const victory = modify(table, 'sideVictory', usualVictory(table, faction), { side: sideOf(table, faction) });
    if (victory) return victory;
  }
  return undefined;
}

function lastTurnVictory(table: Table): Victory {
  const [special] = modify(table, 'specialVictories', [], null).toSorted((a, b) => a.rank - b.rank);
  if (special) return { winners: sideOf(table, special.faction), by: 'special', rule: special.rule, how: special.how };
  const held = (faction: FactionId): number => holdingsOf(table, faction).length;
  const most = Math.max(...table.order.map(held));
  const how = `with ${counted(most, 'stronghold')}, the most after turn ${LAST_TURN}`;
  return {
    winners: table.order.filter((faction) => held(faction) === most),
    by: 'most-strongholds',
    rule: 'WIN-6',
    how,
  };
}

export function raceOf(table: Table): Race {
  const claim = ({ winners, rule, how }: Victory): Race['atTheEnd'] => ({ winners, rule, how });
  const sides = table.order.flatMap((faction, place) => {
    const side = sideOf(table, faction);
    if (side.some((member) => table.order.indexOf(member) < place)) return [];
    const paths = modify(table, 'victoryPaths', [usualPath(table, faction)], { side });
    const short = Math.max(0, Math.min(...paths.map(({ held, needed }) => needed - held.length)));
    const held = strongholdsOf(table, side);
    const strongholds = Object.fromEntries(side.map((one) => [one, held.filter((id) => occupies(table, one, id))]));
    return [{ factions: side, strongholds, paths, short }];
  });
  const now = strongholdVictory(table);
  return {
    sides: sides.toSorted((a, b) => a.short - b.short),
    now: now ? claim(now) : null,
    atTheEnd: claim(lastTurnVictory(table)),
  };
}

function endGame(game: Game, { winners, by, rule, how }: Victory): void {
  const table = game.public;
  const text = `${capitalised(inWords(winners.map(the)))} won ${how}.`;
  table.winners = winners;
  // SECRET-4. Parsing copies the fields that a schema names, and no others.
  table.result = { by, text, secrets: Shields.parse(game.private), ...Unsealed.parse(game.sealed) };
  log(game, 'game.won', rule, text, { data: { winners, by } });
  while (game.agenda.length > 0) popStep(game);
}

function tallyOf({ public: table, private: shields }: Game): Tally {
  const factions: Tally['factions'] = {};
  for (const { faction, spice } of Object.values(shields)) {
    factions[faction] = { spice, strongholds: holdingsOf(table, faction).length };
  }
  return { turn: table.turn, factions };
}

export const checkVictory = step('mentat.victory', (game) => {
  const table = game.public;
  (game.sealed.tallies ??= []).push(tallyOf(game));
  const victory = strongholdVictory(table) ?? (table.turn >= LAST_TURN ? lastTurnVictory(table) : undefined);
  if (victory) endGame(game, modify(table, 'victory', victory, { secrets: Object.values(game.private) }));
});
