import { LAST_TURN, territory } from '@sietch/catalog';
import {
  findFrame,
  TERROR_SUPPLY,
  type CardId,
  type FactionId,
  type TerritoryId,
  type TerrorId,
} from '@sietch/contracts';
import {
  certain,
  countOf,
  forcesIn,
  hasRoomInHand,
  occupants,
  sideOf,
  sizeOf,
  sneakLandings,
  span,
  standing,
  strongholdsNeeded,
  strongholdsOf,
  sum,
  terrorAt,
} from '@sietch/rules';
import { bestOf, pickBest } from '../best';
import { heldWorth } from '../judgement/cards';
import { leaderStrengths } from '../judgement/strength';
import { Survey } from '../judgement/survey';
import { argumentOf, enemiesOf, isFriend, isLastTurn, threshold, type Mind } from '../mind';
import { wouldAllyWith } from '../phases/alliances';
import type { Chapter } from '../playbook';
import { eliteFirst, fieldOf, idsOf, lineOf, linesOf, take, type Form, type Wish } from '../wish';

/** The spice that a faction is likely to have left after a shipment. */
const PURSES: Partial<Record<FactionId, number>> = { emperor: 16, guild: 12, choam: 14, tleilaxu: 8, richese: 8 };
const likelyLoot = (faction: FactionId): number => (PURSES[faction] ?? 4) / 2;

/** What a token usually brings, which is also what is given up by revealing it for less. */
const USUAL_WORTH = 5;

function forcesThere({ table }: Mind, id: TerritoryId, factions: FactionId[]): number {
  return sum(factions.map((faction) => countOf(forcesIn(table, faction, id))));
}

/** TERROR-7, TERROR-9: the forces that it kills and any win that it stops, less a place in its own hand. */
function atomicsWorth(mind: Mind, id: TerritoryId): number {
  const { table, me, style } = mind;
  const isNearWin = (faction: FactionId): boolean =>
    strongholdsOf(table, sideOf(table, faction)).length >= strongholdsNeeded(table, faction) - 1;
  const present = occupants(table, id);
  const stops = present.some((faction) => !isFriend(mind, faction) && isNearWin(faction)) ? 6 : 0;
  const ours = forcesThere(mind, id, sideOf(table, me));
  const balance = forcesThere(mind, id, enemiesOf(mind)) - 1.5 * ours - (ours > 0 ? 4 : 0);
  return 1.3 * style.force * balance + stops - (isLastTurn(mind) ? 0 : 3);
}

interface Raid {
  to: string;
  count: number;
  gain: number;
}

function bestRaid(mind: Mind, id: TerritoryId): Raid | undefined {
  const survey = new Survey(mind);
  const most = Math.min(5, sizeOf(standing(mind.table, mind.me).reserves));
  const raids = sneakLandings(mind.table, id).flatMap((to) =>
    span(1, most).map((count) => {
      const site = survey.site(to);
      const gain = -survey.prospect() + survey.shift(site, count) + survey.prospect();
      site.count -= count;
      return { to, count, gain };
    }),
  );
  return bestOf(raids, ({ gain }) => gain);
}

/** What revealing a token for an entry gains, over keeping it for another. */
function gainOf(mind: Mind, token: TerrorId, entrant: FactionId, id: TerritoryId): number {
  const patience = USUAL_WORTH * 0.6 * (1 - mind.table.turn / LAST_TURN);
  switch (token) {
    case 'assassination':
      return leaderStrengths(mind, entrant).length > 0 ? 7 - patience : -1;
    case 'atomics':
      return atomicsWorth(mind, id) - patience;
    case 'extortion':
      return USUAL_WORTH;
    case 'robbery':
      return Math.max(1.5 * likelyLoot(entrant), mind.style.card) - patience;
    case 'sabotage':
      return standing(mind.table, entrant).handSize > 0 ? USUAL_WORTH - patience : -1;
    case 'sneak-attack':
      return (bestRaid(mind, id)?.gain ?? -1) - patience;
  }
}

/** MOR-5: a refusal reveals the token, so an alliance is offered only on one that it would reveal anyway. */
function onEntry(mind: Mind, form: Form): Wish {
  const { faction: entrant, territory: id } = certain(findFrame(mind.table, 'entry'), 'entry');
  const tokens = terrorAt(mind.own, id).map((token) => ({ token, gain: gainOf(mind, token, entrant, id) }));
  const { token, gain } = pickBest(tokens, (choice) => choice.gain);
  if (gain <= 0) return { action: 'skip' };
  return { action: lineOf(form, 'offer') && wouldAllyWith(mind, entrant) ? 'offer' : 'reveal', token };
}

/** How likely an enemy is to enter a territory next turn, as a weight. */
function trafficIn(mind: Mind, id: TerritoryId): number {
  const { terrain, ornithopters, locations } = territory(id);
  if (terrain !== 'stronghold') return locations.some((place) => mind.table.spice[place]) ? 0.6 : 0.1;
  const crowd = forcesThere(mind, id, mind.table.order);
  // A small garrison invites both an attack and its own reinforcement.
  return (ornithopters ? 1.3 : 1) * (mind.table.terror?.aftermath === id ? 0.4 : 1) * (0.6 + 2 / (4 + crowd));
}

function promiseOf(mind: Mind, token: TerrorId, id: TerritoryId): number {
  const { table, me } = mind;
  const guards = forcesThere(mind, id, sideOf(table, me)) > 0;
  const worth: Record<TerrorId, number> = {
    assassination: guards ? 7 : 6,
    // The entrant brings about four more.
    atomics: atomicsWorth(mind, id) + 4,
    extortion: 6,
    robbery: 5.5,
    sabotage: guards ? 5.5 : 4.5,
    'sneak-attack': Math.min(5, sizeOf(standing(table, me).reserves)) * (guards ? 1.2 : 0.8),
  };
  return worth[token] * trafficIn(mind, id);
}

function placeToken(mind: Mind, form: Form): Wish {
  const plans = linesOf(form).flatMap(({ id: action, fields }) => {
    const sources = action.endsWith('place') ? [TERROR_SUPPLY] : idsOf(fieldOf(fields, 'from', 'choice'));
    return sources.flatMap((from) =>
      terrorAt(mind.own, from).flatMap((token) =>
        idsOf(fieldOf(fields, 'to', 'choice')).map((to) => {
          const left = from === TERROR_SUPPLY ? 0 : promiseOf(mind, token, from) + 1;
          // A little chance keeps the faces from being read off the places.
          const gain = promiseOf(mind, token, to) * (0.85 + 0.3 * mind.rng.fraction()) - left;
          // NXCARD-40: the Nexus card is spent only where it does clearly better.
          return { wish: { action, token, from, to }, gain: action === 'nexus-place' ? gain - 2 : gain };
        }),
      ),
    );
  });
  const best = bestOf(plans, ({ gain }) => gain);
  return best && best.gain > 0 ? best.wish : { action: 'skip' };
}

/** Spice that is taken also weakens the entrant. */
function rob(mind: Mind): Wish {
  const card = mind.style.card * (hasRoomInHand(mind.table, mind.me) ? 1 : 0.5);
  return { action: 1.5 * likelyLoot(argumentOf<FactionId>(mind, 'entrant')) >= card ? 'spice' : 'card' };
}

function plantCard(mind: Mind, form: Form): Wish {
  const cards = idsOf<CardId>(fieldOf(lineOf(form, 'give')?.fields, 'card', 'choice'));
  const card = cards.find((id) => heldWorth(mind, id) < 0);
  return card ? { action: 'give', card } : { action: 'skip' };
}

function sneakAttack(mind: Mind): Wish {
  const raid = bestRaid(mind, argumentOf<TerritoryId>(mind, 'territory'));
  return raid && raid.gain > 0
    ? { action: 'send', to: raid.to, forces: take(raid.count, eliteFirst) }
    : { action: 'skip' };
}

/** TERROR-11: 3 spice now spares the table 5 or more, so only a rich enemy pays, and only while there is time. */
function answerExtortion(mind: Mind, form: Form): Wish {
  const isWorthIt =
    !isFriend(mind, 'moritani') && mind.table.turn <= LAST_TURN - 3 && mind.own.spice >= threshold(mind, 18);
  return { action: isWorthIt && lineOf(form, 'pay') ? 'pay' : 'pass' };
}

export const terror: Chapter = {
  prompts: {
    'terror.place': placeToken,
    'terror.entry': onEntry,
    'terror.robbery': rob,
    'terror.sabotage': plantCard,
    'terror.sneakAttack': sneakAttack,
    'terror.extortion': answerExtortion,
  },
};
