import { LAST_TURN, leader } from '@sietch/catalog';
import { findFrame, type PrivateState } from '@sietch/contracts';
import { allyOf, behindShield, certain, othersThan } from '../kernel/game';
import { distinct, removeOne } from '../kernel/lists';
import { reserve } from '../kernel/reservations';
import { AID } from '../phases/battle/aid';
import { legalPlans } from '../phases/battle/plans';
import { sidesOf } from '../phases/battle/sides';
import { skillOf } from '../modules/leader-skills/bands';
import { leadersWhere, masterOf } from '../table/leaders';
import { otherCalled, type Sketch } from './sketch';

/** The spice that a faction is taken to keep from its ally. */
const KEPT_BACK = 8;

/** No dial takes more support. */
const MOST_SUPPORT = 20;

/** HARK-6, HARK-7: who the hidden leaders are. */
export function nameCaptives({ game, own, dice }: Sketch): void {
  const { public: table, sealed } = game;
  const keys = table.hiddenLeaders.map(({ owner, heldBy, alive }) => [owner, heldBy, alive].join());
  const unknown = [...table.hiddenLeaders];
  for (const [id, state] of Object.entries(own.hiddenLeaders)) {
    sealed.hiddenLeaders[id] = { ...state };
    const key = [masterOf(state, id), state.heldBy, state.alive].join();
    unknown.splice(keys.indexOf(key), 1);
    removeOne(keys, key);
  }
  for (const { owner, heldBy, alive } of unknown) {
    const unaccounted = leadersWhere(
      table.leaders,
      (state, id) => state.alive && state.heldBy === owner && !(id in sealed.hiddenLeaders) && !skillOf(table, id),
    ).filter((id) => leader(id).role === 'leader' && (alive || leader(id).faction === owner));
    const id = dice.pick(unaccounted);
    const seen = certain(table.leaders[id], id);
    sealed.hiddenLeaders[id] = { ...seen, heldBy, alive, deaths: alive ? seen.deaths : Math.max(2, seen.deaths + 1) };
  }
  for (const [id, state] of Object.entries(sealed.hiddenLeaders)) {
    for (const faction of [masterOf(state, id), state.heldBy]) {
      if (faction) behindShield(game, faction).hiddenLeaders[id] = { ...state };
    }
  }
}

/** ALLY-2, CHOAM-20 */
export function fillPurses(sketch: Sketch): void {
  const { game, own, others } = sketch;
  for (const other of others) {
    const ally = allyOf(game.public, other.faction);
    other.spice = Math.max(0, sketch.spice(other.faction));
    if (ally === own.faction) {
      other.allowance = { given: own.allowance.received, received: own.allowance.given };
      other.spice = Math.max(other.spice, own.allowance.received, own.aid ?? 0);
      if (own.aid) reserve(game, other.faction, AID, { spice: own.aid });
    } else if (ally) {
      other.allowance.given = behindShield(game, ally).allowance.received = Math.max(0, other.spice - KEPT_BACK);
    }
  }
}

/** BG-2 */
export function makePrediction(sketch: Sketch): void {
  const { game, dice } = sketch;
  const seer = otherCalled(sketch, 'bene-gesserit');
  if (!seer) return;
  seer.prediction = { faction: dice.pick(othersThan(game.public, seer.faction)), turn: dice.int(1, LAST_TURN) };
}

/** ATR-6: a dial that was named can be paid for. */
function affordDial({ game }: Sketch, foe: PrivateState, dial: number): void {
  const isLegal = (): boolean =>
    legalPlans(game.public, foe).some(({ commitments }) => commitments.some((one) => one.dial === dial));
  while (foe.spice < MOST_SUPPORT && !isLegal()) foe.spice++;
}

/** ATR-5 */
export function sharePrescience(sketch: Sketch): void {
  const { game, own } = sketch;
  const battle = findFrame(game.public, 'battle');
  if (!battle?.prescience || !own.prescience) return;
  const { by, target } = battle.prescience;
  for (const faction of distinct([by, ...sidesOf(battle)]))
    behindShield(game, faction).prescience = { ...own.prescience };
  const { dial } = own.prescience;
  if (dial !== undefined && target !== own.faction) affordDial(sketch, behindShield(game, target), dial);
}
