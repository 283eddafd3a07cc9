import { CARDS, leader, location } from '@sietch/catalog';
import type { CardId, FactionId, Field, LeaderId, SkillId } from '@sietch/contracts';
import {
  availableLeaders,
  battleOf,
  CARD_KINDS,
  CARD_SKILLS,
  certain,
  leadersKnownTo,
  skilledLeaderOf,
  skillOf,
} from '@sietch/rules';
import { heldWorth } from '../judgement/cards';
import { isFriend, type Mind } from '../mind';
import type { Chapter } from '../playbook';
import { firstOf, highest, idsOf, linesOf, optionsOf, take, eliteFirst, type Form, type Wish } from '../wish';

/** What each skill is worth, and how much strength its battle band stands for when choosing who leads. */
const SKILL_WORTH: Record<SkillId, [worth: number, inBattle: number]> = {
  bureaucrat: [4, 2],
  diplomat: [3, 1],
  'killer-medic': [5, 0],
  'master-of-assassins': [5, 0],
  mentat: [6, 2],
  planetologist: [6, 0],
  'prana-bindu-adept': [5, 0],
  'rihani-decipherer': [2, 0],
  sandmaster: [5, 0],
  smuggler: [6, 1],
  'spice-banker': [7, 2],
  'suk-graduate': [7, 2],
  'swordmaster-of-ginaz': [5, 0],
  warmaster: [4, 0],
};

/** Every preselected value in a form, following the preselected options. */
function preselected(fields: readonly Field[]): Wish {
  return Object.assign(
    {},
    ...fields.map((field) => ({
      [field.name]: field.default,
      ...preselected(optionsOf(field).find(({ id }) => id === field.default)?.fields ?? []),
    })),
  ) as Wish;
}

/** SKILL-5: the skilled leader goes behind when it would be the best to lead. */
function stance({ table, own, me }: Mind): Wish {
  const id = certain(skilledLeaderOf(table, me), 'skilled leader');
  const skill = certain(skillOf(table, id), 'skill');
  const hasCard = CARD_SKILLS.some(
    ([named, kind]) => named === skill && CARD_KINDS[kind].cards.some((card) => own.hand.includes(card)),
  );
  const others = availableLeaders(leadersKnownTo(table, own), me, battleOf(table).territory).filter(
    (other) => other !== id,
  );
  // In front, a card skill still gives 1 of its 3.
  const strength = leader(id).strength + SKILL_WORTH[skill][1] + (hasCard ? 2 : 0);
  return { action: others.some((other) => leader(other).strength >= strength) ? firstOf('stay', 'behind') : 'behind' };
}

const traitorWorth = (mind: Mind, id: LeaderId): number =>
  isFriend(mind, leader(id).faction) ? 0 : leader(id).strength;

/** SKILL-28: rock is safe from storm and worm, and spice is worth standing on. */
function retreat({ table }: Mind, form: Form): Wish {
  const appeal = (id: string): number => (location(id).territory.terrain === 'sand' ? 0 : 3) + (table.spice[id] ?? 0);
  const all = take(Infinity, ({ max }) => max);
  return {
    action: 'retreat',
    group: preselected(linesOf(form)[0]?.fields ?? []).group,
    to: highest(appeal),
    normal: all,
    elite: all,
  };
}

export const leaderSkills: Chapter = {
  prompts: {
    // The route that passes the most piles is preselected, and so is taking from each.
    'journey.details': (_mind, form) => ({
      ...preselected(linesOf(form)[0]?.fields ?? []),
      action: firstOf('go', 'back'),
    }),
    'skill.choose': () => ({
      skill: highest<SkillId>((id) => SKILL_WORTH[id][0]),
      // One who can lead, though the strongest should stay free to.
      leader: highest<LeaderId>((id) => -Math.abs(leader(id).strength - 4.4)),
    }),
    'skill.draw': () => ({ action: firstOf('draw', 'skip') }),
    'skill.stance': stance,
    'skill.bureaucrat': (mind, form) => ({
      action: idsOf(form[0]).find((id) => id !== 'skip' && !isFriend(mind, id as FactionId)) ?? 'skip',
    }),
    'skill.diplomatCopy': (_mind, form) => ({ action: idsOf(form[0])[0] }),
    'skill.diplomatRetreat': retreat,
    'skill.mentat': ({ own }) => ({
      action: 'ask',
      weapon: highest<CardId>((id) => (own.hand.includes(id) ? 0 : 1 + CARDS[id].copies)),
    }),
    'skill.mentatShow': (mind) => ({ card: highest<CardId>((id) => -heldWorth(mind, id)) }),
    'skill.rihani': (mind) => ({
      action: mind.own.traitors.some((id) => traitorWorth(mind, id) < 4) ? firstOf('draw', 'skip') : 'skip',
    }),
    'skill.rihaniKeep': (mind) => ({
      keep: highest<LeaderId>((id) => traitorWorth(mind, id)),
      give: highest<LeaderId>((id) => -traitorWorth(mind, id)),
    }),
    'skill.sandmaster': ({ table, me }) => ({ pile: highest((id) => (table.factions[me]?.forces[id] ? 1 : 0)) }),
    'skill.smuggler': () => ({ action: firstOf('normal', 'elite') }),
    // What lies under its own forces it can collect later.
    'skill.smugglerPiles': ({ table, me }) => ({
      piles: take(Infinity, ({ id }) => (table.factions[me]?.forces[id] ? 0 : 1)),
    }),
    'skill.sukOne': () => ({ kind: 'elite' }),
    'skill.sukThree': () => ({
      action: 'save',
      stays: highest((id) => (id.endsWith('/elite') ? 1 : 0)),
      forces: take(Infinity, eliteFirst),
    }),
  },
};
