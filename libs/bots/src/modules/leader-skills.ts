import { CARDS, leader, location } from '@sietch/catalog';
import type { CardId, FactionId, LeaderId, SkillId } from '@sietch/contracts';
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
import { fieldOf, firstOf, highest, idsOf, linesOf, take, eliteFirst, type Form, type Wish } from '../wish';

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

/** The shares of its usual worth that a skill has in some hands. */
const SUITS: Partial<Record<SkillId, Partial<Record<FactionId, number>>>> = {
  // SKILL-37: nothing for the Fremen's arrivals, and half a spice a time for the Guild.
  smuggler: { fremen: 0.3, guild: 0.6 },
  'spice-banker': { choam: 1.2, emperor: 1.2, guild: 1.2, fremen: 0.7, 'bene-gesserit': 0.8 },
  // It saves the elites first.
  'suk-graduate': { emperor: 1.2, fremen: 1.2, ixians: 1.3 },
  // Prescience has told them already.
  mentat: { atreides: 0.7 },
  sandmaster: { fremen: 1.2, ixians: 1.2 },
};

const hasCardFor = ({ own }: Mind, skill: SkillId): boolean =>
  CARD_SKILLS.some(
    ([named, kind]) => named === skill && CARD_KINDS[kind].cards.some((card) => own.hand.includes(card)),
  );

function worthOfSkill(mind: Mind, skill: SkillId): number {
  return SKILL_WORTH[skill][0] * (SUITS[skill]?.[mind.me] ?? 1) + (hasCardFor(mind, skill) ? 2.5 : 0);
}

/** SKILL-5: the skilled leader goes behind when it would be the best to lead. */
function stance(mind: Mind): Wish {
  const { table, own, me } = mind;
  const id = certain(skilledLeaderOf(table, me), 'skilled leader');
  const skill = certain(skillOf(table, id), 'skill');
  const others = availableLeaders(leadersKnownTo(table, own), me, battleOf(table).territory).filter(
    (other) => other !== id,
  );
  // In front, a card skill still gives 1 of its 3.
  const strength = leader(id).strength + SKILL_WORTH[skill][1] + (hasCardFor(mind, skill) ? 2 : 0);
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
    group: fieldOf(linesOf(form)[0]?.fields, 'group', 'choice')?.default,
    to: highest(appeal),
    normal: all,
    elite: all,
  };
}

export const leaderSkills: Chapter = {
  prompts: {
    'skill.choose': (mind) => ({
      skill: highest<SkillId>((id) => worthOfSkill(mind, id)),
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
    // IX-7: a cyborg gathers more, where other elites are kept for battle.
    'skill.smuggler': ({ me }) => ({
      action: me === 'ixians' ? firstOf('elite', 'normal') : firstOf('normal', 'elite'),
    }),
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
