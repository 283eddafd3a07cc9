/** The factions' powers that a plugin can withhold. Unlike a cancellation, this is known beforehand and asks nobody. */
export type Power =
  | 'atreides.spiceSight'
  | 'bene-gesserit.freeForce'
  | 'bene-gesserit.voice'
  | 'choam.worthlessSale'
  | 'ixians.relocation'
  | 'tleilaxu.faceDancer'
  | 'tleilaxu.freeRevivalFee';
