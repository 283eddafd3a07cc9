import type { FactionId, LocationId, Step, TerritoryId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { choice, menu, offer, plainOffer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { allyOf, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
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

function landings(table: Table, from: TerritoryId): LocationId[] {
  return boardOf(table)
    .locations.filter(({ id, territory }) => territory.id !== from && mayEndIn(table, owner, from, id, 'worm'))
    .map(({ id }) => id);
}

/** FRE-5 */
const ride: StepMaker<{ from: TerritoryId }> = question('fremen.wormRide', {
  who: (table, { from }) => (countOf(clearForcesIn(table, owner, from)) > 0 ? [owner] : []),
  ask: (game, { from }) =>
    menu(`Ride the worm from ${territoryName(from)}?`, [
      offer(
        { id: 'ride', label: 'Ride' },
        [
          choice('to', 'Destination', landings(game.public, from).map(locationOption)),
          wholeGroupField(owner, clearForcesIn(game.public, owner, from)),
        ],
        ({ forces, to }) =>
          declareJourney(
            game,
            {
              faction: owner,
              forces: groupOf(forces),
              to,
              by: 'worm',
              verb: 'rode a worm with',
              rule: 'FRE-5',
            },
            { overGround: false, then: relocate, back: ride({ from }) },
          ),
      ),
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
    on('blow.afterNexus', 'fremen.wormRides', (_game, context) => context.worms.map((from) => ride({ from }))),
  ],
};
