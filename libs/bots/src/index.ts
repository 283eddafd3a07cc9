export { advise } from './advise';
export { decide, type DecideOptions } from './decide';
export { Lessons, type LessonRows } from './forecast/lessons';
export { budgetFor, LEVELS } from './levels';
export { createRng, Rng } from './rng';
export { quickReply } from './uninformed/quick-reply';
export { randomAnswer } from './uninformed/random-answer';
