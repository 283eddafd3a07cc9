import { TERRITORIES, WORM } from '@sietch/catalog';
import type { TerritoryId } from '@sietch/contracts';
import { hasRiders, rideOffer } from '../../../factions/fremen/worms';
import { declaration } from '../../../kernel/declarations';
import { effect } from '../../../kernel/effects';
import { followUp } from '../../../kernel/follow-up';
import { choice, menu, offer, plainOffer } from '../../../kernel/forms';
import { frameOf } from '../../../kernel/frames';
import { type Table } from '../../../kernel/game';
import { sum } from '../../../kernel/lists';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { question, step, type StepMaker } from '../../../kernel/steps';
import { clearForcesIn } from '../../../table/occupancy';
import { countOf } from '../../../table/stacks';
import { territoryName, territoryOption } from '../../../table/words';
import { nexusWindow } from '../moments';
import { nexusUse } from '../use';

const owner = 'fremen';
const cunning = nexusUse({ card: owner, role: 'cunning', rule: 'NXFRE-3' });

/** NXFRE-5: by the worm's place among those of its blow, so that two in one territory stay apart. */
const earned = effect('nexus-card.remoteRide', 'blow');

const earn = step('nexus-card.earnRide', ({ public: table }) =>
  earned.add(table, String(frameOf(table, 'blow').worms.length - 1)),
);

/** NXFRE-8 */
function sources(table: Table): TerritoryId[] {
  return TERRITORIES.filter(({ id, terrain }) => terrain === 'sand' && hasRiders(table, id)).map(({ id }) => id);
}

const emptyWorm = nexusWindow(cunning, {
  id: 'nexus-card.fremen.emptyWorm',
  label: 'A worm appears where nobody has forces',
  purpose: 'ride this worm from any sand territory',
  stake: {
    label: 'of your forces on sand',
    of: (table) => sum(sources(table).map((id) => countOf(clearForcesIn(table, owner, id)))),
  },
  then: () => [earn()],
});

/** The source waits behind the shield while there is still a way back. */
const mounted = declaration<{ from: TerritoryId }>('nexus-card.remoteRiders');

const chooseSource: StepMaker<undefined> = question('nexus-card.remoteRide', {
  who: (table) => (sources(table).length > 0 ? [owner] : []),
  ask: (game) =>
    menu('Your Nexus card calls the worm to you. Where do the riders start?', [
      offer(
        { id: 'ride', label: 'Next: where to' },
        [choice('from', 'From', sources(game.public).map(territoryOption))],
        ({ from }) => {
          mounted.seal(game, owner, { from });
          return [chooseRiders({ faction: owner })];
        },
      ),
      plainOffer('skip', 'Give up the ride', () =>
        log(game, 'ride.forgone', 'NXFRE-8', 'The Fremen gave up their remote ride.', { faction: owner }),
      ),
    ]),
});

/** NXFRE-9, NXFRE-10: from here on it is a ride like any other. */
const chooseRiders = followUp('nexus-card.remoteRiders', mounted, (game, { from }) => ({
  title: `Ride the worm from ${territoryName(from)}`,
  onward: hasRiders(game.public, from) && rideOffer(game, from, 'NXFRE-9', chooseSource()),
  back: chooseSource(),
}));

export const remoteRide: Plugin = cunning.plugin({
  ...emptyWorm.parts,
  modifiers: {
    // NXFRE-7
    wormRide: (usual, table, { index }) =>
      earned.has(table, String(index)) && sources(table).length > 0 ? chooseSource() : usual,
  },
  triggers: [
    // NXFRE-4, NXFRE-6: a worm that is ignored, suppressed or left unplaced never comes to this moment.
    on('worm.devouring', 'nexus-card.fremen.emptyWorm', (_game, { card, territory, wasEmpty }) => [
      card === WORM &&
        wasEmpty &&
        emptyWorm.open({ text: `A worm appeared in ${territoryName(territory)}, where nobody has forces.` }),
    ]),
  ],
});
