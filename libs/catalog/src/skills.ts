import type { SkillId } from '@sietch/contracts';

export interface Skill {
  name: string;
  /** Works while the leader stands in front of the shield, or is in the plan. */
  normal: string;
  /** Works only when the leader is in the plan, and lives. */
  battle: string;
}

export const SKILLS: Record<SkillId, Skill> = {
  bureaucrat: {
    name: 'Bureaucrat',
    normal: 'Once a phase, when one other faction pays another 5 spice or more, you may send 2 of it to the bank.',
    battle: "The opponent's total drops by 1 for each stronghold that it occupies.",
  },
  diplomat: {
    name: 'Diplomat',
    normal:
      "If you played a worthless card and no defense, you may make it a copy of the opponent's defense. It is then discarded.",
    battle:
      "If you lose, undialed forces up to this leader's strength may retreat to an empty neighbouring territory that is no stronghold.",
  },
  'killer-medic': {
    name: 'Killer Medic',
    normal: 'Your other leaders gain 1 strength when their plan has a poison defense.',
    battle: 'This leader gains 3 strength when the plan has a poison defense.',
  },
  'master-of-assassins': {
    name: 'Master of Assassins',
    normal: 'Your other leaders gain 1 strength when their plan has a poison weapon.',
    battle: 'This leader gains 3 strength when the plan has a poison weapon.',
  },
  mentat: {
    name: 'Mentat',
    normal:
      'Before each of your battles, name a weapon. The opponent must show it to you if it holds it, or else another card.',
    battle: 'This leader gains 2 strength.',
  },
  planetologist: {
    name: 'Planetologist',
    normal: 'Each move may go 1 territory further, up to 3, or else bring groups from two territories to one place.',
    battle:
      'A special card may go in the weapon slot, for 2 strength and none of its own effects. It is then discarded.',
  },
  'prana-bindu-adept': {
    name: 'Prana Bindu Adept',
    normal: 'Your other leaders gain 1 strength when their plan has a projectile defense.',
    battle: 'This leader gains 3 strength when the plan has a projectile defense.',
  },
  'rihani-decipherer': {
    name: 'Rihani Decipherer',
    normal: 'When you win a battle, you see two random cards of the traitor deck.',
    battle:
      'When you win, you may draw two traitor cards and keep one, showing and giving up one that you have never called.',
  },
  sandmaster: {
    name: 'Sandmaster',
    normal:
      'When your forces move or ride into or through a territory with spice, you may take 1 from one of its piles.',
    battle: 'When you win, 3 spice is added to a pile in the territory, if it has one.',
  },
  smuggler: {
    name: 'Smuggler',
    normal: 'When you ship from off-planet to a territory with no forces in it, one more force may come for free.',
    battle: "Win or lose, you take spice from the territory, up to this leader's strength.",
  },
  'spice-banker': {
    name: 'Spice Banker',
    normal:
      'Once a phase, when another faction pays the bank 4 spice or more, you earn 1, collected in the Mentat Pause.',
    battle: 'Add 1 to 3 of your spice to the plan, for as much strength. You pay it win or lose.',
  },
  'suk-graduate': {
    name: 'Suk Graduate',
    normal: 'When you win a battle, one of the forces that you lose goes to your reserves instead.',
    battle:
      'When you win, up to three lost forces are saved: one stays where it is, and the others go to your reserves.',
  },
  'swordmaster-of-ginaz': {
    name: 'Swordmaster of Ginaz',
    normal: 'Your other leaders gain 1 strength when their plan has a projectile weapon.',
    battle: 'This leader gains 3 strength when the plan has a projectile weapon.',
  },
  warmaster: {
    name: 'Warmaster',
    normal: 'Your other leaders gain 1 strength when their plan has a worthless card.',
    battle: 'This leader gains 3 strength when the plan has a worthless card.',
  },
};
