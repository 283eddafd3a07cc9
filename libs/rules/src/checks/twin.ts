import { LAST_TURN, leader } from '@sietch/catalog';
import { findFrame, type CardId, type FactionId, type LeaderId, type PrivateState } from '@sietch/contracts';
import { searched } from '../cards/nullentropy-box';
import { askedFor, bargaining } from '../factions/tleilaxu/bargain';
import { wanted } from '../factions/richese/special';
import { seenCache } from '../factions/richese/cache';
import { promptBook } from '../kernel/agenda';
import { allyOf, behindShield, certain, othersThan, standing, type Game } from '../kernel/game';
import { removeKey, span, sum } from '../kernel/lists';
import { release, reserve } from '../kernel/reservations';
import { AID, aidIn } from '../phases/battle/aid';
import { cardsOf, legalPlans, ownSupport, PLAN } from '../phases/battle/plans';
import { justDiscarded } from '../table/cards';
import { saleUnderWay } from '../phases/bidding';
import { traitorCardsOf } from '../table/decks';
import { deadLeaders, leadersWhere, setLeader, trueLeaders } from '../table/leaders';
import { scrambleAmbassadors } from './ambassadors';
import type { Dice } from './chance';
import { scrambleDiscoveries } from './discovery';
import { scrambleNexusCards } from './nexus-cards';
import { scrambleSilentBids, scrambleTokens } from './twin-richese';
import { skillOf } from '../modules/leader-skills/bands';
import { scrambleSkills, traitorsInHand } from './skills';
import { scrambleTerror } from './terror';

export interface Scramble {
  game: Game;
  dice: Dice;
  /** The seats whose knowledge must stay true, and the rest. */
  knowers: PrivateState[];
  others: PrivateState[];
}

/** Some of a list's entries, which may trade places with those of other lists. */
interface Loose<Item> {
  list: Item[];
  places: number[];
}

/** All of a list but one copy of each pinned item. */
function loose<Item>(list: Item[], pinned: readonly Item[] = []): Loose<Item> {
  const places = new Set(list.keys());
  for (const item of pinned) places.delete(list.findIndex((other, place) => other === item && places.has(place)));
  return { list, places: [...places] };
}

function redeal<Item>(dice: Dice, parts: Loose<Item>[]): void {
  const pool = dice.shuffled(parts.flatMap(({ list, places }) => places.map((place) => list[place] as Item)));
  for (const { list, places } of parts) for (const place of places) list[place] = pool.pop() as Item;
}

/** Committed cards stay, as a step will spend them; so do those that lie face up in a battle. */
function pinnedCards({ public: table }: Game, { faction, reserved }: PrivateState): CardId[] {
  const revealed = findFrame(table, 'battle')?.plans?.[faction];
  return [...Object.values(reserved).flatMap(({ cards }) => cards), ...(revealed ? cardsOf(revealed) : [])];
}

function scrambleTreachery({ game, dice, knowers, others }: Scramble): void {
  const { deck, discards, row } = game.sealed.treachery;
  // What has just been discarded is in plain sight, and a search under way has to find what it saw.
  const fresh = game.public.order.flatMap((faction) => justDiscarded.values(game.public, faction));
  const isSearched = game.public.order.some((faction) => searched.peek(game, faction));
  const isCacheSeen = knowers.some(({ faction }) => seenCache.peek(game, faction));
  redeal(dice, [
    loose(deck),
    {
      list: discards,
      places: isSearched ? [] : loose(discards, fresh).places.filter((place) => place < discards.length - 1),
    },
    {
      list: row,
      places: knowers.some(({ seenRow }) => seenRow)
        ? []
        : span(
            saleUnderWay(game.public)?.card || knowers.some(({ auctionCard }) => auctionCard) ? 1 : 0,
            row.length - 1,
          ),
    },
    ...others.map((own) => loose(own.hand, pinnedCards(game, own))),
    ...others.map(({ faction, cache = [] }) =>
      loose(
        cache,
        cache.filter((card) => isCacheSeen || card === wanted.peek(game, faction)),
      ),
    ),
  ]);
  for (const own of others) own.seenRow &&= [...row];
  for (const own of others) own.auctionCard &&= row[0] ?? own.auctionCard;
}

function scrambleSpiceAndStormCards({ game: { sealed }, dice, knowers, others }: Scramble): void {
  const deck = sealed.spiceDeck;
  redeal(dice, [{ list: deck, places: span(knowers.some((own) => own.nextSpiceCard) ? 1 : 0, deck.length - 1) }]);
  if (!knowers.some(({ nextStorm }) => nextStorm)) sealed.stormCard &&= dice.int(1, 6);
  for (const own of others) {
    own.nextSpiceCard &&= deck[0];
    own.nextStorm &&= sealed.stormCard;
  }
}

/** What CHOAM has marked for the end of the phase or the turn, and an offer of support that no plan has drawn on. */
function scrambleChoam({ game, dice, others }: Scramble): void {
  const own = others.find(({ faction }) => faction === 'choam');
  if (!own) return;
  for (const mark of ['choam.sale', 'choam.swap', 'choam.inflation'])
    if (dice.int(0, 1) === 0) removeKey(own.declared, mark);
  const ally = others.find(({ faction }) => faction === allyOf(game.public, 'choam'));
  const offer = own.reserved[AID];
  if (!ally || !offer || ally.plan || findFrame(game.public, 'battle')?.plans) return;
  offer.spice += dice.int(0, 3);
  if (offer.spice > 0) ally.aid = offer.spice;
}

function scramblePurses({ game, dice, others }: Scramble): void {
  // Nobody has any before SETUP-5.
  if (game.public.phase === 'setup') return;
  for (const own of others) {
    const committed = Object.values(own.reserved);
    const ally = allyOf(game.public, own.faction);
    const blindAlly = others.find(({ faction }) => faction === ally);
    const least = Math.max(sum(committed.map(({ spice }) => spice)), blindAlly ? 0 : own.allowance.given);
    // Often nearly empty, since most of what spice decides is whether something can be afforded at all.
    own.spice = least + dice.int(0, dice.pick([1, 5, 30]));
    if (!blindAlly) continue;
    const pledged = sum(committed.map(({ spice, forAlly }) => (forAlly ? spice : 0)));
    own.allowance.given = blindAlly.allowance.received = dice.int(pledged, own.spice);
  }
}

function scrambleTraitors({ game, dice, knowers, others }: Scramble): void {
  const table = game.public;
  const known = [
    ...knowers.flatMap((own) => [...own.dealtTraitors, ...own.traitors, ...traitorsInHand(game, own.faction)]),
    ...(table.removedTraitors ?? []),
    ...knowers.flatMap(({ glimpses = [] }) => glimpses.flatMap(({ traitor }) => traitor ?? [])),
    ...table.order.flatMap((faction) => standing(table, faction).shownTraitors),
  ];
  const unknown = traitorCardsOf(table).filter((id) => !known.includes(id));
  const renamed = new Map(dice.shuffled(unknown).map((id, place) => [id, unknown[place]]));
  const rename = (id: LeaderId): LeaderId => renamed.get(id) ?? id;
  game.sealed.traitorDeck = dice.shuffled(game.sealed.traitorDeck.map(rename));
  for (const own of others) {
    own.traitors = own.traitors.map(rename);
    const drawn = traitorsInHand(game, own.faction);
    drawn.splice(0, drawn.length, ...drawn.map(rename));
    own.dealtTraitors = own.dealtTraitors.map(rename);
  }
}

/** HARK-6: another leader of the same faction was taken. */
function scrambleCaptives({ game, dice, knowers, others }: Scramble): void {
  const table = game.public;
  const seenInBattle = [
    ...Object.values(findFrame(table, 'battle')?.plans ?? {}).map((plan) => plan.leader),
    ...knowers.flatMap((own) => [own.plan?.leader, own.foreseenPlan?.plan.leader, own.prescience?.leader]),
    ...knowers.map(({ faction }) => bargaining.peek(game, faction)?.leader),
  ];
  for (const [id, { alive, deaths, heldBy }] of Object.entries(game.sealed.hiddenLeaders)) {
    if (knowers.some((own) => id in own.hiddenLeaders) || seenInBattle.includes(id)) continue;
    const lastSeen = certain(table.leaders[id], id);
    const alike = leadersWhere(table.leaders, (state, other) => {
      // TLX-22: a ghola is not executed in secret.
      if (leader(other).role !== 'leader' || (state.serves && !alive)) return false;
      // SKILL-10: nor is a skilled leader taken in secret.
      if (skillOf(table, other)) return false;
      const unaccounted = !game.sealed.hiddenLeaders[other] && !seenInBattle.includes(other);
      return unaccounted && state.alive && state.heldBy === lastSeen.heldBy && state.foughtIn === lastSeen.foughtIn;
    });
    if (alike.length === 0) continue;
    const standIn = dice.pick(alike);
    const knownTo = others.filter((own) => id in own.hiddenLeaders).map(({ faction }) => faction);
    const died = certain(table.leaders[standIn], standIn).deaths;
    setLeader(game, id, lastSeen);
    setLeader(
      game,
      standIn,
      { alive, heldBy, deaths: deaths > lastSeen.deaths ? Math.max(2, died + 1) : died },
      knownTo,
    );
    for (const { faction, declared } of others) {
      if (declared['harkonnen.captive'] === id) declared['harkonnen.captive'] = standIn;
      const [bargain, asked] = [bargaining.peek(game, faction), askedFor.peek(game, faction)];
      if (bargain?.leader === id) bargain.leader = standIn;
      if (asked?.includes(id)) asked[asked.indexOf(id)] = standIn;
    }
  }
}

/** TLX-18: another of the asker's dead leaders, at another price or none. */
function scrambleBargain({ game, dice, knowers, others }: Scramble): void {
  const parties = others.filter(({ faction }) => bargaining.peek(game, faction));
  const asker = parties.find(({ faction }) => faction !== 'tleilaxu');
  if (!asker || knowers.some(({ faction }) => bargaining.peek(game, faction))) return;
  const dead = deadLeaders(trueLeaders(game), asker.faction);
  const { leader: asked } = certain(bargaining.peek(game, asker.faction), 'bargain');
  const bargain = { leader: dead.includes(asked) ? dice.pick(dead) : asked, price: dice.pick([null, dice.int(0, 9)]) };
  for (const { faction } of parties) bargaining.seal(game, faction, { ...bargain });
}

function scrambleChoices({ game, dice, others }: Scramble): void {
  const table = game.public;
  for (const own of others) {
    const { faction, declared } = own;
    own.prediction &&= { faction: dice.pick(othersThan(table, faction)), turn: dice.int(1, LAST_TURN) };
    if ('storm.dial' in declared) declared['storm.dial'] = table.turn === 1 ? dice.int(0, 20) : dice.int(1, 3);
    // How often it has been asked. The ids of its open prompts stay.
    promptBook(game, faction).issued += dice.int(0, 3);
  }
}

/**
 * Changes, in place, all that some seats may not know, into something else that they would think possible. Standing
 * orders stay: they are the one private thing on which a pause may depend.
 */
export function scramble(game: Game, seats: readonly FactionId[], dice: Dice): void {
  const knowers = seats.map((faction) => behindShield(game, faction));
  const others = Object.values(game.private).filter((own) => !knowers.includes(own));
  const planners = others.filter(
    ({ plan, faction }) => plan && !knowers.some((own) => own.foreseenPlan?.faction === faction),
  );
  for (const { faction } of planners) release(game, faction, PLAN);

  const parts = [
    scrambleTreachery,
    scrambleSpiceAndStormCards,
    scrambleSilentBids,
    scrambleTokens,
    scrambleChoam,
    scrambleAmbassadors,
    scramblePurses,
    scrambleTraitors,
    scrambleCaptives,
    scrambleBargain,
    scrambleChoices,
    scrambleSkills,
    scrambleTerror,
    scrambleDiscoveries,
    scrambleNexusCards,
  ];
  for (const part of parts) part({ game, dice, knowers, others });
  game.sealed.random.seed = span(1, 8)
    .map(() => dice.int(2 ** 28, 2 ** 32 - 1).toString(16))
    .join('');

  for (const own of planners) {
    const { arms, commitments } = dice.pick(legalPlans(game.public, own));
    const commitment = dice.pick(commitments);
    own.plan = { ...arms, ...commitment, ...aidIn(game.public, own, { ...arms, ...commitment }, {}) };
    reserve(game, own.faction, PLAN, {
      spice: ownSupport(game.public, own.faction, own.plan) + (arms.boost ?? 0),
      cards: cardsOf(arms),
    });
  }
}
