import { territory, WORM } from '@sietch/catalog';
import type { Step, TerritoryId } from '@sietch/contracts';
import { frameOf, within } from '../kernel/frames';
import { certain, type Game } from '../kernel/game';
import { log } from '../kernel/log';
import { moment } from '../kernel/plugins';
import { step, type StepMaker, type Steps } from '../kernel/steps';
import { killAll } from '../table/forces';
import { isInStorm } from '../table/occupancy';
import { changePile, destroySpice } from '../table/spice';
import { drawSpiceCard, shuffleIntoSpiceDeck } from '../table/spice-deck';
import { counted, locationName, territoryName } from '../table/words';
import { nexus } from './nexus';

const DEVOURED = { words: 'to the worm', rule: 'BLOW-4' };

const devour = step('worm.devour', (game) => {
  const worm = frameOf(game.public, 'worm');
  const { locations } = territory(worm.territory);
  destroySpice(game, locations, DEVOURED);
  killAll(game, locations, DEVOURED, worm.spared);
});

const surface = step('worm.surface', (game) => {
  const { territory: where, devours } = frameOf(game.public, 'worm');
  frameOf(game.public, 'blow').worms.push(where);
  const [rule, text] = devours
    ? ['BLOW-4', `Shai-Hulud appeared in ${territoryName(where)}.`]
    : ['BLOW-5', `Another worm appeared in ${territoryName(where)}.`];
  log(game, 'worm.appeared', rule, text, { data: { territory: where } });
  return devours ? [moment('worm.devouring'), devour(), moment('board.settled')] : [];
});

/** A worm appears, within a blow. One that is not the first of its drawing devours nothing more (BLOW-5). */
export function worm(where: TerritoryId, further = false): Step {
  return within({ kind: 'worm', territory: where, devours: !further, spared: [] }, [
    further && moment('worm.further'),
    surface(),
  ]);
}

function placeSpice(game: Game, id: TerritoryId): void {
  const { location, amount } = certain(territory(id).spiceBlow, `spice blow in ${id}`);
  const lost = isInStorm(game.public, location);
  if (!lost) changePile(game.public, location, amount);
  const [rule, text] = lost
    ? ['BLOW-2', `The spice blow in ${locationName(location)} was lost in the storm.`]
    : ['BLOW-1', `A spice blow put ${amount} spice in ${locationName(location)}.`];
  log(game, 'spice.blown', rule, text, { data: { location, amount: lost ? 0 : amount } });
}

const drawCard: StepMaker<{ pile: number; further: boolean }> = step('blow.draw', (game, { pile, further }) => {
  const { spiceDeck, turn } = game.public;
  const discards = certain(spiceDeck.piles[pile], `spice pile ${pile}`);
  const card = drawSpiceCard(game);
  if (card === WORM && turn === 1) {
    spiceDeck.setAside.push(card);
    log(game, 'worm.ignored', 'BLOW-3', 'A worm was drawn and set aside, as this is the first turn.');
    return [drawCard({ pile, further })];
  }
  discards.cards.push(card);
  if (card === WORM) {
    const where = certain(discards.lastTerritory, 'territory for the worm');
    return [moment('blow.cardDrawn'), worm(where, further), drawCard({ pile, further: true })];
  }
  discards.lastTerritory = card;
  placeSpice(game, card);
  return [moment('blow.cardDrawn')];
});

/** NEXUS-1 */
const afterWorms = step('blow.afterWorms', ({ public: table }) => {
  const { worms } = frameOf(table, 'blow');
  return worms.length > 0 ? [nexus(), moment('blow.afterNexus', { worms: [...worms] })] : [];
});

/** Runs steps in which worms may appear, and then their Nexus and rides. */
export function blow(steps: Steps): Step {
  return within({ kind: 'blow', worms: [] }, [...steps, afterWorms()]);
}

const returnIgnoredWorms = step('blow.returnWorms', (game) => {
  const cards = game.public.spiceDeck.setAside.splice(0);
  if (cards.length === 0) return;
  shuffleIntoSpiceDeck(game, cards);
  log(
    game,
    'worm.returned',
    'BLOW-3',
    `The spice deck was shuffled with the ${counted(cards.length, 'worm')} set aside.`,
  );
});

export const spiceBlowPhase = step('spice-blow', ({ public: table }) => [
  ...table.spiceDeck.piles.map((_cards, pile) => blow([moment('blow.beforeDraw'), drawCard({ pile, further: false })])),
  returnIgnoredWorms(),
]);
