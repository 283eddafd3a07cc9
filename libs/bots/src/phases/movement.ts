import type { FactionId, Group } from '@sietch/contracts';
import {
  countOf,
  destinationsOf,
  distinct,
  sandmasterHaul,
  withFlight,
  withKulon,
  withOrnithopterToken,
  type Table,
} from '@sietch/rules';
import { bestOf } from '../best';
import type { Site } from '../judgement/site';
import { Survey } from '../judgement/survey';
import { bestMove, groupAt, marchTo, rankedMoves, sizesUpTo, whileMoved, type March } from '../march/moves';
import { draftOf, isLastTurn, threshold, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { randomAnswer } from '../uninformed/random-answer';
import { eliteLast, fieldOf, idsOf, lineOf, optionsOf, placeOf, take, type Form, type Wish } from '../wish';
import { forcesFor, LEAST_GAIN } from './shipment';

/** CARD-10 */
function wantsSecondMove(survey: Survey, first: March): boolean {
  const { mind } = survey;
  const sites = distinct([...survey.camps(), first.to]);
  const gain = whileMoved(survey, first, () => rankedMoves(survey, sites)[0]?.gain ?? 0);
  return gain >= (isLastTurn(mind) ? 1 : threshold(mind, 4));
}

/** The cards and the token that lengthen a move, by their line. Each would otherwise be worth about 3 spice. */
const LONGER: Record<string, (table: Table, me: FactionId) => Table> = {
  'token-fly': withOrnithopterToken,
  kulon: withKulon,
  'nexus-kulon': withKulon,
  'ornithopter-far': withFlight,
};

function goesFurtherOn(table: Table, mind: Mind, usual: number): boolean {
  const further = bestMove(new Survey({ ...mind, table }));
  return !!further && further.gain >= Math.max(0, usual) + threshold(mind, 3);
}

/** HOME-8: the best transfer between its own two worlds. */
function bestTransfer(survey: Survey, form: Form): March | undefined {
  const transfers = survey.homes.flatMap((to) => {
    const from = survey.homes.find((other) => other !== to);
    return from && lineOf(form, `to-${to.world?.id}`) ? [marchTo(survey, [from], to, sizesUpTo(from.count))] : [];
  });
  return bestOf(transfers, ({ gain }) => gain);
}

/** RICHCARD-7: the Ornithopter card's first group is not on offer for its second. */
export function movable(survey: Survey, form: Form): Site[] {
  const groups = optionsOf(fieldOf(lineOf(form, 'move')?.fields, 'from', 'choice'));
  const places = groups.flatMap(({ fields }) => fieldOf(fields, 'forces', 'counts')?.slots.map(placeOf) ?? []);
  return survey.camps().filter(({ place }) => places.includes(place.id));
}

function chooseGroup(mind: Mind, form: Form): Wish {
  const survey = new Survey(mind);
  const best = lineOf(form, 'move') && bestMove(survey, movable(survey, form));
  for (const [action, played] of Object.entries(LONGER)) {
    if (lineOf(form, action) && goesFurtherOn(played(mind.table, mind.me), mind, best?.gain ?? 0)) return { action };
  }
  const transfer = bestTransfer(survey, form);
  if (transfer && transfer.gain > Math.max(1, best?.gain ?? 0)) {
    return { action: `to-${transfer.to.world?.id}`, forces: take(transfer.count, eliteLast) };
  }
  if (lineOf(form, 'skip') && (!best || best.gain < LEAST_GAIN)) return { action: 'skip' };
  // A promise that takes only some of the sectors of a territory to keep, which is found by trying.
  if (!best) return randomAnswer(form, mind.rng);
  const extraMove = ['hajr', 'ornithopter-two'].find((id) => lineOf(form, id));
  if (extraMove && wantsSecondMove(survey, best)) return { action: extraMove };
  return moveWish(best);
}

export function moveWish({ from, to, count }: March): Wish {
  return { action: 'move', from: from[0]?.place.territory.id, forces: forcesFor(to, from, count) };
}

/** SKILL-32: the forces of another territory that would do most good by going along. */
function secondGroup(survey: Survey, form: Form, forces: Group, first: March): March | undefined {
  const { table, me } = survey.mind;
  const offered = idsOf(fieldOf(lineOf(form, 'join')?.fields, 'from', 'choice'));
  const able = survey.camps().filter((site) => {
    if (site === first.to || !offered.includes(site.place.territory.id)) return false;
    return destinationsOf(table, me, { ...forces, ...groupAt(survey, [site]) }).includes(first.to.place.id);
  });
  const marches = whileMoved(survey, first, () =>
    able.map((site) => marchTo(survey, [site], first.to, sizesUpTo(site.count))),
  );
  return bestOf(marches, ({ gain }) => gain);
}

function chooseDestination(mind: Mind, form: Form): Wish {
  const { table, me } = mind;
  const survey = new Survey(mind);
  const { forces } = draftOf<{ forces: Group }>(mind, 'move.destination');
  const from = Object.keys(forces).map((id) => survey.site(id));
  const marches = idsOf(fieldOf(lineOf(form, 'move')?.fields, 'to', 'choice')).map((to) =>
    marchTo(survey, from, survey.site(to), [countOf(forces)]),
  );
  const withHaul = (march: March): March => {
    const haul = survey.setting.spice * sandmasterHaul(table, { faction: me, forces, to: march.to.place.id });
    return { ...march, haul, gain: march.gain + haul };
  };
  const best = mind.judge.march(survey, marches.map(withHaul));
  if (!best) return { action: 'back' };
  const second = secondGroup(survey, form, forces, best);
  if (!second || second.gain < LEAST_GAIN) return { action: 'move', to: best.to.place.id };
  const { to, count } = second;
  return { action: 'join', from: second.from[0]?.place.territory.id, forces: forcesFor(to, second.from, count) };
}

export const movement: Chapter = { prompts: { 'move.group': chooseGroup, 'move.destination': chooseDestination } };
