import { blowOf, blowTerritory, CREATURES, isWorm, spiceCardName, territory, WORM } from '@sietch/catalog';
import type { SpiceCardId, Step, TerritoryId } from '@sietch/contracts';
import { frameOf, within } from '../kernel/frames';
import { certain, type Game, type Table } from '../kernel/game';
import { log } from '../kernel/log';
import { modify, moment } from '../kernel/plugins';
import { step, type StepMaker, type Steps } from '../kernel/steps';
import { killAll } from '../table/forces';
import { hasForcesIn, isInStorm } from '../table/occupancy';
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
  const table = game.public;
  const { card, territory: where, devours } = frameOf(table, 'worm');
  const frame = frameOf(table, 'blow');
  const wasEmpty = !table.order.some((faction) => hasForcesIn(table, faction, where));
  const appearance = { card, territory: where, devours, wasEmpty };
  const index = frame.worms.push(appearance) - 1;
  // NEXUS-1
  frame.nexusDue ||= card === WORM;
  const [rule, text] = devours
    ? [CREATURES[card]?.rule ?? DEVOURED.rule, `${spiceCardName(card)} appeared in ${territoryName(where)}.`]
    : ['BLOW-5', `${card === WORM ? 'Another worm' : spiceCardName(card)} appeared in ${territoryName(where)}.`];
  log(game, 'worm.appeared', rule, text, { data: { card, territory: where } });
  return devours ? [moment('worm.devouring', { ...appearance, index }), devour(), moment('board.settled')] : [];
});

/** A worm appears, within a blow. One that is not the first of its drawing devours nothing more (BLOW-5). */
export function worm(where: TerritoryId, further = false, card = WORM): Step {
  return within({ kind: 'worm', card, territory: where, devours: !further, spared: [] }, [
    further && moment('worm.further'),
    surface(),
  ]);
}

/** One card's turn in a pile's drawing. */
export interface Drawing {
  pile: number;
  /** A worm has already come in this drawing. */
  further: boolean;
  /** What a territory card's spice is multiplied by. */
  times?: number;
}

export function spicePile(table: Table, pile: number): Table['spiceDeck']['piles'][number] {
  return certain(table.spiceDeck.piles[pile], `spice pile ${pile}`);
}

/** The spice of a territory card lands, and its territory is where the pile's next worm comes. */
export function placeSpice(game: Game, card: SpiceCardId, { pile, times = 1 }: Drawing): Steps {
  const { location, amount: printed } = certain(blowOf(card), `spice blow of ${card}`);
  spicePile(game.public, pile).lastTerritory = blowTerritory(card);
  const lost = isInStorm(game.public, location);
  const amount = lost ? 0 : printed * times;
  changePile(game.public, location, amount);
  const [rule, text] = lost
    ? ['BLOW-2', `The spice blow in ${locationName(location)} was lost in the storm.`]
    : ['BLOW-1', `A spice blow put ${amount} spice in ${locationName(location)}.`];
  log(game, 'spice.blown', rule, text, { data: { location, amount } });
  return [!lost && moment('blow.placed', { location, amount })];
}

/** What a card does, whether it was turned or something stands in for it. */
function resolveCard(game: Game, card: SpiceCardId, drawing: Drawing): Steps {
  const { pile, further } = drawing;
  const instead = modify(game.public, 'spiceCardEffect', null, { card, drawing });
  if (instead) return [instead];
  if (!isWorm(card)) return placeSpice(game, card, drawing);
  const where = certain(spicePile(game.public, pile).lastTerritory, 'territory for the worm');
  return [worm(where, further, card), drawSpice({ pile, further: true })];
}

export const drawSpice: StepMaker<Drawing> = step('blow.draw', (game, drawing) => {
  const table = game.public;
  const card = drawSpiceCard(game);
  if (card in CREATURES && table.turn === 1) {
    table.spiceDeck.setAside.push(card);
    const text = `${card === WORM ? 'A worm' : spiceCardName(card)} was drawn and set aside, as this is the first turn.`;
    log(game, 'worm.ignored', 'BLOW-3', text);
    return [drawSpice(drawing)];
  }
  spicePile(table, drawing.pile).cards.push(card);
  return [moment('blow.cardDrawn', { card }), ...resolveCard(game, card, drawing)];
});

const beginDrawing = step<number>('blow.begin', (game, pile) => {
  const drawing = { pile, further: false };
  const standIn = modify(game.public, 'firstSpiceCard', null, { pile });
  return standIn ? resolveCard(game, standIn, drawing) : [drawSpice(drawing)];
});

const nexusIfDue = step('blow.nexus', ({ public: table }) => [frameOf(table, 'blow').nexusDue && nexus()]);

/** NEXUS-1 */
const afterWorms = step('blow.afterWorms', ({ public: table }) => {
  const { worms } = frameOf(table, 'blow');
  const rides = worms.map((appearance, index) => moment('worm.ride', { ...appearance, index }));
  return worms.length > 0 ? [moment('blow.beforeNexus'), nexusIfDue(), ...rides] : [];
});

/** Runs steps in which worms may appear, and then their Nexus and rides. */
export function blow(steps: Steps): Step {
  return within({ kind: 'blow', worms: [], nexusDue: false }, [...steps, afterWorms()]);
}

const returnIgnoredWorms = step('blow.returnWorms', (game) => {
  const { turn, spiceDeck } = game.public;
  if (turn > 1 || spiceDeck.setAside.length === 0) return;
  const cards = spiceDeck.setAside.splice(0);
  shuffleIntoSpiceDeck(game, cards);
  const what = counted(cards.length, cards.every(isWorm) ? 'worm' : 'card');
  log(game, 'worm.returned', 'BLOW-3', `The spice deck was shuffled with the ${what} set aside.`);
});

export const spiceBlowPhase = step('spice-blow', ({ public: table }) => [
  ...table.spiceDeck.piles.map((_cards, pile) => blow([moment('blow.beforeDraw'), beginDrawing(pile)])),
  returnIgnoredWorms(),
]);
