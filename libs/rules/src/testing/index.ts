export { idleAnswer } from './idle-answer';
export { scenario, type Forces, type Holdings, type Scenario, type Setting } from './scenario';
export type { Clause, TestSeat } from './test-seat';
export type { TestTable } from './test-table';
export { withWorlds } from './worlds';
