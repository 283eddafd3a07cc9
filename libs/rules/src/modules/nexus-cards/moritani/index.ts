import type { Plugin } from '../../../kernel/plugins';
import { moritaniBetrayal } from './betrayal';
import { moritaniCunning } from './cunning';
import { moritaniSecretAlly } from './secret-ally';

export const moritaniCard: Plugin[] = [moritaniBetrayal, moritaniCunning, moritaniSecretAlly];
