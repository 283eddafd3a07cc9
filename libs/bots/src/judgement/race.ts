import { LAST_TURN, STRONGHOLDS, territory, type Location } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import {
  boardOf,
  extraStrongholds,
  isInStorm,
  SHARED_TO_WIN,
  sideOf,
  strongholdsNeeded,
  type Table,
} from '@sietch/rules';
import { isFriend, isLastTurn, type Mind } from '../mind';
import type { Field } from './field';
import { CERTAINTY, oddsWith } from './strength';

/** Each faction's chance of having one stronghold to itself at the Mentat Pause. */
export type Hold = { faction: FactionId; chance: number; together?: boolean }[];

export interface Contender {
  faction: FactionId;
  power: number;
  /** It is Ecaz and its ally, with fighters of both. */
  together: boolean;
}

interface Side {
  /** One faction, or two allies. */
  members: FactionId[];
  needed: number;
  /** The strongholds that it is in, alone or not. */
  present: number;
  /** It could be in enough of them by the end of this turn, with a shipment and a move into one each. */
  near: boolean;
  /** One entry by each member that has yet to act would do. */
  close: boolean;
}

/** How likely a faction that has yet to act is to go for one stronghold. */
const RAID_CHANCE = { toWin: 0.45, toTry: 0.15, otherwise: 0.07 };

/** WIN-5: who wins by default, if it is in the game. */
export const heirOf = ({ factions }: Table): FactionId => (factions.guild ? 'guild' : 'fremen');

/** FRE-6 */
export function spoilsFremenVictory(id: string, faction: FactionId): boolean {
  if (id === 'tueks-sietch') return faction === 'atreides' || faction === 'harkonnen' || faction === 'emperor';
  return (id === 'sietch-tabr' || id === 'habbanya-sietch') && faction !== 'fremen';
}

function chanceToHold(members: FactionId[], needed: number, holds: readonly Hold[]): number {
  const one = members[0];
  const other = members[1];
  // By the number of strongholds held so far; the last entry is "enough".
  const ways = [1, 0, 0, 0, 0];
  for (const hold of holds) {
    let held = 0;
    for (const { faction, chance } of hold) if (faction === one || faction === other) held += chance;
    for (let count = needed - 1; held > 0 && count >= 0; count--) {
      const moved = (ways[count] ?? 0) * held;
      ways[count] = (ways[count] ?? 0) - moved;
      ways[count + 1] = (ways[count + 1] ?? 0) + moved;
    }
  }
  return ways[needed] ?? 0;
}

const holding = ({ faction, together }: Contender, chance: number): Hold[number] => ({ faction, together, chance });

const isPair = (members: FactionId[]): boolean => members.length > 1 && members.includes('ecaz');

/** ECAZ-16: the two ways overlap so much that the likelier stands for both. */
function chanceToWin({ members, needed }: Side, holds: readonly Hold[]): number {
  const usual = chanceToHold(members, needed, holds);
  if (!isPair(members)) return usual;
  const shared = holds.map((hold) => hold.filter(({ together }) => together));
  return Math.max(usual, chanceToHold(members, SHARED_TO_WIN, shared));
}

/** The race for the strongholds: who may win at the coming Mentat Pause, and what that is worth to a bot. */
export class Race {
  /** False when nothing that the bot does this turn can decide the game. */
  readonly isOn: boolean;
  private readonly sides: Side[] = [];

  constructor(
    private readonly mind: Mind,
    private readonly field: Field,
  ) {
    const { table, me } = mind;
    for (const faction of table.order) {
      if (this.sideWith(faction)) continue;
      const members = sideOf(table, faction);
      const needed = strongholdsNeeded(table, faction) - extraStrongholds(table, faction).length;
      const present = boardOf(table).strongholds.filter((id) =>
        field.armiesIn(territory(id)).some((army) => !army.advisors && members.includes(army.faction)),
      ).length;
      const turns = members.filter((member) => member === me || field.toAct.includes(member)).length;
      const least = isPair(members) ? Math.min(needed, SHARED_TO_WIN) : needed;
      const [near, close] = [present + 2 * turns >= least, present + turns >= least];
      this.sides.push({ members, needed, present, near, close });
    }
    this.isOn = isLastTurn(mind) || this.sides.some(({ near }) => near);
  }

  /** The strongholds that a faction's side is in. */
  presenceOf(faction: FactionId): number {
    return this.sideWith(faction)?.present ?? 0;
  }

  /** How a stronghold will end the turn, given who is in it now. */
  holdOf(contenders: readonly Contender[], place: Location): Hold {
    const inStorm = isInStorm(this.mind.table, place.id);
    const [first, second] = contenders;
    if (first && second) {
      if (this.sideWith(first.faction) === this.sideWith(second.faction)) return [holding(first, 1)];
      const certainty = first.faction === this.mind.me ? this.mind.style.certainty : CERTAINTY;
      const chance = oddsWith((first.power - second.power) * certainty);
      return [holding(first, inStorm ? 0 : chance), holding(second, inStorm ? 0 : 1 - chance)];
    }
    const hold: Hold = [];
    const holder = first && this.sideWith(first.faction);
    let left = 1;
    for (const faction of inStorm ? [] : this.field.toAct) {
      const side = this.sideWith(faction);
      const power = side === holder ? null : this.field.raidPower(faction, place);
      if (power === null) continue;
      const usual = RAID_CHANCE[side?.close ? 'toWin' : side?.near || holder?.close ? 'toTry' : 'otherwise'];
      const wish = Math.max(usual, holder?.near && holder.members.includes(this.mind.me) ? this.mind.style.alarm : 0);
      const chance = left * wish * (first ? oddsWith(power - first.power) : 1.5);
      hold.push({ faction, together: false, chance });
      left -= chance;
    }
    if (first) hold.push(holding(first, left));
    return hold;
  }

  /** `holds` follows the order of the board's strongholds, the printed ones first. */
  worth(holds: readonly Hold[]): number {
    let [won, open] = [0, 1];
    for (const side of this.sides) {
      if (!side.near) continue;
      let chance = chanceToWin(side, holds);
      if (chance > 0 && side.members.includes(this.mind.me)) chance **= this.mind.style.doubt;
      if (this.winsWith(side)) won += chance;
      open -= chance;
    }
    return this.mind.style.win * (won + Math.max(0, open) * this.worthOfNoWinner(holds));
  }

  chanceToGoOn(holds: readonly Hold[]): number {
    return this.sides.reduce((open, side) => open - (side.near ? chanceToWin(side, holds) : 0), 1);
  }

  /** BG-3 */
  private winsWith({ members }: Side): boolean {
    const { me, own, table } = this.mind;
    return members.includes(me) || (own.prediction?.turn === table.turn && members.includes(own.prediction.faction));
  }

  /** WIN-5 */
  private worthOfNoWinner(holds: readonly Hold[]): number {
    const { mind } = this;
    const { fremen, guild } = mind.table.factions;
    if (!fremen && !guild) return mind.style.vigilance;
    if (!isLastTurn(mind)) {
      // Time is on the side of whoever wins by default, and against everyone else.
      const lateness = (mind.table.turn / LAST_TURN) ** 2;
      const { vigilance, faith } = mind.style;
      if (!isFriend(mind, heirOf(mind.table))) return vigilance * (1 - 0.8 * lateness);
      return vigilance * (1 + 0.5 * lateness) + faith * (0.25 + 0.25 * lateness);
    }
    let toFremen = fremen ? 1 : 0;
    STRONGHOLDS.forEach((id, index) => {
      const spoilers = holds[index]?.filter(({ faction }) => guild && spoilsFremenVictory(id, faction)) ?? [];
      toFremen *= 1 - spoilers.reduce((total, { chance }) => total + chance, 0);
    });
    const share = (isFriend(mind, 'fremen') ? toFremen : 0) + (isFriend(mind, 'guild') ? 1 - toFremen : 0);
    // A side that cannot win any more still does not hand the game over.
    return Math.max(share, 0.1);
  }

  private sideWith(faction: FactionId): Side | undefined {
    for (const side of this.sides) if (side.members[0] === faction || side.members[1] === faction) return side;
    return undefined;
  }
}
