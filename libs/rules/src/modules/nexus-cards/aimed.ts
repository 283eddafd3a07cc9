import type { FactionId, Step, TerritoryId } from '@sietch/contracts';
import { choice, prompt, type Question } from '../../kernel/forms';
import type { Table } from '../../kernel/game';
import type { Plugin } from '../../kernel/plugins';
import { question, type Steps } from '../../kernel/steps';
import type { Reaction, WindowKind } from '../../kernel/windows';
import { territoryOption } from '../../table/words';
import { nexusAction, nexusWindow, type NexusWindow } from './moments';
import type { NexusUse } from './use';

interface Aimed extends Pick<WindowKind, 'aimed'> {
  /** That of its any-time prompt. Its window and its question are named after it. */
  id: string;
  /** Its window's. */
  label: string;
  /** A bare verb phrase, to which a place can be added. */
  purpose: string;
  stake: string | Reaction['stake'];
  targets: (table: Table) => TerritoryId[];
  /** When it can be played unasked. */
  isTimely: (table: Table) => boolean;
  act: (id: TerritoryId) => Step;
}

interface AimedUse {
  parts: NexusWindow['parts'] & Required<Pick<Plugin, 'actions'>>;
  open: NexusWindow['open'];
}

/** A use that names a territory, either at any time or in a window that is a last chance for it. */
export function aimedAtTerritory(
  use: NexusUse,
  { id, label, purpose, stake, aimed, targets, isTimely, act }: Aimed,
): AimedUse {
  const naming = (table: Table, title: string, then: (target: TerritoryId) => Steps): Question =>
    prompt(title, [choice('territory', 'Territory', targets(table).map(territoryOption))], (answer) =>
      then(answer.territory),
    );
  const where = question<FactionId>(`${id}Where`, {
    who: (table, faction) => (targets(table).length > 0 ? [faction] : []),
    ask: ({ public: table }) => naming(table, `Where do you ${purpose}?`, (target) => [act(target)]),
  });
  const { parts, open } = nexusWindow(use, {
    id: `${id}Now`,
    label,
    purpose,
    stake,
    aimed,
    eligible: (table) => targets(table).length > 0,
    then: (table, faction) => {
      const [only, another] = targets(table);
      return [only && !another ? act(only) : where(faction)];
    },
  });
  const action = nexusAction(use, {
    kind: id,
    available: ({ public: table }) => isTimely(table) && targets(table).length > 0,
    ask: ({ public: table }, _faction, play) =>
      naming(table, use.label(purpose), (target) => play(purpose, [act(target)])),
  });
  return { parts: { ...parts, actions: [action] }, open };
}
