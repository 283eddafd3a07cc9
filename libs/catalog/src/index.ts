export * from './board';
export * from './cards';
export * from './factions';
export * from './layout';
export * from './leaders';
export * from './modules';
export * from './phases';
export * from './skills';
