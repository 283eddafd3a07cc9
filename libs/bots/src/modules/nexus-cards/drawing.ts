import type { Chapter } from '../../playbook';

/** A card that has lain unplayed from one Nexus to the next has found no use, so it is exchanged. */
export const drawing: Chapter = { prompts: { 'nexus-card.draw': () => ({ action: 'draw' }) } };
