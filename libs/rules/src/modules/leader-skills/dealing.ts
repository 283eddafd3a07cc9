import { leader, leadersOf, SKILLS } from '@sietch/catalog';
import { SKILL_IDS, type FactionId, type LeaderId, type SkillId } from '@sietch/contracts';
import { declaration, type Declaration } from '../../kernel/declarations';
import { choice, menu, plainOffer, prompt } from '../../kernel/forms';
import { certain, type Game } from '../../kernel/game';
import { removeKey } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { shuffled } from '../../kernel/random';
import { question, step } from '../../kernel/steps';
import { inWords, leaderName, leaderOption, The } from '../../table/words';
import { skilledLeaderOf, skillOf, withSkills } from './bands';
import { placeLateLeader } from './shield';

export const drawnSkills: Declaration<SkillId[]> = declaration('skill.drawn');
export const keptSkill: Declaration<{ skill: SkillId; leader: LeaderId }> = declaration('skill.kept');

/** SKILL-3, SKILL-9 */
export const teachableLeaders = (faction: FactionId): LeaderId[] =>
  leadersOf(faction).filter((id) => leader(id).role === 'leader');

/** SKILL-1: the deck is shuffled whenever a card returns to it, so it needs no order of its own. */
export function skillDeck(game: Game): SkillId[] {
  const drawn = game.public.order.flatMap((faction) => drawnSkills.peek(game, faction) ?? []);
  return SKILL_IDS.filter((skill) => !game.public.skills?.[skill] && !drawn.includes(skill));
}

function drawTwo(game: Game, faction: FactionId, rule: string): void {
  const skills = shuffled(game.sealed.random, skillDeck(game)).slice(0, 2);
  drawnSkills.seal(game, faction, skills);
  const text = `You drew the skills ${inWords(skills.map((skill) => SKILLS[skill].name))}.`;
  tell(game, [faction], 'skills.drawn', rule, text, { faction, data: { skills } });
}

/** With `revived`, the skill is for that leader. */
const chooseSkill = question<{ factions: FactionId[]; revived?: LeaderId }>('skill.choose', {
  who: (_table, { factions }) => factions,
  ask: (game, { revived }, faction) => {
    const skills = certain(drawnSkills.peek(game, faction), 'skills drawn').map((id) => ({
      id,
      label: SKILLS[id].name,
      ref: `skill:${id}`,
    }));
    const leaders = revived ? [revived] : teachableLeaders(faction);
    return prompt(
      'Keep one skill, and give it to a leader',
      [choice('skill', 'Skill', skills), choice('leader', 'Leader', leaders.map(leaderOption))],
      ({ skill, leader: id }) => keptSkill.seal(game, faction, { skill, leader: id }),
    );
  },
});

const showSkills = step<{ factions: FactionId[]; rule: string }>('skill.show', (game, { factions, rule }) => {
  const table = game.public;
  for (const faction of factions) {
    const { skill, leader: id } = certain(keptSkill.take(game, faction), 'skill kept');
    drawnSkills.take(game, faction);
    table.skills = { ...table.skills, [skill]: id };
    placeLateLeader(table, faction, id);
    const text = `${The(faction)} gave the skill ${SKILLS[skill].name} to ${leaderName(id)}.`;
    log(game, 'skill.given', rule, text, { faction, data: { skill, leader: id } });
  }
});

/** SKILL-9, SKILL-11 */
const offerDraw = question<{ faction: FactionId; leader: LeaderId }>('skill.draw', {
  who: (table, { faction }) => (skilledLeaderOf(table, faction) ? [] : [faction]),
  ask: (game, { faction, leader: revived }) =>
    menu(`Draw two skills, and give one to ${leaderName(revived)}?`, [
      // A second revival can interrupt the choice that the first began.
      !drawnSkills.peek(game, faction) &&
        plainOffer('draw', 'Draw two skills', () => {
          drawTwo(game, faction, 'SKILL-9');
          const factions = [faction];
          return [chooseSkill({ factions, revived }), showSkills({ factions, rule: 'SKILL-9' })];
        }),
      plainOffer('skip', 'Go without'),
    ]),
});

/** SKILL-8 */
function returnCard(game: Game, { leader: id }: { leader: LeaderId }): void {
  const skill = skillOf(game.public, id);
  if (!skill) return;
  removeKey(game.public.skills ?? {}, skill);
  const text = `The skill ${SKILLS[skill].name} of ${leaderName(id)} went back into the deck.`;
  log(game, 'skill.lost', 'SKILL-8', text, { faction: leader(id).faction, data: { skill, leader: id } });
}

export const dealing: Plugin = {
  inPlay: withSkills,
  modifiers: {
    // SKILL-2
    setupOrder: () => ['cards', 'traitors', 'pieces'],
    // SKILL-10
    isInPlainSight: (usual, table, { leader: id }) => usual || skillOf(table, id) !== undefined,
  },
  triggers: [
    on('setup.cardsDealt', 'skill.deal', (game) => {
      const factions = [...game.public.order];
      for (const faction of factions) drawTwo(game, faction, 'SKILL-3');
      return [chooseSkill({ factions }), showSkills({ factions, rule: 'SKILL-3' })];
    }),
    on('leader.killed', 'skill.returnCard', returnCard),
    on('leader.revived', 'skill.draw', (_game, revival) => [
      teachableLeaders(revival.faction).includes(revival.leader) && offerDraw(revival),
    ]),
  ],
};
