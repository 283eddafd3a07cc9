import {
  backUp,
  type BackupTally,
  exportRoom,
  type OpsClient,
  READY_BOT_LEVELS,
  type ReadyBotLevel,
  restore,
  type RoomEntry,
  RoomState,
} from '@sietch/contracts';
import { type Command, Option } from 'commander';
import { clientFor, fail, type OperatorOptions, parseRoomCode, withOperatorOptions } from '../operator';
import { wholeNumberFrom } from '../whole-number';
import { readRooms, writeRooms } from './files';
import { journalInWords, roomsInWords } from './words';

/** What an action prints: for programs, and for people. */
type Said = [json: object, words: string];

interface Options extends OperatorOptions {
  json?: boolean;
  state?: RoomState[];
  count: number;
  level: ReadyBotLevel;
  keepExisting?: boolean;
}

type Work = (client: OpsClient, options: Options, first: string, second: string) => Promise<Said>;

const oneRoom = (room: RoomEntry): Said => [room, roomsInWords([room])];

const list: Work = async (client, { state: states, count }, search) => {
  const found = await client.find({ search, states }, count);
  const foot = `${found.rooms.length} shown, of ${found.stored} stored.${found.more ? ' --count shows more.' : ''}`;
  return [found, `${roomsInWords(found.rooms)}\n${foot}`];
};

const backUpTo: Work = async (client, _options, path) => {
  const tally: BackupTally = { rooms: 0, leftOut: [] };
  await writeRooms(path, backUp(client, tally));
  for (const reason of tally.leftOut) fail(reason);
  return [tally, `Rooms saved in ${path}: ${tally.rooms}.`];
};

const restoreFrom: Work = async (client, { keepExisting }, path) => {
  const tally = await restore(client, await readRooms(path), keepExisting);
  return [tally, `Rooms restored: ${tally.restored}. Already there: ${tally.kept}.`];
};

export function addAdminCommand(program: Command): void {
  const admin = withOperatorOptions(program.command('admin'))
    .description('look after the rooms of a running server')
    .option('--json', 'print one JSON object')
    .configureHelp({ showGlobalOptions: true });
  const add = (name: string, description: string, work: Work): Command => {
    const command = admin.command(name).description(description);
    return command.action(async () => {
      const options = command.optsWithGlobals<Options>();
      try {
        const [json, words] = await work(clientFor(options), options, ...(command.processedArgs as [string, string]));
        console.log(options.json ? JSON.stringify(json) : words);
      } catch (error) {
        fail(error);
      }
    });
  };
  const onRoom = (...args: Parameters<typeof add>): Command =>
    add(...args).argument('<room>', 'its code', parseRoomCode);
  const count = (): Option =>
    new Option('--count <number>', 'how many to show').argParser(wholeNumberFrom(1)).default(50);

  add('list', 'list rooms, the latest change first', list)
    .argument('[search]', "part of a code, or of a player's name")
    .addOption(new Option('--state <states...>', 'only these').choices(RoomState.options))
    .addOption(count());
  for (const [name, description] of [
    ['pause', "stop a room's commands, bots and clocks"],
    ['resume', 'let a paused, closed or parked room go on'],
    ['close', 'shut everyone out of a room, and keep its game'],
  ] as const) {
    onRoom(name, description, async (client, _options, code) => oneRoom(await client.call(name, { code })));
  }
  onRoom('bot', "give an absent player's seat to a bot", async (client, { level }, code, seat) =>
    oneRoom(await client.call('seat', { code, seat, level })),
  )
    .argument('<seat>', 'such as s2')
    .addOption(new Option('--level <level>', "the bot's").choices(READY_BOT_LEVELS).default('medium'));
  onRoom('return', 'give a seat back to its player', async (client, _options, code, seat) =>
    oneRoom(await client.call('seat', { code, seat, level: null })),
  ).argument('<seat>', 'such as s2');
  onRoom('export', 'save one room, with all its secrets', async (client, _options, code, path) => {
    await writeRooms(path, exportRoom(client, code));
    return [{ rooms: 1 }, `Room ${code} is saved in ${path}.`];
  }).argument('<file>');
  add('backup', 'save every room', backUpTo).argument('<file>');
  for (const name of ['import', 'restore']) {
    add(name, `add the rooms of ${name === 'import' ? 'an export' : 'a backup'} to the store`, restoreFrom)
      .argument('<file>')
      .option('--keep-existing', 'leave out the rooms that the store has, instead of refusing the file');
  }
  add('journal', "list operators' actions, the latest first", async (client, options) => {
    const journal = await client.call('journal', { count: options.count });
    return [journal, journalInWords(journal.entries)];
  }).addOption(count());
}
