import type { TechTokenId } from '@sietch/contracts';
import type { Chapter } from '../playbook';
import { firstOf } from '../wish';

/** Somebody ships on nearly every turn and revives on most, while charity is seldom claimed. */
const BY_INCOME: TechTokenId[] = ['heighliners', 'axlotl-tanks', 'spice-production'];

export const techTokens: Chapter = { prompts: { 'tech-tokens.take': () => ({ token: firstOf(...BY_INCOME) }) } };
