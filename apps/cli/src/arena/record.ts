import { appendFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decide, Lessons, type LessonRows } from '@sietch/bots';
import { certain, playOn, stopBefore, type Game } from '@sietch/rules';
import { RULES, type Subject } from '@sietch/rules/checks';
import type { Variant } from '../simulate/options';
import { playGame } from '../simulate/play-game';
import type { Bots } from '../simulate/players';
import type { Contender } from './contender';
import { checkContender, optionsOf } from './numbers';

export interface RecordOptions extends Variant {
  games: number;
  seed: number;
}

/** Plays the game that `simulate` would, but halts it after each turn's battles, where nobody need be asked. */
export function lessonsOf(variant: Variant, bots: Bots, seed: number): LessonRows {
  const lessons = new Lessons();
  let played: Game | undefined;
  const apply: Subject['apply'] = (game, faction, reply) => {
    played = game;
    stopBefore(game, 'collection');
    const log = RULES.apply(game, faction, reply);
    lessons.note(game);
    if (game.public.result || game.agenda.length > 0) return log;
    log.push(...playOn(game));
    lessons.note(game);
    return log;
  };
  const { failure } = playGame({ ...variant, bots, check: false }, seed, { rules: { ...RULES, apply } });
  if (failure) throw new Error(`Seed ${seed}: ${failure.cause} at ${failure.at}\n${failure.error.message}`);
  return lessons.rows(seed, certain(played, 'game').public);
}

export function record(contender: Contender, folder: string, options: RecordOptions): void {
  checkContender(contender);
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).length > 0) throw new Error(`${folder} is not empty. Name a new folder for each recording.`);
  const bots: Bots = (decision, draw) => decide(contender.level, decision, draw, optionsOf(contender));
  const shape: Record<string, number> = {};
  let positions = 0;
  for (let nth = 0; nth < options.games; nth++) {
    const rows = lessonsOf(options, bots, options.seed + nth);
    for (const name of ['positions', 'seats', 'fronts'] as const) {
      shape[name] = rows[name][0]?.length ?? shape[name] ?? 0;
      appendFileSync(join(folder, `${name}.f32`), new Uint8Array(Float32Array.from(rows[name].flat()).buffer));
    }
    writeFileSync(join(folder, 'shape.json'), JSON.stringify(shape));
    positions += rows.positions.length;
  }
  console.log(`Recorded ${positions} positions of ${options.games} games in ${folder}.`);
}
