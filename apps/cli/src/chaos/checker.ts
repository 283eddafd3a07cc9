import { isDeepStrictEqual } from 'node:util';
import { type Command, replay } from '@sietch/engine';
import type { Sent, Witnessed } from './players';
import type { Stored, StoreReader } from './reader';

export interface Finding {
  kind: 'lost' | 'doubled' | 'unsent' | 'diverged' | 'stuck';
  detail: string;
}

type Answered = Omit<Sent, 'fate'>;

const byPeople = (commands: Command[]): Answered[] =>
  commands.flatMap((one) => ('reply' in one && one.by === 'person' ? [{ faction: one.faction, ...one.reply }] : []));

/** An answered prompt's id never returns, so it names its command. */
const isSame = (one: Answered, other: Answered): boolean =>
  one.prompt === other.prompt && isDeepStrictEqual(one.answer, other.answer);

function replays({ commands, match }: Stored): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(JSON.stringify(replay(commands))), match?.game);
  } catch {
    return false;
  }
}

/** Where the store disagrees with what a room's clients were told. */
export function findingsIn({ code, sent, ended }: Witnessed, stored: Stored): Finding[] {
  const findings: Finding[] = [];
  const find = (kind: Finding['kind'], what: string): number =>
    findings.push({ kind, detail: `room ${code}: ${what}` });
  const logged = byPeople(stored.commands);
  for (const command of sent) {
    const copies = logged.filter((one) => isSame(one, command)).length;
    if (copies === 0 && command.fate === 'acknowledged') find('lost', `the answer to ${command.prompt}`);
    if (copies > 1) find('doubled', `the answer to ${command.prompt}`);
  }
  // The last command of a game that is stuck may still be in its client's hands.
  for (const one of ended ? logged : []) {
    if (!sent.some((command) => isSame(one, command)))
      find('unsent', `the answer to ${one.prompt} was refused, or never sent`);
  }
  if (!replays(stored)) find('diverged', 'its log does not lead to its saved game');
  if (!ended || !stored.match?.game.public.winners.length) find('stuck', 'its game did not end');
  return findings;
}

/** Each spoils a finished room in a way that must bring a finding of that kind. */
const PLANTS: Partial<Record<Finding['kind'], (stored: Stored, last: number) => Stored>> = {
  // As if Redis had forgotten its last commits: what is left agrees with itself.
  lost: ({ match, commands }, last) => {
    const kept = commands.slice(0, last);
    return { match: match && { ...match, game: replay(kept) }, commands: kept };
  },
  doubled: ({ match, commands }, last) => ({ match, commands: [...commands, ...commands.slice(last, last + 1)] }),
  diverged: ({ match, commands }) => ({ match: match && { ...match, game: replay(commands.slice(0, -1)) }, commands }),
};

/** Plants each kind of harm in the store, and resolves with the kinds that were not caught. */
export async function missedPlants(reader: StoreReader, game: Witnessed): Promise<string[]> {
  const sound = await reader.read(game.code);
  const acknowledged = game.sent.filter(({ fate }) => fate === 'acknowledged');
  const last = sound.commands.findLastIndex((command) =>
    byPeople([command]).some((one) => acknowledged.some((sent) => isSame(one, sent))),
  );
  const missed: string[] = [];
  for (const [kind, plant] of Object.entries(PLANTS)) {
    await reader.overwrite(game.code, plant(sound, last));
    if (!findingsIn(game, await reader.read(game.code)).some((finding) => finding.kind === kind)) missed.push(kind);
  }
  return missed;
}
