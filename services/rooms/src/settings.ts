import { completeRules, DEFAULT_BOT_DELAY_MS, DEFAULT_REACT_MS, type SettingsBody } from '@sietch/contracts';
import { digest, peopleAt, type Table } from '@sietch/platform';

export function changeSettings(table: Table, { rules, botDelayMs, reactMs, clockMs, listed }: SettingsBody): void {
  const wanted = rules ? completeRules(rules) : table.rules;
  // People were ready for the old rules, not for these.
  if (digest(wanted) !== digest(table.rules)) for (const seat of peopleAt(table)) seat.ready = false;
  table.rules = wanted;
  table.listed = listed ?? table.listed;
  table.botDelayMs = botDelayMs ?? table.botDelayMs;
  table.reactMs = reactMs ?? table.reactMs;
  table.clockMs = clockMs ?? table.clockMs;
}

export function emptyTable(settings: SettingsBody): Table {
  const pace = { botDelayMs: DEFAULT_BOT_DELAY_MS, reactMs: DEFAULT_REACT_MS };
  const table: Table = { revision: 1, rules: completeRules(), ...pace, seats: [], seatsIssued: 0 };
  changeSettings(table, settings);
  return table;
}
