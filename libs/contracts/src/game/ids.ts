import { z } from 'zod';

export const CLASSIC_FACTIONS = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'] as const;
export const FACTION_IDS = [...CLASSIC_FACTIONS, 'ixians', 'tleilaxu', 'choam', 'richese', 'ecaz', 'moritani'] as const;
export const FactionId = z.enum(FACTION_IDS).meta({ id: 'FactionId' });
export type FactionId = z.infer<typeof FactionId>;

export const CARD_IDS = [
  'crysknife',
  'maula-pistol',
  'slip-tip',
  'stunner',
  'chaumas',
  'chaumurky',
  'ellaca-drug',
  'gom-jabbar',
  'lasgun',
  'shield',
  'snooper',
  'cheap-hero',
  'baliset',
  'jubba-cloak',
  'kulon',
  'la-la-la',
  'trip-to-gamont',
  'family-atomics',
  'hajr',
  'karama',
  'tleilaxu-ghola',
  'truthtrance',
  'weather-control',
  'distrans',
  'juice-of-sapho',
  'mirror-weapon',
  'nullentropy-box',
  'ornithopter',
  'portable-snooper',
  'residual-poison',
  'semuta-drug',
  'stone-burner',
  'hunter-seeker',
  'basilia-weapon',
  'poison-blade',
  'weirding-way',
  'poison-tooth',
  'artillery-strike',
  'shield-snooper',
  'chemistry',
  'kull-wahad',
  'harvester',
  'thumper',
  'amal',
  'recruits',
  'reinforcements',
  'harass-and-withdraw',
] as const;
export const CardId = z.enum(CARD_IDS).meta({ id: 'CardId' });
export type CardId = z.infer<typeof CardId>;

export const SKILL_IDS = [
  'bureaucrat',
  'diplomat',
  'killer-medic',
  'master-of-assassins',
  'mentat',
  'planetologist',
  'prana-bindu-adept',
  'rihani-decipherer',
  'sandmaster',
  'smuggler',
  'spice-banker',
  'suk-graduate',
  'swordmaster-of-ginaz',
  'warmaster',
] as const;
export const SkillId = z.enum(SKILL_IDS).meta({ id: 'SkillId' });
export type SkillId = z.infer<typeof SkillId>;

export const TECH_TOKEN_IDS = ['spice-production', 'axlotl-tanks', 'heighliners'] as const;
export const TechTokenId = z.enum(TECH_TOKEN_IDS);
export type TechTokenId = z.infer<typeof TechTokenId>;

export const HOMEWORLD_IDS = [
  'caladan',
  'giedi-prime',
  'southern-hemisphere',
  'kaitain',
  'salusa-secundus',
  'junction',
  'wallach-ix',
  'ix',
  'tleilax',
  'tupile',
  'richese',
  'ecaz',
  'grumman',
] as const;
export const HomeworldId = z.enum(HOMEWORLD_IDS);
export type HomeworldId = z.infer<typeof HomeworldId>;

export const PHASES = [
  'setup',
  'storm',
  'spice-blow',
  'charity',
  'bidding',
  'revival',
  'shipment',
  'battle',
  'collection',
  'mentat',
] as const;
export const Phase = z.enum(PHASES);
export type Phase = z.infer<typeof Phase>;

export const TerritoryId = z.string();
export type TerritoryId = string;

/** One sector of one territory, written `territory:sector`. */
export const LocationId = z.string();
export type LocationId = string;

export const LeaderId = z.string();
export type LeaderId = string;

/** A territory's id, with `discovery-` before it for a Discovery card, or `shai-hulud`, `great-maker` or `sandtrout`. */
export const SpiceCardId = z.string();
export type SpiceCardId = string;

export const Count = z.int().min(0);
