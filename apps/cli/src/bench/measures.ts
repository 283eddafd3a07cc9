import { LAST_TURN } from '@sietch/catalog';
import { percentile } from '@sietch/platform';
import { openFloorParty } from './floor-party';
import { GameParty, RECEIVED } from './game-party';
import { drive, inBatches, type Party, type Run } from './load';
import type { ByService, Rig } from './rig';
import type { Stock } from './stock';

export interface Bench {
  rig: Rig;
  stock: Stock;
  /** How many rooms play at once, and for how long each measurement runs. */
  rooms: number;
  seconds: number;
}

type CpuMs = ByService & { redis: number; all: number };

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const rateOf = (runs: Run[]): number =>
  total(runs.map(({ commands }) => commands)) / total(runs.map(({ seconds }) => seconds));
const closeAll = (parties: Party[]): void => parties.forEach((party) => party.close());

/** The CPU time that the servers spend on each of the commands that some work counts. */
async function cpuPerCommand({ rig, stock }: Bench, work: () => Promise<number>): Promise<CpuMs> {
  const read = async (): Promise<Record<string, number>> => ({
    ...(await rig.read('process_cpu_seconds_total')),
    redis: await stock.cpuSeconds(),
  });
  const before = await read();
  const commands = await work();
  const spent = Object.entries(await read()).map(([part, seconds]): [string, number] => [
    part,
    (1000 * (seconds - (before[part] ?? 0))) / commands,
  ]);
  return { ...Object.fromEntries(spent), all: total(spent.map(([, ms]) => ms)) } as CpuMs;
}

export interface Speed {
  commandsPerSecond: number;
  floorCommandsPerSecond: number;
  shareOfFloor: number;
  recordBytes: number;
  updateBytes: number;
  cpuMsPerCommand: CpuMs;
  pacedPerSecond: number;
  p50Ms: number | null;
  p99Ms: number | null;
}

const ROUNDS = 3;

/** The product and the floor take turns, so that whatever else the machine does falls on both. */
export async function measureSpeed(bench: Bench): Promise<Speed> {
  const { rig, stock, rooms, seconds } = bench;
  const games = await inBatches(rooms, () => GameParty.open(rig.url));
  await drive(games, seconds);
  const recordBytes = total(await Promise.all(games.map(({ code }) => stock.recordBytes(code)))) / rooms;
  const updateBytes = RECEIVED.bytes / RECEIVED.updates;
  const floorUrl = await rig.startFloor({ recordBytes, updateBytes });
  const floors = await inBatches(rooms, (room) => openFloorParty(floorUrl, room));
  await drive(floors, seconds / ROUNDS);

  const [real, bare]: [Run[], Run[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    real.push(await drive(games, seconds / ROUNDS));
    bare.push(await drive(floors, seconds / ROUNDS));
  }
  const [commandsPerSecond, floorCommandsPerSecond] = [rateOf(real), rateOf(bare)];
  const cpuMsPerCommand = await cpuPerCommand(bench, async () => (await drive(games, seconds / ROUNDS)).commands);
  const paced = await drive(games, seconds, commandsPerSecond / 2);
  closeAll([...games, ...floors]);
  return {
    commandsPerSecond,
    floorCommandsPerSecond,
    shareOfFloor: commandsPerSecond / floorCommandsPerSecond,
    recordBytes,
    updateBytes,
    cpuMsPerCommand,
    pacedPerSecond: rateOf([paced]),
    p50Ms: percentile(paced.latencies, 0.5),
    p99Ms: percentile(paced.latencies, 0.99),
  };
}

/** Plays each game until a turn is over, and counts the commands. */
async function playThrough(games: GameParty[], turn: number): Promise<number> {
  let commands = 0;
  const play = async (game: GameParty): Promise<void> => {
    for (; !game.isOver && (game.table?.turn ?? 0) <= turn; commands++) await game.play();
  };
  await Promise.all(games.map(play));
  return commands;
}

export interface Growth {
  /** CPU time of all servers for one command. */
  cpuMsWith1000Rooms: number;
  cpuMsWith10000Rooms: number;
  cpuMsOnTurn1: number;
  cpuMsOnTurn10: number;
  /** The largest. */
  finishedGameBytes: number;
}

export async function measureGrowth(bench: Bench): Promise<Growth> {
  const { rig, stock, rooms } = bench;
  const costOf = async (games: GameParty[], turn: number): Promise<number> => {
    await playThrough(games, turn - 1);
    return (await cpuPerCommand(bench, () => playThrough(games, turn))).all;
  };
  const among = async (stored: number): Promise<[GameParty[], number]> => {
    const games = await inBatches(rooms, () => GameParty.open(rig.url));
    await stock.fillTo(stored, games[0]?.code ?? '');
    return [games, await costOf(games, 1)];
  };
  const [earlier, cpuMsWith1000Rooms] = await among(1000);
  closeAll(earlier);
  const [games, cpuMsOnTurn1] = await among(10_000);
  const cpuMsOnTurn10 = await costOf(games, LAST_TURN);
  closeAll(games);
  const finishedGameBytes = Math.max(...(await inBatches(rooms, (n) => stock.memoryOf(games[n]?.code ?? ''))));
  return { cpuMsWith1000Rooms, cpuMsWith10000Rooms: cpuMsOnTurn1, cpuMsOnTurn1, cpuMsOnTurn10, finishedGameBytes };
}

export interface Footprint {
  liveRooms: number;
  memoryMb: ByService;
}

/** One room in ten has three bots. The others have six people, and all are connected and playing. */
export async function measureMemory({ rig, seconds }: Bench, liveRooms: number, perSecond: number): Promise<Footprint> {
  const games = await inBatches(liveRooms, (room) => GameParty.open(rig.url, room % 10 === 0 ? 3 : 0));
  await drive(games, 2 * seconds, perSecond);
  const bytes = Object.entries(await rig.read('process_resident_memory_bytes'));
  closeAll(games);
  return {
    liveRooms,
    memoryMb: Object.fromEntries(bytes.map(([service, size]) => [service, size / 1e6])) as ByService,
  };
}
