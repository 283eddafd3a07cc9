import type { Plugin } from '../../kernel/plugins';
import { allyRevivals } from './ally-revivals';
import { gift } from './gift';
import { income } from './income';
import { sardaukar } from './sardaukar';
import { special } from './special';

export const emperor: Plugin[] = [allyRevivals, gift, income, sardaukar, special];
