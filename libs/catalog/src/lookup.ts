/** A finder by id that throws on an unknown one, so that a typo cannot pass as an empty result. */
export function lookup<Entry extends { id: string }>(what: string, entries: readonly Entry[]): (id: string) => Entry {
  // Faster than a Map on this very hot path, as an object's keys are compared by identity.
  const byId: Record<string, Entry | undefined> = Object.create(null);
  for (const entry of entries) byId[entry.id] = entry;
  return (id) => {
    const entry = byId[id];
    if (!entry) throw new Error(`There is no ${what} called ${id}.`);
    return entry;
  };
}
