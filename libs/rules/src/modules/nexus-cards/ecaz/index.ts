import type { Plugin } from '../../../kernel/plugins';
import { ecazBetrayal } from './betrayal';
import { ecazCunning } from './cunning';
import { ecazSecretAlly } from './secret-ally';

export const ecazCard: Plugin[] = [ecazBetrayal, ecazCunning, ecazSecretAlly];
