import { decide } from '@sietch/bots';
import type { FactionId, LogEntry, Rules } from '@sietch/contracts';
import type { Command, Match } from '@sietch/engine';
import { apply, awaited, decisionFor, type Game, GAME_FORMAT, newGame } from '@sietch/rules';
import { recordEntries } from '../../services/engine/src/event-log';
import { readyRoom } from './client';
import type { Plantable } from './planting';

export interface PlayedGame {
  factions: FactionId[];
  game: Game;
  commands: Command[];
  entries: LogEntry[];
}

const LEAST_TURNS = 3;

/** A seeded game of easy bots that lasted some turns, with the log that an engine would have kept. */
export function playWholeGame(factions: FactionId[], rules: Rules, attempt = 0): PlayedGame {
  const setup = { seed: String(attempt).padStart(64, '0'), rules, factions, bots: factions };
  const { game, events: entries } = newGame(setup);
  const commands: Command[] = [{ setup }];
  while (awaited(game).length > 0) {
    const [{ faction }] = awaited(game);
    const reply = decide('easy', decisionFor(game, faction), String(commands.length));
    entries.push(...apply(game, faction, reply));
    commands.push({ faction, by: 'bot', reply });
  }
  if (game.public.turn < LEAST_TURNS) return playWholeGame(factions, rules, attempt + 1);
  return { factions, game, commands, entries };
}

/** A room of people in which that game has been played. */
export async function plantPlayed({ url, store }: Plantable, { factions, game, commands, entries }: PlayedGame) {
  const people = await readyRoom(url, { people: factions, rules: game.public.rules });
  const { code } = people[0];
  const match: Match = {
    ...{ format: GAME_FORMAT, game, botSeed: code, changes: {}, promptsSent: {}, clocks: [], quietUntil: 0 },
    factions: Object.fromEntries(people.map(({ seat }, index) => [seat, factions[index]])),
    logLengths: { events: 0, secrets: {} },
  };
  const logs = { commands: commands.map((line) => JSON.stringify(line)), ...recordEntries(match.logLengths, entries) };
  const { version, format } = (await store.load(code)).record;
  await store.commit(code, { version, format, game: JSON.stringify(match), logs });
  return people;
}

/** The same game, as if the rules had since come to refuse one of its answers. */
export function outdated(played: PlayedGame, index: number): PlayedGame {
  const commands = structuredClone(played.commands);
  commands[index].reply.answer = { withdrawn: 1 };
  return { ...played, commands };
}
