/** How much of something each address holds just now. */
export class Holdings {
  total = 0;
  private readonly held = new Map<string, number>();

  of(address: string): number {
    return this.held.get(address) ?? 0;
  }

  /** Returns the way to give it back, which counts only once. */
  take(address: string, amount: number): () => void {
    let owed = amount;
    this.add(address, owed);
    return () => {
      this.add(address, -owed);
      owed = 0;
    };
  }

  private add(address: string, change: number): void {
    const left = this.of(address) + change;
    if (left > 0) this.held.set(address, left);
    else this.held.delete(address);
    this.total += change;
  }
}
