import type { Plugin } from '../../kernel/plugins';
import { advisors } from './advisors';
import { charity } from './charity';
import { freeForce } from './free-force';
import { prediction } from './prediction';
import { obedience, voice } from './voice';
import { worthlessKarama } from './worthless-karama';

export const beneGesserit: Plugin[] = [advisors, charity, freeForce, prediction, voice, obedience, worthlessKarama];
