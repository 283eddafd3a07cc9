import { findFrame, type FactionId, type HomeworldId, type LogEntry } from '@sietch/contracts';
import { sideOf, type Table } from '../kernel/game';
import { sidesOf } from '../phases/battle/sides';
import { occupierOf } from '../table/homeworlds';

/** Who may learn it. Stated apart from the event's own audience, which is what is being checked. */
type Entitled = (event: LogEntry, table: Table) => (FactionId | undefined)[];

interface Disclosure {
  rule: string;
  /** The secret is whether it happens at all. Otherwise it must happen in both games, and only its content may differ. */
  byHappening?: true;
  /** Everyone, if absent. */
  to?: Entitled;
}

const only =
  (faction: FactionId): Entitled =>
  () => [faction];
const orOccupier =
  (faction: FactionId, world: HomeworldId): Entitled =>
  (_event, table) => [faction, occupierOf(table, world) ?? undefined];
const subject: Entitled = ({ faction }) => [faction];
const allies: Entitled = ({ faction }, table) => (faction ? sideOf(table, faction) : []);
const combatants: Entitled = (_event, table) => {
  const battle = findFrame(table, 'battle');
  return battle ? sidesOf(battle) : [];
};

/** The only events by which a rule lets a secret out, by kind. */
const DISCLOSURES: Record<string, Disclosure> = {
  'storm.dialed': { rule: 'STORM-1' },
  'storm.card': { rule: 'ADV-3' },
  'spice.blown': { rule: 'BLOW-1', byHappening: true },
  'worm.ignored': { rule: 'BLOW-3', byHappening: true },
  'sandtrout.turned': { rule: 'IXCARD-14', byHappening: true },
  'traitor.loyal': { rule: 'ECAZ-3' },
  'discovery.turned': { rule: 'DISC-2', byHappening: true },
  'discovery.revealed': { rule: 'DISC-16' },
  'tech.dealt': { rule: 'TECH-2' },
  'charity.claimed': { rule: 'CHARITY-1', byHappening: true },
  'card.played': { rule: 'CARD-2', byHappening: true },
  'nexus-card.played': { rule: 'NXCARD-5', byHappening: true },
  'card.forfeited': { rule: 'NXCARD-17', byHappening: true },
  'card.spent': { rule: 'NXCARD-18' },
  'nexus-card.discarded': { rule: 'NXCARD-5', byHappening: true },
  'revival.named': { rule: 'REVIVE-2', byHappening: true },
  'card.shown': { rule: 'CHOAM-6', byHappening: true },
  'swap.proposed': { rule: 'CHOAM-19', byHappening: true },
  'inflation.announced': { rule: 'CHOAM-15', byHappening: true },
  'karama.declared': { rule: 'CHOAM-13', byHappening: true },
  'auction.restarted': { rule: 'CHOAM-14', byHappening: true },
  'card.replaced': { rule: 'IX-12' },
  'battle.leaderless': { rule: 'BATTLE-10', byHappening: true },
  'battle.revealed': { rule: 'BATTLE-7' },
  'battle.traitor': { rule: 'BATTLE-12', byHappening: true },
  'face-dancer.revealed': { rule: 'TLX-4', byHappening: true },
  'captive.shown': { rule: 'TLX-22', byHappening: true },
  'prescience.reopened': { rule: 'ATR-6', byHappening: true },
  'truthtrance.answered': { rule: 'TRUTH-1' },
  'cache.offered': { rule: 'RICH-8' },
  'poison.drawn': { rule: 'RICHCARD-9' },
  'bids.revealed': { rule: 'RICH-10' },
  'token.revealed': { rule: 'NOFIELD-6' },
  'ambassador.bought': { rule: 'AMB-19', byHappening: true },
  'skill.given': { rule: 'SKILL-3' },
  'skill.calledUp': { rule: 'SKILL-5', byHappening: true },
  'bureaucrat.noticed': { rule: 'SKILL-23', byHappening: true },
  'spice-banker.earned': { rule: 'SKILL-25', byHappening: true },
  'traitors.shownReturned': { rule: 'NXCARD-33', byHappening: true },
  'traitor.exchanged': { rule: 'SKILL-35' },
  'card.shed': { rule: 'SECRET-2' },
  'traitor.shown': { rule: 'MOR-8' },
  'terror.revealed': { rule: 'TERROR-3' },
  'terror.victim': { rule: 'TERROR-6' },
  'terror.robbed': { rule: 'TERROR-12' },
  'terror.sabotaged': { rule: 'TERROR-13' },
  'homeworld.share': { rule: 'HOME-27' },
  'homeworld.discarded': { rule: 'HOME-30', byHappening: true },
  'discard.bounty': { rule: 'HOME-45', byHappening: true },
  'game.won': { rule: 'SECRET-4' },

  'traitors.dealt': { rule: 'SETUP-4', to: subject },
  'nexus-card.seen': { rule: 'NXCARD-5', to: subject },
  'discovery.seen': { rule: 'DISC-15', to: subject },
  'skills.drawn': { rule: 'SKILL-3', to: subject },
  'mentat.shown': { rule: 'SKILL-29', to: combatants },
  'traitors.seen': { rule: 'SKILL-34', to: subject },
  'traitor.drawn': { rule: 'MOR-9', to: subject },
  'terror.named': { rule: 'TERROR-2', to: only('moritani') },
  'card.received': { rule: 'SECRET-1', to: subject },
  'discards.searched': { rule: 'RICHCARD-6', to: subject },
  'card.lost': { rule: 'HARK-11', to: subject },
  'row.seen': { rule: 'IX-4', to: orOccupier('ixians', 'ix') },
  'card.foreseen': { rule: 'ATR-2', to: orOccupier('atreides', 'caladan') },
  'spice.foreseen': { rule: 'ATR-4', to: only('atreides') },
  'plan.foreseen': { rule: 'ATR-13', to: only('atreides') },
  'prescience.answered': { rule: 'ATR-5', to: (event, table) => ['atreides', ...combatants(event, table)] },
  'storm.foreseen': { rule: 'FRE-9', to: only('fremen') },
  'captive.named': { rule: 'HARK-6', to: combatants },
  'face-dancers.drawn': { rule: 'TLX-3', to: only('tleilaxu') },
  'ghola.seen': { rule: 'TLX-20', to: only('tleilaxu') },
  'bargain.asked': { rule: 'TLX-18', to: ({ faction }) => ['tleilaxu', faction] },
  'bargain.answered': { rule: 'TLX-18', to: ({ faction }) => ['tleilaxu', faction] },
  'allowance.changed': { rule: 'ALLY-2', byHappening: true, to: allies },
  'allowance.pledged': { rule: 'ALLY-2', byHappening: true, to: allies },
  'payment.cutInSecret': {
    rule: 'HOME-28',
    byHappening: true,
    to: ({ faction, data }) => [faction, data?.to as FactionId],
  },
  'auction.share': { rule: 'ALLY-2', byHappening: true, to: subject },
  'token.offered': { rule: 'NOFIELD-12', byHappening: true, to: allies },
  'aid.offered': { rule: 'CHOAM-20', to: allies },
  'ambassadors.drawn': { rule: 'AMB-8', to: only('ecaz') },
  'ambassador.hand': { rule: 'AMB-10', to: subject },
  'ambassador.traitor': { rule: 'AMB-17', to: ({ faction, data }) => [faction, data?.entrant as FactionId] },
  'audit.cards': { rule: 'CHOAM-22', to: ({ data }) => [data?.by as FactionId] },
  'inquiry.answered': { rule: 'HOME-41', to: only('choam') },
  'cache.seen': { rule: 'HOME-44', to: orOccupier('richese', 'richese') },
  'traitors.checked': { rule: 'NXCARD-23', to: subject },
  'bid.taken': { rule: 'NXCARD-24', to: allies },
  'gift.amount': { rule: 'EMP-3', to: allies },
};

/** Whether a rule accounts for a viewer's being told one thing in a game and another, or nothing, in its twin. */
export function isDisclosure(table: Table, viewer: FactionId | null, pair: (LogEntry | undefined)[]): boolean {
  return pair.some((event) => {
    const disclosure = event && DISCLOSURES[event.kind];
    if (!disclosure) return false;
    const entitled = !disclosure.to || (viewer !== null && disclosure.to(event, table).includes(viewer));
    return entitled && (disclosure.byHappening || pair.every((other) => other?.kind === event.kind));
  });
}

/** What a seat tells another by its own choice, of which the table need not know. */
const CONFIDENCES = /^(bargain|aid|gift)\./;

/**
 * Whether anyone learned a secret from these events, as far as the table may know. What happens only by a private
 * choice does not count, or the answer would itself tell of it.
 */
export function showsSecret(events: LogEntry[]): boolean {
  const isShown = ({ kind, audience }: LogEntry): boolean => {
    const disclosure = DISCLOSURES[kind];
    return disclosure !== undefined && (!audience || !(disclosure.byHappening || CONFIDENCES.test(kind)));
  };
  return events.some(({ audience }) => !audience) && events.some(isShown);
}
