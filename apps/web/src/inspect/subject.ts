import type { OpenPiece } from '@sietch/catalog';
import type { AmbassadorId, CardId, FactionId, HomeworldId, LeaderId, SkillId } from '@sietch/contracts';
import { type Context, createContext } from 'react';
import type { Glyph } from '../ui/glyphs';
import type { TopicId } from './topics';

/** Something on the table that can be opened and read. */
export type Subject =
  | { kind: 'card'; id: CardId }
  | { kind: 'leader'; id: LeaderId }
  | { kind: 'open-piece'; piece: OpenPiece; glyph: Glyph }
  | { kind: 'discovery'; id: string }
  | { kind: 'homeworld'; id: HomeworldId }
  | { kind: 'ambassador'; id: AmbassadorId }
  | { kind: 'skill'; id: SkillId }
  | { kind: 'faction'; id: FactionId }
  | { kind: 'nexus-card'; id: FactionId }
  | { kind: 'topic'; id: TopicId }
  | { kind: 'rule'; id: string; line?: string }
  | { kind: 'nexus-deck' }
  | { kind: 'inflation' }
  | { kind: 'terror' }
  | { kind: 'storm' }
  | { kind: 'orders' | 'no-field' };

export const Inspect: Context<(subject: Subject) => void> = createContext<(subject: Subject) => void>(() => undefined);
