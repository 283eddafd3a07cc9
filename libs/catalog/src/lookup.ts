/** A finder by id that throws on an unknown one, so that a typo cannot pass as an empty result. */
export function lookup<Entry extends { id: string }>(what: string, entries: readonly Entry[]): (id: string) => Entry {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return (id) => {
    const entry = byId.get(id);
    if (!entry) throw new Error(`There is no ${what} called ${id}.`);
    return entry;
  };
}
