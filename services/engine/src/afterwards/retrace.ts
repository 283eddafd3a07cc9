import { isDeepStrictEqual } from 'node:util';
import type { PublicState } from '@sietch/contracts';
import { PHASE_NAMES } from '@sietch/rules';
import { type Replayed, replaying } from '../replay';
import type { Logged } from '../undo-points';

type Moment = Pick<PublicState, 'turn' | 'phase'>;

const nameOf = ({ turn, phase }: Moment): string => `${PHASE_NAMES[phase]}${turn > 0 ? ` of turn ${turn}` : ''}`;

/** Today's rules do not take a log where it once went. */
export class Breakdown extends Error {
  /** Such as "Bidding of turn 3". */
  readonly moment: string;

  constructor(
    /** The place in the log of the command at fault; null if all were accepted, and led somewhere else. */
    readonly index: number | null,
    moment: Moment,
    reason: string,
    cause?: unknown,
  ) {
    super(reason, { cause });
    this.moment = nameOf(moment);
  }
}

/** What two games must share to count as the same. Other fields and all wording may change between releases. */
function outline({ turn, phase, storm, spice, winners, factions, result }: PublicState): Record<string, unknown> {
  const each = <Part>(parts: Record<string, Part>, read: (part: Part) => unknown): unknown =>
    Object.fromEntries(Object.entries(parts).map(([faction, part]) => [faction, read(part)]));
  const forces = each(factions, (standing) => standing.forces);
  const holdings = each(result?.secrets ?? {}, (shield) => [shield.spice, shield.hand]);
  return JSON.parse(JSON.stringify({ turn, phase, storm, spice, winners, forces, 'hands and purses': holdings }));
}

/** Plays a log as `replaying` does, and throws a `Breakdown` where it strays from the game that led to `ending`. */
export function* retracing(log: Logged[], ending: PublicState): Generator<Replayed> {
  let [index, moment]: [number, Moment] = [0, { turn: 0, phase: 'setup' }];
  let table: PublicState | undefined;
  try {
    for (const replayed of replaying(log)) {
      table = replayed.game.public;
      const mark = log[index]?.mark;
      if (mark && nameOf(mark) !== nameOf(table)) {
        throw new Breakdown(index, moment, `It once led to ${nameOf(mark)}, and now leads to ${nameOf(table)}.`);
      }
      moment = { turn: table.turn, phase: table.phase };
      index++;
      yield replayed;
    }
  } catch (error) {
    throw error instanceof Breakdown ? error : new Breakdown(index, moment, (error as Error).message, error);
  }
  const [was, is] = [outline(ending), table && outline(table)];
  const differing = Object.keys(was).filter((part) => !isDeepStrictEqual(was[part], is?.[part]));
  if (differing.length > 0) throw new Breakdown(null, moment, `These differ: ${differing.join(', ')}.`);
}
