import { CARDS } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import type { Subject } from './subject';
import { TOPICS } from './topics';

const FACTION_RULES: Record<FactionId, string> = {
  atreides: 'ATR-2',
  'bene-gesserit': 'BG-2',
  choam: 'CHOAM-1',
  ecaz: 'ECAZ-1',
  emperor: 'EMP-2',
  fremen: 'FRE-2',
  guild: 'GUILD-2',
  harkonnen: 'HARK-2',
  ixians: 'IX-1',
  moritani: 'MOR-1',
  richese: 'RICH-1',
  tleilaxu: 'TLX-1',
};

/** Where the rule book takes up each kind of piece. */
const KIND_RULES: Partial<Record<Subject['kind'], string[]>> = {
  leader: ['BATTLE-8', 'BATTLE-12', 'REVIVE-2'],
  discovery: ['DISC-2'],
  homeworld: ['HOME-1'],
  ambassador: ['AMB-1'],
  skill: ['SKILL-3'],
  'nexus-card': ['NXCARD-5'],
  'nexus-deck': ['NXCARD-1'],
  inflation: ['CHOAM-15'],
  'no-field': ['NOFIELD-1'],
  terror: ['TERROR-1'],
  storm: TOPICS.storm.rules,
  orders: ['ORDER-4', 'SECRET-3'],
};

export function rulesOf(subject: Subject): string[] {
  if (subject.kind === 'card') return [CARDS[subject.id].rule];
  if (subject.kind === 'open-piece') return [subject.piece.rule];
  if (subject.kind === 'faction') return [FACTION_RULES[subject.id]];
  if (subject.kind === 'topic') return TOPICS[subject.id].rules;
  return KIND_RULES[subject.kind] ?? [];
}
