import type { Plugin } from '../../../kernel/plugins';
import { betrayals } from './betrayal';
import { remoteRide } from './remote-ride';
import { secretAllies } from './secret-ally';

export const fremenCard: Plugin[] = [...betrayals, remoteRide, ...secretAllies];
