export { advise } from './advise';
export { decide, type DecideOptions } from './decide';
export { createRng, Rng } from './rng';
export { quickReply } from './uninformed/quick-reply';
export { randomAnswer } from './uninformed/random-answer';
