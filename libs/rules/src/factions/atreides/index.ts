import type { Plugin } from '../../kernel/plugins';
import { kwisatzHaderach } from './kwisatz-haderach';
import { prescience } from './prescience';
import { prescienceAnswers } from './prescience-answers';
import { sight } from './sight';
import { special } from './special';

export const atreides: Plugin[] = [kwisatzHaderach, prescience, prescienceAnswers, sight, special];
