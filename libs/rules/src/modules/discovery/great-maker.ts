import { GREAT_MAKER } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { offerRide, rideLandings } from '../../factions/fremen/worms';
import { effect } from '../../kernel/effects';
import { choice, menu, offer, plainOffer } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { standing, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { question, questionFor, step, type StepMaker } from '../../kernel/steps';
import { holdsNexuses } from '../../phases/nexus';
import { declareJourney } from '../../table/journey';
import { relocate } from '../../table/relocate';
import { forcesField, groupOf, RESERVES, sizeOf } from '../../table/stacks';
import { locationOption, The } from '../../table/words';
import { switchedOn } from '../switched-on';

const rider = 'fremen';
const TABLE = 'table';

const votes = effect<boolean>('discovery.vote', 'blow');

const ayes = (table: Table): number => votes.values(table, TABLE).filter(Boolean).length;
const majority = (table: Table): number => Math.floor(table.order.length / 2) + 1;

/** DISC-10: why the vote can change nothing, if so. */
function foregone(table: Table): string | null {
  if (!holdsNexuses(table)) return 'Two factions hold no Nexus';
  return frameOf(table, 'blow').nexusDue ? 'Another worm has brought a Nexus already' : null;
}

/** DISC-9 */
const vote = questionFor<{ faction: FactionId }>('discovery.vote', (game, { faction }) => {
  const table = game.public;
  const cast = (yes: boolean) => (): void => {
    votes.add(table, TABLE, yes);
    const text = `${The(faction)} voted ${yes ? 'for' : 'against'} a Nexus.`;
    log(game, 'discovery.voted', 'DISC-9', text, { faction, data: { yes } });
  };
  const stakes = foregone(table) ?? `It needs ${majority(table)} votes, and has ${ayes(table)}`;
  return menu(`The Great Maker has come. Is a Nexus to be held? ${stakes}`, [
    plainOffer('yes', 'Yes: hold a Nexus', cast(true)),
    plainOffer('no', 'No', cast(false)),
  ]);
});

/** DISC-9, DISC-10 */
const tally = step('discovery.tally', (game) => {
  const table = game.public;
  const passed = ayes(table) >= majority(table);
  const reason = foregone(table);
  frameOf(table, 'blow').nexusDue ||= passed;
  const text = `The vote for a Nexus ${passed ? 'passed' : 'failed'}, with ${ayes(table)} of ${table.order.length} in favour.`;
  log(game, 'discovery.tallied', 'DISC-9', reason ? `${text} ${reason}.` : text, { data: { passed } });
});

const hasReserves = ({ factions }: Table): boolean => !!factions[rider] && sizeOf(factions[rider].reserves) > 0;

/** DISC-11 */
const ride: StepMaker<undefined> = question('discovery.ride', {
  who: (table) => (hasReserves(table) ? [rider] : []),
  ask: (game) =>
    menu('Ride the Great Maker out of your reserves, for nothing?', [
      offer(
        { id: 'ride', label: 'Ride' },
        [
          choice('to', 'Destination', rideLandings(game.public, null).map(locationOption)),
          forcesField(rider, { [RESERVES]: standing(game.public, rider).reserves }),
        ],
        ({ forces, to }) =>
          declareJourney(
            game,
            {
              faction: rider,
              forces: groupOf(forces),
              to,
              by: 'worm',
              verb: 'rode the Great Maker with',
              rule: 'DISC-11',
            },
            { overGround: false, then: relocate, back: ride() },
          ),
      ),
      plainOffer('skip', 'Stay'),
    ]),
});

/** DISC-7 to DISC-13. It devours as any worm does. */
export const greatMaker: Plugin = {
  inPlay: switchedOn('discovery'),
  triggers: [
    on('blow.cardDrawn', 'discovery.greatMaker', (game, { card }) => {
      if (card === GREAT_MAKER)
        log(game, 'discovery.turned', 'DISC-7', 'The Great Maker was drawn.', { data: { card } });
    }),
    on('blow.beforeNexus', 'discovery.vote', ({ public: table }) =>
      frameOf(table, 'blow').worms.some(({ card }) => card === GREAT_MAKER)
        ? [...table.order.map((faction) => vote({ faction })), tally()]
        : [],
    ),
    on('worm.ride', 'discovery.ride', ({ public: table }, { card }) => [
      card === GREAT_MAKER && hasReserves(table) && offerRide(ride()),
    ]),
  ],
};
