export type { Menus } from './menus';
export type { Moments } from './moments';
export type { Power } from './powers';
export type { Procedure, Queries } from './queries';
