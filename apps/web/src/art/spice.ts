import { type Drawing, oval, spark } from './drawing';

export const BLOW_ART: Drawing = {
  pale: spark(11, 22, 4) + spark(50, 12, 4) + spark(47, 29, 3),
  gold: 'M14 41q12-3 12-14-11 0-9-8-3-9 6-10 6-8 13-1 9 0 7 9 2 9-9 10 0 11 12 14z',
  dark: oval(26, 16, 1) + oval(35, 14, 1) + oval(31, 22, 1),
};

export const WORM_ART: Drawing = {
  pale: `M8 44Q8 14 32 8l10 21q-14 2-14 15z`,
  gold: oval(38, 18, 11, 13),
  dark: 'M38 8l1.5 6 4.5-3-2 5.5 5 1.5-5 1.5 2 5.5-4.5-3-1.5 6-1.5-6-4.5 3 2-5.5-5-1.5 5-1.5-2-5.5 4.5 3zM10 34q9-2 19 4-10-4-19-4zm3-9q9 0 18 8-9-6-18-8zm6-8q6 2 10 10-5-7-10-10z',
};

export const SANDTROUT_ART: Drawing = {
  pale: 'M10 26q12-17 30-6l12-5-4 10 4 10-12-5q-18 10-30-4z',
  gold: oval(26, 24, 2) + oval(33, 25, 1.5) + oval(19, 25, 1.5),
};
