import { FACTIONS, leader } from '@sietch/catalog';
import type { FactionId, LeaderId, Step } from '@sietch/contracts';
import { choice, prompt } from '../kernel/forms';
import { behindShield, type Game, type Table } from '../kernel/game';
import { log, tell } from '../kernel/log';
import { modify, moment } from '../kernel/plugins';
import { shuffled } from '../kernel/random';
import { question, step } from '../kernel/steps';
import { draw } from '../table/cards';
import { traitorCardsOf } from '../table/decks';
import { transfer } from '../table/forces';
import { pay } from '../table/spice';
import { RESERVES, stackOf } from '../table/stacks';
import { inWords, leaderName, leaderOption, the } from '../table/words';

const TRAITORS_DEALT = 4;

const dealtTo = (table: Table, faction: FactionId): number =>
  modify(table, 'traitorsDealt', TRAITORS_DEALT, { faction });
const keepsAll = (table: Table, faction: FactionId): boolean => modify(table, 'keepsAllTraitors', false, { faction });

export const traitorsKept = (table: Table, faction: FactionId): number =>
  Math.min(dealtTo(table, faction), keepsAll(table, faction) ? Infinity : 1);

function keepTraitors(game: Game, faction: FactionId, traitors: LeaderId[]): void {
  behindShield(game, faction).traitors = traitors;
  tell(game, [faction], 'traitors.kept', 'SETUP-4', `In your pay: ${inWords(traitors.map(leaderName))}.`, { faction });
}

const shuffleTraitors = step('setup.shuffleTraitors', ({ public: table, sealed }) => {
  sealed.traitorDeck = shuffled(sealed.random, traitorCardsOf(table));
  return [moment('setup.traitorsShuffled')];
});

const dealTraitors = step('setup.dealTraitors', (game) => {
  const { public: table, sealed } = game;
  for (const faction of table.order) {
    const dealt = sealed.traitorDeck.splice(0, dealtTo(table, faction));
    if (dealt.length === 0) continue;
    behindShield(game, faction).dealtTraitors = dealt;
    const text = `You were dealt the traitor cards of ${inWords(dealt.map(leaderName))}.`;
    tell(game, [faction], 'traitors.dealt', 'SETUP-4', text, { faction });
    if (keepsAll(table, faction)) keepTraitors(game, faction, [...dealt]);
  }
});

const chooseTraitor = question('setup.traitor', {
  who: (table) => table.order.filter((faction) => dealtTo(table, faction) > 0 && !keepsAll(table, faction)),
  ask: (game, _args, faction) => {
    const options = behindShield(game, faction).dealtTraitors.map((id) => {
      const option = leaderOption(id);
      if (id === 'cheap-hero') return option;
      return { ...option, label: `${option.label}, ${FACTIONS[leader(id).faction].name}` };
    });
    const title = 'Keep one traitor: if that leader ever faces you in battle, you can win outright';
    return prompt(title, [choice('traitor', 'Traitor', options)], ({ traitor }) =>
      keepTraitors(game, faction, [traitor]),
    );
  },
});

const formTraitorDeck = step('setup.traitorDeck', (game) => {
  const { sealed } = game;
  const returned = Object.values(game.private).flatMap(({ dealtTraitors, traitors }) =>
    dealtTraitors.filter((id) => !traitors.includes(id)),
  );
  sealed.traitorDeck = shuffled(sealed.random, [...sealed.traitorDeck, ...returned]);
  return [moment('setup.traitors')];
});

const placeStartingPieces = step('setup.pieces', (game) => {
  const table = game.public;
  for (const faction of table.order) {
    const { spice, forces } = FACTIONS[faction];
    pay(game, 'bank', faction, spice);
    for (const [place, count] of Object.entries(modify(table, 'startingForces', forces, { faction }))) {
      transfer(table, faction, { [RESERVES]: stackOf(count) }, place);
    }
  }
  log(game, 'setup.placed', 'SETUP-5', 'Each faction took its starting spice and forces.');
});

/** SETUP-6: brings each hand up to its starting size. */
const fillStartingHands = step('setup.hands', (game) => {
  for (const faction of game.public.order) {
    const held = behindShield(game, faction).hand.length;
    for (let count = held; count < FACTIONS[faction].startingCards; count++) draw(game, faction, 'SETUP-6');
  }
});

const dealStartingCards = step('setup.cards', (game) => [
  modify(game.public, 'startingDeal', fillStartingHands(), null),
]);

export type SetupStage = 'traitors' | 'pieces' | 'cards';

const STAGES: Record<SetupStage, () => Step[]> = {
  traitors: () => [shuffleTraitors(), dealTraitors(), chooseTraitor(), formTraitorDeck()],
  pieces: () => [placeStartingPieces(), moment('setup.forces')],
  cards: () => [dealStartingCards(), moment('setup.cardsDealt')],
};

export const setUp = step('setup', (game) => {
  log(game, 'setup.seated', 'SETUP-2', `Seated counterclockwise: ${inWords(game.public.order.map(the))}.`);
  return modify(game.public, 'setupOrder', ['traitors', 'pieces', 'cards'], null).flatMap((stage) => STAGES[stage]());
});
