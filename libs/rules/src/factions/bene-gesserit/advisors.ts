import { location, LOCATIONS, territory } from '@sietch/catalog';
import type { FactionId, Step, TerritoryId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { choice, menu, plainOffer, preselect, prompt, subset, type Question } from '../../kernel/forms';
import { othersThan, sideOf, standing, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { modify, on, type Plugin } from '../../kernel/plugins';
import { question, questionFor, step, type Next } from '../../kernel/steps';
import { setAdvisors, transfer } from '../../table/forces';
import {
  areAdvisors,
  forcesIn,
  hasForcesIn,
  isFull,
  isPolarSink,
  meetsAlly,
  occupies,
  partnerIn,
} from '../../table/occupancy';
import type { Entry } from '../../table/relocate';
import { RESERVES, stackOf, territoriesIn, territoryOf } from '../../table/stacks';
import { locationName, locationOption, territoryName, territoryOption, The } from '../../table/words';
import { seatedInAdvanced } from '../seated';
import { advisorSent } from './free-force';

const owner = 'bene-gesserit';

const power = advantage({
  id: 'bene-gesserit.flip',
  owner,
  label: 'The Bene Gesserit choose to flip their forces',
  rule: 'BG-10',
  lasts: null,
  aimed: true,
});

interface Flip {
  id: TerritoryId;
  advisors: boolean;
  rule: string;
}

const flipInWords = ({ id, advisors }: Flip): string =>
  `to ${advisors ? 'advisors' : 'fighters'} in ${territoryName(id)}`;

export const flip = step<Flip>('bene-gesserit.flip', (game, change) => {
  const { id, advisors, rule } = change;
  setAdvisors(game.public, owner, id, advisors);
  log(game, 'advisors.flipped', rule, `The Bene Gesserit flipped ${flipInWords(change)}.`, {
    faction: owner,
    data: { territory: id, advisors },
  });
});

function neighboursIn(table: Table, id: TerritoryId): FactionId[] {
  return othersThan(table, owner).filter((faction) => hasForcesIn(table, faction, id));
}

function chosenFlip(table: Table, change: Flip): Step {
  const text = `The Bene Gesserit are about to flip ${flipInWords(change)}.`;
  return attempt(power, { text, aimedAt: neighboursIn(table, change.id) }, [flip(change)]);
}

/** BG-16 */
function mayTakeUpArms(table: Table, id: TerritoryId): boolean {
  const inStorm = Object.keys(forcesIn(table, owner, id)).some((place) => location(place).sector === table.storm);
  return !inStorm && !meetsAlly(table, owner, id) && !isFull(table, owner, territory(id));
}

type Offered = { faction: FactionId; title: string } & Flip;

function offerFlip({ public: table }: Game, { title, id, advisors, rule }: Offered): Question {
  return menu(title, [
    plainOffer('flip', `Flip to ${advisors ? 'advisors' : 'fighters'}`, () => [
      chosenFlip(table, { id, advisors, rule }),
    ]),
    plainOffer('stay', `Stay ${advisors ? 'fighters' : 'advisors'}`),
  ]);
}

const onIntrusion = questionFor('bene-gesserit.intrusion', offerFlip);
const onArrival = questionFor('bene-gesserit.arrival', offerFlip);

/** BG-14, ECAZ-6 */
function intrusion({ public: table }: Game, { faction, territory: id, met }: Entry): Next {
  const isFriend = sideOf(table, owner).includes(faction) && faction !== partnerIn(table, owner, id);
  if (isFriend || !met.includes(owner) || !occupies(table, owner, id) || isPolarSink(id)) return [];
  const title = `${The(faction)} entered ${territoryName(id)}, where you have fighters. Advisors would not have to battle`;
  return [onIntrusion({ faction: owner, title, id, advisors: true, rule: 'BG-14' })];
}

/** BG-19 */
function arrival({ public: table }: Game, entry: Entry): Next {
  const { faction, territory: id, forces, from, joined } = entry;
  if (faction !== owner || from === null || !areAdvisors(table, owner, id)) return [];
  const isNewcomer = territoriesIn(forces).some((source) => advisorSent.has(table, source));
  // Where no flip is offered, a newcomer's ban on one goes along.
  if (!modify(table, 'mayFlipOnArrival', true, { entry })) return isNewcomer ? advisorSent.add(table, id) : [];
  if (joined || neighboursIn(table, id).length === 0 || isNewcomer || !mayTakeUpArms(table, id)) return [];
  return [
    onArrival({
      faction: owner,
      title: `Your advisors entered ${territoryName(id)}`,
      id,
      advisors: false,
      rule: 'BG-19',
    }),
  ];
}

function ableToRise(table: Table): TerritoryId[] {
  return standing(table, owner).advisors.filter((id) => mayTakeUpArms(table, id));
}

/** BG-15 */
const rise = question('bene-gesserit.takeUpArms', {
  who: (table) => (ableToRise(table).length > 0 ? [owner] : []),
  ask: ({ public: table }) => {
    const options = ableToRise(table).map(territoryOption);
    const field = preselect(subset('territories', 'Flip to fighters in', options, 0, options.length), []);
    return prompt('Before anyone ships: where do your advisors become fighters?', [field], ({ territories }) =>
      territories.map((id) => chosenFlip(table, { id, advisors: false, rule: 'BG-15' })),
    );
  },
});

/** BG-20 */
const placeFirstForce = questionFor<{ faction: FactionId }>('bene-gesserit.placement', (game) =>
  prompt(
    'Place your one starting force. Beside another faction it is an advisor',
    [
      choice(
        'to',
        'Location',
        LOCATIONS.map(({ id }) => locationOption(id)),
      ),
    ],
    ({ to }) => {
      const table = game.public;
      const { id } = location(to).territory;
      const advisor = neighboursIn(table, id).length > 0;
      transfer(table, owner, { [RESERVES]: stackOf(1) }, to);
      setAdvisors(table, owner, id, advisor);
      const text = `The Bene Gesserit placed ${advisor ? 'an advisor' : 'a fighter'} in ${locationName(to)}.`;
      log(game, 'setup.placed', 'BG-20', text, { faction: owner });
    },
  ),
);

export const advisors: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [power.window],
  modifiers: {
    startingForces: (forces, _table, { faction }) => (faction === owner ? {} : forces),
    // BG-10, BG-18
    arrivesAsAdvisors: (usual, table, { faction, from, to }) => {
      if (faction !== owner || isPolarSink(to)) return usual;
      const decidedBy = hasForcesIn(table, owner, to) ? to : from;
      return decidedBy !== null && areAdvisors(table, owner, decidedBy);
    },
    // BG-19
    range: (range, table, { faction, forces }) => (areAdvisors(table, faction, territoryOf(forces) ?? '') ? 1 : range),
  },
  triggers: [
    on('setup.forces', 'bene-gesserit.placement', () => [placeFirstForce({ faction: owner })]),
    on('shipment.start', 'bene-gesserit.takeUpArms', () => [rise()]),
    on('entry', 'bene-gesserit.intrusion', intrusion),
    on('entry', 'bene-gesserit.arrival', arrival),
    on('board.settled', 'bene-gesserit.loneAdvisors', ({ public: table }) =>
      standing(table, owner).advisors.map(
        (id) => neighboursIn(table, id).length === 0 && flip({ id, advisors: false, rule: 'BG-13' }),
      ),
    ),
  ],
};
