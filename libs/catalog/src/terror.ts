import type { TerrorId } from '@sietch/contracts';

/** What each Terror token does to the faction that has entered its territory. */
export const TERROR_TOKENS: Record<TerrorId, { name: string; text: string }> = {
  assassination: {
    name: 'Assassination',
    text: "One of the entrant's leaders, drawn at random, dies. Moritani gains its strength in spice.",
  },
  atomics: {
    name: 'Atomics',
    text: 'Every force in the territory dies, and nothing can be shipped there again. Moritani and its ally hold one card fewer from then on.',
  },
  extortion: {
    name: 'Extortion',
    text: 'Moritani gains 5 spice in the Mentat Pause. The token then comes back, unless a faction pays Moritani 3 spice.',
  },
  robbery: {
    name: 'Robbery',
    text: "Moritani takes half of the entrant's spice, rounded up, or draws a treachery card.",
  },
  sabotage: {
    name: 'Sabotage',
    text: 'The entrant loses a random treachery card. Moritani may then give it one of its own.',
  },
  'sneak-attack': {
    name: 'Sneak Attack',
    text: 'Moritani may send up to 5 forces from its reserves to the territory, for free.',
  },
};
