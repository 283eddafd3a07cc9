import {
  AUDITOR,
  DUKE_VIDAL,
  FACTIONS,
  FORCES_PER_FACTION,
  isInEffect,
  leader,
  LEADERS,
  location,
  NO_FIELDS,
} from '@sietch/catalog';
import { FORCE_KINDS, TECH_TOKEN_IDS, type FactionId } from '@sietch/contracts';
import { behindShield, standing, type Game, type Table } from '../kernel/game';
import { sum } from '../kernel/lists';
import { boardOf } from '../table/board';
import { spiceCardsOf, treacheryCardsOf } from '../table/decks';
import { isFreelance, masterOf, tanksOf } from '../table/leaders';
import { hasForcesIn } from '../table/occupancy';
import { sizeOf } from '../table/stacks';
import { checkDiscoveries } from './discovery';
import { checkHomeworlds } from './homeworlds';
import { checkNexusCards } from './nexus-cards';
import { requireSame, Violation } from './violation';
import { checkAmbassadors } from './ambassadors';
import { checkSkills } from './skills';
import { checkTerror } from './terror';

function fail(detail: string): never {
  throw new Violation('Conserved', detail);
}

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

function requireAll(what: string, printed: readonly string[], places: (readonly string[])[]): void {
  const surplus = new Map<string, number>();
  for (const place of places) for (const id of place) surplus.set(id, (surplus.get(id) ?? 0) + 1);
  for (const id of printed) surplus.set(id, (surplus.get(id) ?? 0) - 1);
  for (const [id, count] of surplus) {
    if (count !== 0) fail(`the ${what} ${id} is there ${Math.abs(count)} too ${count > 0 ? 'many' : 'few'} times`);
  }
}

function requireTold(what: string, told: unknown, truth: unknown): void {
  if (told !== truth) fail(`the table is told that ${what} is ${told}, and it is ${truth}`);
}

function checkForces(table: Table, faction: FactionId): void {
  const { forces, abroad = {}, reserves, tanks, advisors } = standing(table, faction);
  const sheet = FACTIONS[faction].elite;
  // HOME-26
  const isStarred = faction === 'fremen' && table.rules.modules.includes('homeworlds');
  const elite = sheet && (sheet.inBasic || isStarred || table.rules.mode === 'advanced') ? sheet.count : 0;
  const printed = { normal: FORCES_PER_FACTION - elite, elite };
  const stacks = [reserves, tanks, ...Object.values(forces), ...Object.values(abroad)];
  for (const kind of FORCE_KINDS) {
    const counts = stacks.map((stack) => stack[kind]);
    if (!counts.every(isCount) || sum(counts) !== printed[kind]) {
      fail(`the ${printed[kind]} ${kind} forces of ${faction} lie in stacks of ${counts.join(', ')}`);
    }
  }
  for (const [id, stack] of Object.entries(forces)) {
    if (!boardOf(table).locations.includes(location(id))) fail(`${faction} has forces in ${id}, which is not in play`);
    if (sizeOf(stack) === 0) fail(`${faction} has an empty stack in ${location(id).id}`);
  }
  if ([reserves, tanks].some(({ token }) => token !== undefined)) fail(`${faction} has a token off the board`);
  const deserted = advisors.find((id) => !hasForcesIn(table, faction, id));
  if (deserted) fail(`${faction} has advisors in ${deserted}, and no forces there`);
}

/** NOFIELD-2, NOFIELD-3 */
function checkToken(game: Game, faction: FactionId): void {
  const { token } = behindShield(game, faction);
  const { forces, abroad, shownToken } = standing(game.public, faction);
  const onBoard = sum(Object.values({ ...forces, ...abroad }).map((stack) => stack.token ?? 0));
  requireTold(`the number of tokens of ${faction}`, onBoard, token === undefined ? 0 : 1);
  if (token !== undefined && (token === shownToken || !NO_FIELDS.includes(token))) {
    fail(`${faction} has a ${token} on the board, after a ${shownToken}`);
  }
}

function checkShield(game: Game, faction: FactionId): void {
  const { spice, hand, reserved, allowance, traitors } = behindShield(game, faction);
  const { ally, handSize, heldSpice, shownTraitors } = standing(game.public, faction);
  if (!isCount(spice) || !isCount(heldSpice)) fail(`${faction} has ${spice} spice, and ${heldSpice} held apart`);
  requireTold(`the hand size of ${faction}`, handSize, hand.length);
  if (shownTraitors.some((id) => !traitors.includes(id))) fail(`${faction} shows a traitor that it does not hold`);

  const reservations = Object.values(reserved);
  const amounts = reservations.map((entry) => entry.spice);
  if (!amounts.every(isCount) || sum(amounts) > spice) fail(`${faction} has committed ${amounts} of ${spice} spice`);
  const copiesIn = (cards: string[], card: string): number => cards.filter((other) => other === card).length;
  const committed = reservations.flatMap(({ cards }) => cards);
  const lacking = committed.find((card) => copiesIn(committed, card) > copiesIn(hand, card));
  if (lacking) fail(`${faction} has committed a ${lacking} that it does not hold`);
  if (game.public.frames.length === 0 && game.public.phase !== 'revival' && reservations.length > 0) {
    fail(`${faction} is still committed to ${Object.keys(reserved)}, which is over`);
  }

  if (ally && standing(game.public, ally).ally !== faction) fail(`${faction} is allied to ${ally}, and not in return`);
  const pledged = sum(reservations.map((entry) => (entry.forAlly ? entry.spice : 0)));
  const received = ally ? behindShield(game, ally).allowance.received : 0;
  if (allowance.given < pledged || allowance.given > spice || allowance.given !== received) {
    fail(
      `${faction} allows ${allowance.given} of ${spice} spice; its ally has ${received}, and has pledged ${pledged}`,
    );
  }
  if (!ally && allowance.received !== 0) fail(`${faction} has an allowance, and no ally`);
}

function checkDecks({ public: table, private: shields, sealed }: Game): void {
  const { deck, discards, row } = sealed.treachery;
  const hands = Object.values(shields).map(({ hand, cache = [] }) => [...hand, ...cache]);
  for (const { faction, cache } of Object.values(shields)) {
    requireTold(`the cache size of ${faction}`, standing(table, faction).cacheSize, cache?.length);
  }
  requireAll('treachery card', treacheryCardsOf(table), [deck, discards, row, table.treachery.removed, ...hands]);
  requireTold('the size of the treachery deck', table.treachery.deck, deck.length);
  requireTold('the number of discards', table.treachery.discards, discards.length);
  requireTold('the top discard', table.treachery.top, discards.at(-1) ?? null);

  const { size, piles, setAside } = table.spiceDeck;
  requireAll('spice card', spiceCardsOf(table), [sealed.spiceDeck, setAside, ...piles.map(({ cards }) => cards)]);
  requireTold('the size of the spice deck', size, sealed.spiceDeck.length);
  for (const [id, amount] of Object.entries(table.spice)) {
    if (!isCount(amount) || amount === 0) fail(`${location(id).id} has a pile of ${amount} spice`);
  }
}

function checkTraitors({ public: table, private: shields, sealed, agenda }: Game, printed: string[]): void {
  const seats = Object.values(shields);
  // SETUP-4: until all have chosen, each seat has the four that it was dealt. Before the deal there is no deck.
  const choosing = agenda.at(-1)?.kind === 'setup.traitor';
  const places = [
    sealed.traitorDeck,
    table.removedTraitors ?? [],
    ...seats.map((own) => (choosing ? own.dealtTraitors : own.traitors)),
  ];
  if (table.phase === 'setup' && places.every((cards) => cards.length === 0)) return;
  requireAll('traitor card', printed, places);
}

function checkLeaders(game: Game, printed: string[]): void {
  const { public: table, sealed } = game;
  const discs = Object.keys(table.leaders).filter((id) => leader(id).role === 'leader' || isFreelance(id));
  // VIDAL-1
  requireAll('leader', table.factions.ecaz || table.factions.moritani ? [...printed, DUKE_VIDAL] : printed, [discs]);
  for (const [id, seen] of Object.entries(table.leaders)) {
    const { alive, deaths, heldBy, serves } = sealed.hiddenLeaders[id] ?? seen;
    if (isFreelance(id)) {
      if ((heldBy === null) !== (serves === undefined)) fail(`${id} serves ${serves}, and is held by ${heldBy}`);
    } else if (serves && (!alive || deaths < 1)) fail(`${id} serves ${serves}, and is no living ghola`);
    if (heldBy ? !table.factions[heldBy] : !isFreelance(id)) fail(`${id} is held by ${heldBy}, which is not in play`);
    if (!alive && (deaths < 1 || heldBy !== tanksOf(id))) {
      fail(`${id} is in the tanks of ${heldBy}, after ${deaths} deaths`);
    }
  }

  const hidden = Object.entries(sealed.hiddenLeaders);
  requireAll(
    'hidden leader',
    hidden.map(([id, state]) => [masterOf(state, id), state.heldBy, state.alive].join('/')),
    [table.hiddenLeaders.map(({ owner, heldBy, alive }) => [owner, heldBy, alive].join('/'))],
  );
  for (const { faction, hiddenLeaders: known } of Object.values(game.private)) {
    const its = hidden.filter(([id, state]) => state.heldBy === faction || masterOf(state, id) === faction);
    for (const id of [...Object.keys(known), ...its.map(([held]) => held)]) {
      requireSame('Conserved', `${faction} is wrong about a hidden leader`, id, known[id], sealed.hiddenLeaders[id]);
    }
  }
}

/** TECH-2, HOLD-1: once the first storm has moved, every token is held; a card may be nobody's. */
function checkModulePieces(table: Table): void {
  const { rules, order, turn, phase, techTokens = {}, strongholdCards = {} } = table;
  const tokens = isInEffect('tech-tokens', rules, order.length) ? TECH_TOKEN_IDS : [];
  if (turn > 1 || !['setup', 'storm'].includes(phase)) requireAll('Tech Token', tokens, [Object.keys(techTokens)]);
  for (const [id, holder] of Object.entries({ ...techTokens, ...strongholdCards })) {
    if (!table.factions[holder]) fail(`${id} is held by ${holder}, which is not in play`);
  }
}

/** Conserved: each force, card and leader is in exactly one place, and nobody has promised more than it has. */
export function checkConserved(game: Game): void {
  const table = game.public;
  for (const faction of table.order) {
    checkForces(table, faction);
    checkToken(game, faction);
    checkShield(game, faction);
  }
  checkDecks(game);
  checkSkills(game);
  checkHomeworlds(table);
  checkTerror(game);
  checkDiscoveries(game);
  checkAmbassadors(game);
  checkNexusCards(game);
  const leaders = LEADERS.filter(({ faction, role }) => role === 'leader' && table.factions[faction]).map(
    ({ id }) => id,
  );
  // IXCARD-18, CHOAM-2
  const hero = table.rules.modules.includes('ix-cards') ? ['cheap-hero'] : [];
  const auditor = table.rules.mode === 'advanced' && table.factions.choam ? [AUDITOR] : [];
  checkTraitors(game, [...leaders, ...hero, ...auditor]);
  checkModulePieces(table);
  checkLeaders(game, leaders);
}
