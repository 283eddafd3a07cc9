import { leader, SKILLS } from '@sietch/catalog';
import { SKILL_IDS, type FactionId, type LeaderId, type PublicState, type SkillId } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { SkillFace } from '../art/faces';
import { Icon } from '../ui/Icon';
import { Inspect } from './subject';

export function skillOf({ skills }: PublicState, id: LeaderId | null): SkillId | undefined {
  return SKILL_IDS.find((skill) => skills?.[skill] === id);
}

/** The skills of a faction's own leader and of its captives, each with who has it and where. */
export function skillsWith(table: PublicState, faction: FactionId): { skill: SkillId; note: string }[] {
  return SKILL_IDS.flatMap((skill) => {
    const id = table.skills?.[skill];
    if (!id || table.leaders[id]?.heldBy !== faction) return [];
    const isBehind = table.effects.some((effect) => effect.id === 'skill.behindShield' && effect.subject === id);
    const place = leader(id).faction !== faction ? ', a captive' : isBehind ? ', behind the shield' : '';
    return [{ skill, note: `${leader(id).name}${place}` }];
  });
}

export function SkillChips({ table, faction }: { table: PublicState; faction: FactionId }): ReactNode {
  const inspect = use(Inspect);
  return skillsWith(table, faction).map(({ skill, note }) => (
    <button key={skill} type="button" className="chip skill-chip" onClick={() => inspect({ kind: 'skill', id: skill })}>
      <Icon name="special" />
      {SKILLS[skill].name}
      <small>{note}</small>
    </button>
  ));
}

export function SkillText({ skill }: { skill: SkillId }): ReactNode {
  const { normal, battle } = SKILLS[skill];
  return (
    <div className="skill-card">
      <SkillFace skill={skill} />
      <p>
        <small>In front of the shield, or leading</small> {normal}
      </p>
      <p>
        <small>Leading a battle, and surviving it</small> {battle}
      </p>
    </div>
  );
}
