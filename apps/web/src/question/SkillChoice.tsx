import { SkillId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { refId, trails } from '../forms/refs';
import { SkillText } from '../inspect/Skills';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

export function SkillChoice(question: Question): ReactNode {
  const skills = trails(question.form).flatMap(
    ({ option }) => SkillId.safeParse(refId('skill', option.ref)).data ?? [],
  );
  return (
    <>
      {skills.map((skill) => (
        <SkillText key={skill} skill={skill} />
      ))}
      <AnyForm {...question} />
    </>
  );
}
