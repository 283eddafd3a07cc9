import type { FactionId, Prompt, Snapshot, View } from '@sietch/contracts';

export function bribePrompt({ prompts }: Snapshot): Prompt | undefined {
  return prompts.find(({ kind }) => kind === 'bribe');
}

/** DEAL-2 */
export function whyNoBribe(snapshot: Snapshot, { public: table, private: own }: View, to: FactionId): string | null {
  if (own && table.factions[own.faction]?.ally === to) return 'An ally cannot be bribed';
  if (bribePrompt(snapshot)) return null;
  if (table.phase === 'mentat') return 'No bribes are paid in the Mentat Pause';
  return own?.spice === 0 ? 'You have no spice' : 'No bribe can be paid just now';
}
