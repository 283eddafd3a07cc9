import type { CardId } from '@sietch/contracts';

/** CHOAM-8 to CHOAM-13: what CHOAM alone may discard each worthless card for. */
export const WORTHLESS_POWERS: Partial<Record<CardId, string>> = {
  baliset: 'cancel a move into or through one of its territories, and keep that faction from moving there this phase',
  'jubba-cloak': 'lose no forces in one territory to this move of the storm',
  kulon: 'move one territory further this turn',
  'la-la-la': "take away one faction's free revivals as it declares them",
  'trip-to-gamont': 'send one force of another faction back to its reserves, just before victory is checked',
  'kull-wahad': 'stop a Karama as it is declared, and any other from that faction this phase',
};
