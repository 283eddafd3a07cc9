import type { Plugin } from '../../../kernel/plugins';
import { choamBetrayal } from './betrayal';
import { choamCunning } from './cunning';
import { choamSecretAllies } from './secret-ally';

export const choamCard: Plugin[] = [choamBetrayal, choamCunning, ...choamSecretAllies];
