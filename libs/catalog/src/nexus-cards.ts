import type { FactionId } from '@sietch/contracts';

export const NEXUS_ROLES = { betrayal: 'Betrayal', cunning: 'Cunning', 'secret-ally': 'Secret Ally' } as const;
export type NexusRole = keyof typeof NEXUS_ROLES;

/** NXCARD-7: what a faction's card is in a holder's hand. */
export function nexusRole(card: FactionId, holder: FactionId, seated: readonly FactionId[]): NexusRole {
  if (card === holder) return 'cunning';
  return seated.includes(card) ? 'betrayal' : 'secret-ally';
}
