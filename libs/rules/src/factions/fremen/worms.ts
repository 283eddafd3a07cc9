import { WORM } from '@sietch/catalog';
import type { FactionId, LocationId, Step, TerritoryId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { choice, menu, offer, plainOffer, type Offer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { allyOf, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { modify, moment, on, type Plugin } from '../../kernel/plugins';
import { question, questionFor, step, type StepMaker } from '../../kernel/steps';
import { boardOf } from '../../table/board';
import { declareJourney } from '../../table/journey';
import { clearForcesIn, forcesIn, hasForcesIn, mayEndIn } from '../../table/occupancy';
import { relocate } from '../../table/relocate';
import { countOf, groupOf, wholeGroupField } from '../../table/stacks';
import { counted, locationOption, territoryName, the, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'fremen';
const stake = 'forces at the worm';

const safety = advantage({
  id: 'fremen.wormSafety',
  owner,
  label: 'A worm spares the Fremen',
  rule: 'FRE-4',
  lasts: null,
  stake,
});
const allySafety = advantage({
  id: 'fremen.spareAlly',
  owner,
  label: 'The Fremen spare their ally from a worm',
  rule: 'FRE-7',
  lasts: null,
  stake,
});

const wormTerritory = (table: Table): TerritoryId => frameOf(table, 'worm').territory;

const spare = step<FactionId>('fremen.spare', (game, faction) => {
  frameOf(game.public, 'worm').spared.push(faction);
  log(game, 'worm.spared', faction === owner ? 'FRE-4' : 'FRE-7', `${The(faction)} came to no harm from the worm.`, {
    faction,
  });
});

function tryToSpare(table: Table, faction: FactionId): Step {
  const id = wormTerritory(table);
  const count = countOf(forcesIn(table, faction, id));
  const text = `The worm in ${territoryName(id)} is about to spare ${counted(count, 'force')} of ${the(faction)}.`;
  return attempt(faction === owner ? safety : allySafety, { text, stake: count }, [spare(faction)]);
}

/** FRE-7 */
const spareAlly = questionFor<{ faction: FactionId; ally: FactionId }>(
  'fremen.spareAlly',
  ({ public: table }, { ally }) =>
    menu(`A worm is about to devour ${the(ally)} in ${territoryName(wormTerritory(table))}`, [
      plainOffer('spare', 'Spare your ally', () => [tryToSpare(table, ally)]),
      plainOffer('skip', 'Let the worm feed'),
    ]),
);

/** Where a ride from a territory, or from reserves, may end. */
export function rideLandings(table: Table, from: TerritoryId | null): LocationId[] {
  return boardOf(table)
    .locations.filter(({ id, territory }) => territory.id !== from && mayEndIn(table, owner, from, id, 'worm'))
    .map(({ id }) => id);
}

const rideIfAllowed = step<Step>('fremen.rideIfAllowed', ({ public: table }, ride) => [
  modify(table, 'mayRide', true, { faction: owner }) && ride,
]);

/** Every ride is offered through this. `ride` is its question. */
export const offerRide = step<Step>('fremen.offerRide', ({ public: table }, ride) =>
  modify(table, 'mayRide', true, { faction: owner })
    ? [moment('ride.offering', { faction: owner }), rideIfAllowed(ride)]
    : [],
);

export const hasRiders = (table: Table, from: TerritoryId): boolean => countOf(clearForcesIn(table, owner, from)) > 0;

/** Asks for the riders and their destination. `back` is the question that a later one can return to. */
export function rideOffer(game: Game, from: TerritoryId, rule: string, back: Step): Offer {
  return offer(
    { id: 'ride', label: 'Ride' },
    [
      choice('to', 'Destination', rideLandings(game.public, from).map(locationOption)),
      wholeGroupField(owner, clearForcesIn(game.public, owner, from)),
    ],
    ({ forces, to }) =>
      declareJourney(
        game,
        { faction: owner, forces: groupOf(forces), to, by: 'worm', verb: 'rode a worm with', rule },
        { overGround: false, then: relocate, back },
      ),
  );
}

/** FRE-5 */
const ride: StepMaker<{ from: TerritoryId }> = question('fremen.wormRide', {
  who: (table, { from }) => (hasRiders(table, from) ? [owner] : []),
  ask: (game, { from }) =>
    menu(`Ride the worm from ${territoryName(from)}?`, [
      rideOffer(game, from, 'FRE-5', ride({ from })),
      plainOffer('skip', 'Stay'),
    ]),
});

export const worms: Plugin = {
  inPlay: seated(owner),
  windows: [safety.window, allySafety.window],
  triggers: [
    on('worm.devouring', 'fremen.wormSafety', ({ public: table }) => {
      const id = wormTerritory(table);
      const ally = allyOf(table, owner);
      return [
        hasForcesIn(table, owner, id) && tryToSpare(table, owner),
        ally && hasForcesIn(table, ally, id) && spareAlly({ faction: owner, ally }),
      ];
    }),
    on('worm.ride', 'fremen.wormRides', ({ public: table }, worm) => {
      const { card, territory: from } = worm;
      const asked = modify(table, 'wormRide', card === WORM && hasRiders(table, from) ? ride({ from }) : null, worm);
      return [asked && offerRide(asked)];
    }),
  ],
};
