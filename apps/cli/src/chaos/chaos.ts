import { setTimeout as sleep } from 'node:timers/promises';
import { createRng } from '@sietch/bots';
import type { Trial } from '../trial';
import { type Finding, findingsIn, missedPlants } from './checker';
import type { ChaosOptions } from './command';
import { type Fault, inflict, planFaults, startTargets, type Target } from './faults';
import { Players } from './players';
import { StoreReader } from './reader';

/** The next fault comes once games have moved on by so many commands, or else after the longest wait. */
const BETWEEN_FAULTS = { commands: 20, leastMs: 500, mostMs: 2500 };

/** With more at once, games would stand still, and the faults would find no command in flight. */
const MOST_AT_ONCE = 2;

/** With every fault undone, games that stand still for this long are stuck. */
const STUCK_MS = 60_000;

/** pino's number for an error. No fault of the surroundings should be logged as a defect. */
const LOGGED_ERROR = '"level":50';

async function respite(players: Players): Promise<void> {
  const [sent, since] = [players.commands.length, Date.now()];
  await sleep(BETWEEN_FAULTS.leastMs);
  while (players.commands.length < sent + BETWEEN_FAULTS.commands && Date.now() < since + BETWEEN_FAULTS.mostMs)
    await sleep(50);
}

/** Faults overlap, though each target takes one at a time. */
async function inflictAll(trial: Trial, faults: Fault[], players: Players): Promise<void> {
  const underway = new Map<Target, Promise<void>>();
  const waiting = [...faults];
  // A service may have to wait out the longest fault of NATS or Redis.
  const patienceMs = Math.max(0, ...faults.map(({ ms }) => ms)) + STUCK_MS;
  while (waiting.length > 0) {
    if (underway.size >= MOST_AT_ONCE) await Promise.race(underway.values());
    await respite(players);
    const next = waiting.findIndex(({ target }) => !underway.has(target));
    for (const fault of next < 0 ? [] : waiting.splice(next, 1)) {
      const { kind, target, ms } = fault;
      console.log(
        `Fault ${faults.length - waiting.length} of ${faults.length}: ${kind} ${target.name} for ${(ms / 1000).toFixed(1)} s`,
      );
      underway.set(
        target,
        inflict(trial, fault, patienceMs).finally(() => underway.delete(target)),
      );
    }
  }
  await Promise.all(underway.values());
}

async function stalled(players: Players): Promise<void> {
  players.lastProgress = Date.now();
  while (Date.now() - players.lastProgress < STUCK_MS) await sleep(500);
}

export async function runChaos(
  trial: Trial,
  { faults: count, games, seed, longest, json }: ChaosOptions,
): Promise<void> {
  const defects: string[] = [];
  const { targets, urls } = await startTargets(trial, (line) => line.includes(LOGGED_ERROR) && defects.push(line));
  for (const { name, part } of targets) part.on('crash', () => defects.push(`The ${name} ended by itself.`));
  const faults = planFaults(targets, count, 1000 * longest, createRng(`${seed}/faults`));
  const players = new Players(urls, createRng(`${seed}/gateways`));
  let calm = false;
  const keepPlaying = async (table: number): Promise<void> => {
    for (let round = 0; !calm; round++) await players.play(createRng(`${seed}/${table}/${round}`));
  };
  const playing = Promise.all(Array.from({ length: games }, (_, table) => keepPlaying(table)));
  await Promise.race([inflictAll(trial, faults, players), playing]);
  const duringFaults = players.commands.length;
  [calm, players.thinkMs] = [true, 0];
  const allEnded = await Promise.race([playing.then(() => true), stalled(players)]);

  const reader = await StoreReader.open(trial.servers.redisUrl());
  const findings: Finding[] = allEnded ? [] : [{ kind: 'stuck', detail: `nothing moved for ${STUCK_MS / 1000} s` }];
  for (const game of players.games) findings.push(...findingsIn(game, await reader.read(game.code)));
  const [first] = players.games;
  const missed = first && findings.length === 0 ? await missedPlants(reader, first) : null;
  const acknowledged = players.commands.filter(({ fate }) => fate === 'acknowledged').length;

  for (const line of [...defects, ...findings.map(({ kind, detail }) => `${kind}: ${detail}`)]) console.error(line);
  console.log(
    `${count} faults, ${players.games.length} games, ${acknowledged} commands acknowledged (${duringFaults} sent among the faults), ${players.resent} sent again.`,
  );
  if (missed?.length) console.error(`The checker missed what was planted: ${missed.join(', ')}.`);
  const passed = missed?.length === 0 && defects.length === 0;
  console.log(
    passed
      ? 'Nothing was lost, doubled or stuck. The checker caught each harm that was then planted.'
      : `Failed with --seed ${seed}.`,
  );
  if (json)
    console.log(
      JSON.stringify({
        passed,
        faults: count,
        games: players.games.length,
        acknowledged,
        findings,
        defects: defects.length,
      }),
    );
  if (!passed) process.exitCode = 1;
}
