// Adds a save of the present format for each kind of prompt that has none. Those that are there stay as they are.
import { readdirSync } from 'node:fs';
import { CLASSIC_FACTIONS, MODULE_IDS } from '@sietch/contracts';
import { type Game, GAME_FORMAT, promptsFor } from '@sietch/rules';
import { inventory, RULES } from '@sietch/rules/checks';
import { playGame } from '../../apps/cli/src/simulate/play-game';
import { openMatch } from '../../services/engine/src/opening';
import { settle } from '../../services/engine/src/settle';
import { readSaves, type Save, writeSaves } from './files';

const MOST_SEEDS = 200;

const saves = readSaves(GAME_FORMAT);
const missing = new Set(inventory().prompts.filter((kind) => !saves.some(({ kinds }) => kinds.includes(kind))));

/** The record of a room of people, as the engine would write it at this game. */
function recordOf(game: Game): Omit<Save, 'kinds'> {
  const seats = game.public.order.map((faction, n) => {
    return { id: `s${n + 1}`, name: faction, faction, bot: null, host: n === 0, ready: true, tokenHash: `hash ${n}` };
  });
  const table = {
    revision: 1,
    rules: game.public.rules,
    botDelayMs: 0,
    reactMs: 6000,
    seats,
    seatsIssued: seats.length,
  };
  const room = { code: 'ARRAKEEN', version: 1, faults: 0, table, game: null };
  const match = { ...openMatch(room).match, game: JSON.parse(JSON.stringify(game)) };
  return { table: JSON.stringify(table), game: settle(room, match, [], 0).write.game };
}

function keepIfNew(game: Game): void {
  const open = game.public.order.flatMap((faction) => promptsFor(game, faction).map(({ kind }) => kind));
  const kinds = open.filter((kind) => missing.delete(kind));
  if (kinds.length > 0) saves.push({ kinds, ...recordOf(game) });
}

const rules = {
  ...RULES,
  awaited(game: Game) {
    keepIfNew(game);
    return RULES.awaited(game);
  },
};
const SETUP = { mode: 'advanced', factions: [...CLASSIC_FACTIONS], modules: [], bots: 'random', check: false };

async function keep() {
  for (const file of readdirSync('apps/cli/src/simulate/rare')) {
    const { positions } = await import(`../../apps/cli/src/simulate/rare/${file.replace('.ts', '')}.ts`);
    for (const position of Object.values(positions)) {
      playGame(SETUP, 1, { rules: { ...rules, newGame: () => ({ game: position().game, events: [] }) } });
    }
  }
  for (let seed = 1; seed <= MOST_SEEDS && missing.size > 0; seed++) {
    playGame(seed % 2 ? SETUP : { ...SETUP, factions: 'any', modules: [...MODULE_IDS] }, seed, { rules });
  }
  writeSaves(GAME_FORMAT, saves);
  console.log(`Format ${GAME_FORMAT} has ${saves.length} saves.`);
  if (missing.size > 0) throw new Error(`Nothing reached ${[...missing].join(', ')}. Give each a rare position.`);
}

void keep();
