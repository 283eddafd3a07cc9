import { setTimeout as sleep } from 'node:timers/promises';

/** A room and its clients. */
export interface Party {
  /** Sends one command, and resolves with the milliseconds until it is acknowledged and every seat has its update. */
  play(): Promise<number>;
  close(): void;
}

export interface Run {
  commands: number;
  seconds: number;
  latencies: number[];
}

/** Each party sends its next command as soon as it may, or at its turn in a steady stream of `perSecond`. */
export async function drive(parties: Party[], seconds: number, perSecond = Infinity): Promise<Run> {
  const start = performance.now();
  const end = start + 1000 * seconds;
  const latencies: number[] = [];
  let sent = 0;
  const keepPlaying = async (party: Party): Promise<void> => {
    for (;;) {
      const turn = start + (1000 * sent++) / perSecond;
      if (Math.max(turn, performance.now()) >= end) return;
      // A turn that has passed was missed because every party was waiting, so that wait counts too.
      const late = perSecond === Infinity ? 0 : performance.now() - turn;
      if (late < 0) await sleep(-late);
      latencies.push(Math.max(0, late) + (await party.play()));
    }
  };
  await Promise.all(parties.map(keepPlaying));
  return { commands: latencies.length, seconds: (performance.now() - start) / 1000, latencies };
}

/** Makes many things, a few at a time. */
export async function inBatches<Made>(count: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  while (made.length < count) {
    const length = Math.min(25, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, index) => make(made.length + index)))));
  }
  return made;
}
