import type { FactionId } from '@sietch/contracts';
import { scenario, type Scenario, type TestTable } from '@sietch/rules/testing';

/**
 * Positions that random play seldom comes to. Each ends at its rare question, in the last turn. Every file in `rare/`
 * exports some as `positions`, and the coverage test finds them there.
 */
export type Positions = Record<string, () => TestTable>;

export const lastTurn = (...factions: FactionId[]): Scenario => scenario({ mode: 'advanced', turn: 10, factions });
