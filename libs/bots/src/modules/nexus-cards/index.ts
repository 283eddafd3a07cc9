import type { Chapter } from '../../playbook';
import { drawing } from './drawing';

export const nexusCards: Chapter[] = [drawing];
