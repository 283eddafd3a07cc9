import type { CardId, FactionId, LeaderId } from '@sietch/contracts';
import { type Context, createContext } from 'react';

/** Something on the table that can be opened and read. */
export type Subject =
  | { kind: 'card'; id: CardId }
  | { kind: 'leader'; id: LeaderId }
  | { kind: 'faction'; id: FactionId }
  | { kind: 'orders' | 'key' };

export const Inspect: Context<(subject: Subject) => void> = createContext<(subject: Subject) => void>(() => undefined);
