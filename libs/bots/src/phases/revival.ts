import { DUKE_VIDAL, leader } from '@sietch/catalog';
import type { LeaderId } from '@sietch/contracts';
import { freeSpice, revivalTerms, sizeOf, standing } from '@sietch/rules';
import { bestOf } from '../best';
import { leaderStrengths } from '../judgement/strength';
import { Survey } from '../judgement/survey';
import { isLastTurn, threshold, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { eliteFirst, fieldOf, idsOf, lineOf, optionsOf, take, type Form, type Wish } from '../wish';

/** Spice that is kept for shipping what is revived. */
const KEPT = 6;

const leadersIn = (form: Form, line: string): LeaderId[] =>
  idsOf(fieldOf(lineOf(form, line)?.fields, 'leader', 'choice'));

/** The strongest leader that a line of a menu can revive, and by how much it beats the best alive. */
export function leaderOffered(mind: Mind, form: Form, line: string): { id: LeaderId; lead: number } | undefined {
  // VIDAL-9: Ecaz does not gain him by reviving him.
  const useful = leadersIn(form, line).filter((dead) => dead !== DUKE_VIDAL || mind.me !== 'ecaz');
  const id = bestOf(useful, (dead) => leader(dead).strength);
  // With no leader at all it cannot even play its cards.
  const [best = -3] = leaderStrengths(mind, mind.me);
  return id === undefined ? undefined : { id, lead: leader(id).strength - best };
}

function forcesOffered(form: Form, line: string): number {
  return fieldOf(lineOf(form, line)?.fields, 'forces', 'counts')?.max ?? 0;
}

/** A free revival by a card, whose menu lines begin with `id`, if it brings back enough. */
export function revivalByCard(mind: Mind, form: Form, id: string, leastForces: number): Wish | null {
  const dead = leaderOffered(mind, form, `${id}-leader`);
  if (dead && dead.lead >= threshold(mind, 2)) return { action: `${id}-leader`, leader: dead.id };
  const count = forcesOffered(form, `${id}-forces`);
  return count >= leastForces ? { action: `${id}-forces`, forces: take(count, eliteFirst) } : null;
}

/** HOME-3, HOME-15: the number to revive that does most for its homeworld, for its price. */
function neededAtHome(mind: Mind, prices: readonly number[]): number {
  if (!mind.table.homeworlds) return 0;
  const survey = new Survey(mind);
  const { force, spice } = survey.setting;
  const gain = (count: number): number => survey.gainAtHome(count) + count * force - (prices[count] ?? 0) * spice;
  return bestOf([...prices.keys()], gain) ?? 0;
}

export function revivalsWithinMeans({ table, me, own }: Mind, prices: readonly number[]): number {
  const { free } = revivalTerms(table, me);
  const spare = freeSpice(own) + own.allowance.received - KEPT;
  // More reserves are no use to one that cannot pay to ship those it has.
  const paid = Math.min(
    prices.findLastIndex((price) => price <= spare) - free,
    Math.floor((spare + KEPT - sizeOf(standing(table, me).reserves)) / 2),
  );
  return free + paid;
}

function forcesToRevive(mind: Mind, form: Form, line: string): number {
  const { free } = revivalTerms(mind.table, mind.me);
  const prices = fieldOf(lineOf(form, line)?.fields, 'forces', 'counts')?.prices ?? [];
  const wanted = Math.max(free, mind.judge.revivals(mind, prices), neededAtHome(mind, prices));
  return Math.min(forcesOffered(form, line), wanted);
}

/** The best leader worth its price: its own, a ghola (TLX-20), or failing those one to bargain for (TLX-18). */
function leaderToRevive(mind: Mind, form: Form): Wish | undefined {
  const isShort = !isLastTurn(mind) && leaderStrengths(mind, mind.me).length < 3;
  const wanted = ['leader', 'ghola', 'request'].flatMap((action) => {
    const dead = leaderOffered(mind, form, action);
    if (!dead) return [];
    const { strength } = leader(dead.id);
    const options = optionsOf(fieldOf(lineOf(form, action)?.fields, 'leader', 'choice'));
    const price = options.find(({ id }) => id === dead.id)?.price ?? strength;
    const left = freeSpice(mind.own) - price;
    const isBargain = price < strength && dead.lead >= 0;
    const isWanted = dead.lead > 1 ? left >= 0 : (isShort || isBargain) && left >= KEPT;
    return isWanted ? [{ action, leader: dead.id, worth: action === 'request' ? 0 : strength }] : [];
  });
  return bestOf(wanted, ({ worth }) => worth);
}

export function revive(mind: Mind, form: Form): Wish {
  const dead = leaderToRevive(mind, form);
  if (dead) return dead;
  const { free } = revivalTerms(mind.table, mind.me);
  if (free === 0 && lineOf(form, 'emperor')) return { action: 'emperor', forces: take(Infinity, eliteFirst) };
  // NXCARD-28
  if (free === 0 && forcesOffered(form, 'nexus-emperor') >= (isLastTurn(mind) ? 1 : 3))
    return { action: 'nexus-emperor', forces: take(Infinity, eliteFirst) };
  // HOME-3: all its free ones together, before they can make its homeworld high.
  if (mind.table.homeworlds && lineOf(form, 'mixed')) return { action: 'mixed', forces: take(free, eliteFirst) };
  for (const line of ['elite', 'forces']) {
    const count = forcesToRevive(mind, form, line);
    if (count > 0) return { action: line, forces: take(count, eliteFirst) };
  }
  // Alive, he can be taken again, which is worth spice that would lie idle.
  const isRich = !isLastTurn(mind) && freeSpice(mind.own) >= 3 * KEPT;
  if (isRich && leadersIn(form, 'leader').includes(DUKE_VIDAL)) return { action: 'leader', leader: DUKE_VIDAL };
  return lineOf(form, 'emperor') ? { action: 'emperor', forces: take(Infinity, eliteFirst) } : { action: 'done' };
}

export const revival: Chapter = { prompts: { 'revival.revive': revive } };
