import type { Prompt } from '@sietch/contracts';
import type { ComponentType } from 'react';
import { type Menu, splitMenu } from '../forms/menu';
import { AnyForm } from './AnyForm';
import { ReactionWindow } from './ReactionWindow';
import type { Question } from './use-question';

/** Controls made for one kind of prompt. Every other kind gets `AnyForm`. */
export const CONTROLS: Record<string, ComponentType<Question>> = { window: ReactionWindow };

export const FALLBACK: ComponentType<Question> = AnyForm;

export function menuFor({ form }: Prompt): Menu {
  return splitMenu(form);
}
