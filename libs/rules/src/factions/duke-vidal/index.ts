import type { Plugin } from '../../kernel/plugins';
import { moritaniClaim } from './moritani';
import { revival } from './revival';
import { service } from './service';

export const dukeVidal: Plugin[] = [service, revival, moritaniClaim];
