import type { ModuleId, Rules } from '@sietch/contracts';

export interface Module {
  id: ModuleId;
  name: string;
  text: string;
  /** What it lacks at a table of so many factions. It then has no effect. */
  lacks?: (rules: Rules, factions: number) => string | false;
}

export const MODULES: readonly Module[] = [
  {
    id: 'ix-cards',
    name: 'Ixian cards',
    text: '14 more treachery cards, Sandtrout in the spice deck, and a traitor card for the Cheap Hero.',
  },
  {
    id: 'choam-cards',
    name: 'CHOAM cards',
    text: 'Two more weapons: Poison Tooth and Artillery Strike.',
    // RICHCARD-16
    lacks: ({ modules }) => modules.includes('ix-cards') && 'the Ixian cards already include both',
  },
  {
    id: 'tech-tokens',
    name: 'Tech Tokens',
    text: 'Three tokens that earn spice and are won in battle. Together they count as a stronghold.',
    // TECH-1
    lacks: (_rules, factions) => factions < 3 && 'it needs three or more factions',
  },
  {
    id: 'leader-skills',
    name: 'Leader Skills',
    text: 'Each faction gives one leader a skill, which helps a little all game and more in its battles.',
  },
  {
    id: 'stronghold-cards',
    name: 'Stronghold Cards',
    text: 'Whoever ends a turn in control of a stronghold has an edge in its battles on the next.',
    lacks: ({ mode }) => mode !== 'advanced' && 'it needs the Advanced game',
  },
  {
    id: 'ecaz-cards',
    name: 'Ecaz cards',
    text: 'Three more treachery cards: Recruits, Reinforcements, and Harass & Withdraw.',
  },
  {
    id: 'discovery',
    name: 'Discovery',
    text: 'Seven more spice cards bring the Great Maker, and tokens that hide stashes and new locations.',
  },
  {
    id: 'nexus-cards',
    name: 'Nexus cards',
    text: 'A faction that stays alone after a Nexus may draw a secret card with one strong effect.',
  },
  {
    id: 'homeworlds',
    name: 'Homeworlds',
    text: 'Reserves stand on worlds that reward a strong garrison, and that others can invade and occupy.',
  },
];

/** Why a module would do nothing at a table, if that is so. */
export function whyNoEffect(id: ModuleId, rules: Rules, factions: number): string | false {
  return MODULES.find((module) => module.id === id)?.lacks?.(rules, factions) ?? false;
}

export function isInEffect(id: ModuleId, rules: Rules, factions: number): boolean {
  return rules.modules.includes(id) && !whyNoEffect(id, rules, factions);
}
