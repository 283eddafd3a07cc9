import { location } from '@sietch/catalog';
import { FORCE_KINDS, type FactionId, type ForceKind } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { counts, menu, plainOffer, prompt, type Counts } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { certain, standing, type Game, type Table } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { modify, on, type Plugin } from '../../kernel/plugins';
import { questionFor, type Next } from '../../kernel/steps';
import { leaderStrength } from '../../phases/battle/outcome';
import { battleOf } from '../../phases/battle/sides';
import { declaredWay } from '../../phases/shipment/declared-shipment';
import { hasForcesIn } from '../../table/occupancy';
import { changePile, pay } from '../../table/spice';
import { countOf, isOnBoard, merged, RESERVES, stackOf } from '../../table/stacks';
import { forcesInWords, locationName, the } from '../../table/words';
import { battleBand, normalBand, withSkills } from './bands';
import { pilesIn } from './sandmaster';

function spareKinds(table: Table): ForceKind[] {
  const { faction, forces } = frameOf(table, 'shipment');
  return FORCE_KINDS.filter((kind) => standing(table, faction).reserves[kind] > merged(forces)[kind]);
}

const oneOf = (faction: FactionId, kind: ForceKind): string => forcesInWords(faction, { ...stackOf(), [kind]: 1 });

const wanted = effect<ForceKind>('skill.smuggler', 'shipment');

const addForce = questionFor<{ faction: FactionId }>('skill.smuggler', ({ public: table }, { faction }) =>
  menu('Smuggler: add one force to this shipment, for free?', [
    ...spareKinds(table).map((kind) =>
      plainOffer(kind, `Add ${oneOf(faction, kind)}`, () => wanted.add(table, faction, kind)),
    ),
    plainOffer('skip', 'Add none'),
  ]),
);

/** Apart from the question, as a No-Field token that is revealed in between draws on the reserves first. */
function board(game: Game): void {
  const { faction, forces } = frameOf(game.public, 'shipment');
  const [kind] = wanted.values(game.public, faction);
  if (!kind || !spareKinds(game.public).includes(kind) || wouldBreakPromise(game.public)) return;
  (forces[RESERVES] ??= stackOf())[kind]++;
  log(game, 'smuggler.shipped', 'SKILL-37', `The Smuggler of ${the(faction)} added ${oneOf(faction, kind)} for free.`, {
    faction,
  });
}

/** TRUTH-5 */
function wouldBreakPromise(table: Table): boolean {
  if (declaredWay(table).grantedBy) return false;
  const { faction, forces, to } = frameOf(table, 'shipment');
  const arrival = { territory: location(to).territory.id, count: countOf(forces) };
  return modify(table, 'shipmentLimits', [], { faction }).some(
    (keeps) => keeps(arrival) && !keeps({ ...arrival, count: arrival.count + 1 }),
  );
}

/** SKILL-37 */
function offerForce({ public: table }: Game): Next {
  const { faction, to } = frameOf(table, 'shipment');
  const { offPlanet, from } = declaredWay(table);
  if (normalBand(table, 'smuggler') !== faction || !offPlanet || from !== 'reserves' || !isOnBoard(to)) return [];
  const isEmpty = !table.order.some((other) => hasForcesIn(table, other, location(to).territory.id));
  return [isEmpty && spareKinds(table).length > 0 && !wouldBreakPromise(table) && addForce({ faction })];
}

function take(game: Game, faction: FactionId, shares: Counts): void {
  for (const id of pilesIn(game.public, battleOf(game.public).territory)) {
    const amount = shares[id];
    if (!amount) continue;
    changePile(game.public, id, -amount);
    pay(game, 'bank', faction, amount);
    const text = `The Smuggler of ${the(faction)} took ${amount} spice from ${locationName(id)}.`;
    log(game, 'smuggler.took', 'SKILL-38', text, { faction, data: { location: id, amount } });
  }
}

function pileSlots(table: Table): { id: string; label: string; ref: string; max: number }[] {
  return pilesIn(table, battleOf(table).territory).map((id) => ({
    id,
    label: locationName(id),
    ref: `location:${id}`,
    max: certain(table.spice[id], 'pile'),
  }));
}

const choosePiles = questionFor<{ faction: FactionId; amount: number }>(
  'skill.smugglerPiles',
  (game, { faction, amount }) =>
    prompt(
      `Smuggler: take ${amount} spice`,
      [counts('piles', 'From', pileSlots(game.public), amount, amount)],
      ({ piles }) => take(game, faction, piles),
    ),
);

/** SKILL-15, SKILL-38 */
function plunder(game: Game): Next {
  const faction = battleBand(game.public, 'smuggler');
  if (!faction) return [];
  const amount = leaderStrength(game.public, faction);
  const slots = pileSlots(game.public);
  if (amount > 0 && slots.length > 1 && amount < sum(slots.map(({ max }) => max)))
    return [choosePiles({ faction, amount })];
  return take(game, faction, Object.fromEntries(slots.map(({ id, max }) => [id, Math.min(max, amount)])));
}

export const smuggler: Plugin = {
  inPlay: withSkills,
  triggers: [
    on('shipment.paid', 'skill.smuggler', offerForce),
    on('shipment.paid', 'skill.smugglerBoards', board),
    on('battle.beforeLosses', 'skill.smugglerSpice', plunder),
  ],
};
