import { LAST_TURN, RICHESE_CARDS } from '@sietch/catalog';
import { findFrame, type CardId, type FactionId, type PrivateState } from '@sietch/contracts';
import { FACE_DANCERS } from '../factions/tleilaxu/face-dancers';
import { standing, type Table } from '../kernel/game';
import { opponentOf } from '../phases/battle/sides';
import { traitorsKept } from '../phases/setup';
import { justDiscarded } from '../table/cards';
import { spiceCardsOf, traitorCardsOf, treacheryCardsOf } from '../table/decks';
import { availableLeaders, leadersKnownTo } from '../table/leaders';
import { fillUp, otherCalled, takeOut, type Sketch } from './sketch';

/** The cards that the battle under way has shown to be in a hand. */
function shownInBattle({ game: { public: table }, own }: Sketch, other: PrivateState): CardId[] {
  const battle = findFrame(table, 'battle');
  if (!battle || opponentOf(battle, own.faction) !== other.faction) return [];
  const named = battle.prescience?.target === other.faction ? own.prescience : undefined;
  const hasNoDisc = availableLeaders(leadersKnownTo(table, other), other.faction, battle.territory).length === 0;
  const hasHero = named?.leader === 'cheap-hero' || (hasNoDisc && !battle.leaderless.includes(other.faction));
  const shown = [hasHero ? 'cheap-hero' : null, named?.weapon, named?.defense] as const;
  return [...shown, shown.includes(own.shownCard) ? null : own.shownCard].filter((card) => !!card);
}

/** What is certain is placed first, then what the seat remembers, and last what it can only guess. */
export function dealTreachery(sketch: Sketch): void {
  const { game, own, others, dice, memory } = sketch;
  const table = game.public;
  const { top, removed, discards: discarded } = table.treachery;
  const sizeOf = ({ faction }: PrivateState): number => standing(table, faction).handSize;
  const pool = dice.shuffled(treacheryCardsOf(table));
  takeOut(pool, [...own.hand, ...(own.cache ?? []), ...removed]);
  const onTop = takeOut(pool, top ? [top] : []);
  const fresh = table.order.flatMap((faction) => justDiscarded.values(table, faction));
  takeOut(fresh, onTop);
  const buried = takeOut(pool, fresh, discarded - 1);
  for (const other of others) other.hand = takeOut(pool, shownInBattle(sketch, other), sizeOf(other));

  const remembered = [...(memory?.discards ?? [])];
  takeOut(remembered, [...onTop, ...buried, ...removed]);
  const richese = otherCalled(sketch, 'richese');
  if (richese) {
    const seen = [...remembered, ...others.flatMap(({ faction }) => sketch.knownCards(faction))];
    const cached = pool.filter((card) => RICHESE_CARDS.includes(card));
    const unseenFirst = cached.sort((a, b) => Number(seen.includes(a)) - Number(seen.includes(b)));
    richese.cache = takeOut(pool, unseenFirst, standing(table, 'richese').cacheSize);
  }
  for (const other of others) {
    const known = [...sketch.knownCards(other.faction)];
    takeOut(known, other.hand);
    other.hand.push(...takeOut(pool, known, sizeOf(other) - other.hand.length));
  }
  buried.push(...takeOut(pool, remembered.reverse(), discarded - onTop.length - buried.length));

  for (const other of others)
    fillUp(sketch, other.hand, sizeOf(other), pool, (nth) => sketch.cardWeights(other.faction, nth));
  buried.push(...pool.splice(0, discarded - onTop.length - buried.length));
  game.sealed.treachery = { deck: pool, discards: [...buried, ...onTop], row: [] };
}

const traitorsHeld = (table: Table, faction: FactionId): number =>
  faction === 'tleilaxu' ? FACE_DANCERS : traitorsKept(table, faction);

export function dealTraitors(sketch: Sketch): void {
  const { game, own, others, dice } = sketch;
  const table = game.public;
  const pool = dice.shuffled(traitorCardsOf(table));
  takeOut(pool, [...own.traitors, ...(table.removedTraitors ?? [])]);
  for (const other of others) other.traitors = takeOut(pool, standing(table, other.faction).shownTraitors);
  for (const { faction, traitors } of others) {
    const glimpsed = own.glimpses?.filter((glimpse) => glimpse.faction === faction) ?? [];
    const known = glimpsed.flatMap(({ traitor }) => traitor ?? []).reverse();
    traitors.push(...takeOut(pool, known, traitorsHeld(table, faction) - traitors.length));
  }
  // SETUP-4: what the seat was dealt and did not keep went back into the deck.
  const returned = takeOut(pool, own.dealtTraitors);
  for (const other of others) {
    const { faction, traitors } = other;
    fillUp(sketch, traitors, traitorsHeld(table, faction), pool, () => (id) => sketch.traitorWeight(faction, id));
    other.dealtTraitors = [...traitors];
  }
  game.sealed.traitorDeck = dice.shuffled([...pool, ...returned]);
}

export function stackSpiceDeck(sketch: Sketch): void {
  const { game, own, dice } = sketch;
  const table = game.public;
  const pool = dice.shuffled(spiceCardsOf(table));
  takeOut(pool, [...table.spiceDeck.setAside, ...table.spiceDeck.piles.flatMap(({ cards }) => cards)]);
  const deck = [...takeOut(pool, own.nextSpiceCard ? [own.nextSpiceCard] : []), ...pool];
  game.sealed.spiceDeck = deck;
  // ATR-4
  const seer = otherCalled(sketch, 'atreides');
  if (seer && deck[0] && table.phase !== 'spice-blow') seer.nextSpiceCard = deck[0];
}

/** ADV-3, FRE-9 */
export function drawStormCard(sketch: Sketch): void {
  const { game, own, dice } = sketch;
  const { rules, factions, turn } = game.public;
  if (rules.mode !== 'advanced' || !factions.fremen || turn === LAST_TURN) return;
  game.sealed.stormCard = own.nextStorm ?? dice.int(1, 6);
  const seer = otherCalled(sketch, 'fremen');
  if (seer) seer.nextStorm = game.sealed.stormCard;
}
