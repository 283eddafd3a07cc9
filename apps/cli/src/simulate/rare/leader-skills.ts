import type { Plan, SkillId } from '@sietch/contracts';
import { scenario, type Scenario, type TestSeat, type TestTable } from '@sietch/rules/testing';
import type { Positions } from '../positions';

const skilled = (skill: SkillId): Scenario =>
  scenario({ turn: 10, mode: 'advanced', modules: ['leader-skills'] })
    .faction('emperor', { spice: 9, hand: ['kulon'], traitors: ['bashar'] })
    .faction('guild', { spice: 9, hand: ['shield'] })
    .skill(skill, 'caid')
    .spice('arsunt:11', 4)
    .spice('arsunt:12', 4);

const clash = (skill: SkillId): TestTable =>
  skilled(skill)
    .forces('arsunt', { emperor: [3, 1], guild: 6 })
    .at('battle');

function fought(skill: SkillId, emperor: Partial<Plan>, guild: Partial<Plan> = {}): TestTable {
  const table = clash(skill);
  table.seats.emperor.chooses('skill.stance', emperor.leader === 'caid' ? 'behind' : 'stay');
  return table.fights({ emperor, guild: { leader: 'guild-rep', ...guild } });
}

function toShip(position: Scenario): TestSeat {
  const table = position.at('shipment');
  return table.playUntil(() => table.seats.emperor.asked === 'shipment.ship').seats.emperor;
}

const intoArsunt = (): TestSeat =>
  toShip(skilled('sandmaster').forces('polar-sink', { emperor: 2 }))
    .skipsShipment()
    .moves({ 'polar-sink:0': 1 }, 'arsunt:11');

function revived(): TestTable {
  const table = scenario({ turn: 10, modules: ['leader-skills'] })
    .faction('emperor', { spice: 9, dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'caid', 'bashar'] })
    .faction('guild')
    .at('revival');
  return table.seats.emperor.revivesLeader('caid').table;
}

export const positions: Positions = {
  'a Sandmaster on the move': () => intoArsunt().table,
  'a Sandmaster who has collected': () => {
    const emperor = intoArsunt();
    const [route = ''] = emperor.options('journey.details', 'route', 'go');
    return emperor.chooses('journey.details', 'go', { route, 'pile:arsunt': 'arsunt:12' }).table;
  },
  'a victorious Sandmaster': () => fought('sandmaster', { leader: 'caid' }),
  'a Mentat': () => clash('mentat'),
  "a Mentat's question": () => clash('mentat').seats.emperor.chooses('skill.mentat', 'ask', { weapon: 'lasgun' }).table,
  "a Diplomat's copy": () => fought('diplomat', { leader: 'burseg', weapon: 'kulon' }, { defense: 'shield' }),
  'a beaten Diplomat': () => fought('diplomat', { leader: 'caid' }, { leader: 'staban-tuek' }),
  'a victorious Decipherer': () => fought('rihani-decipherer', { leader: 'caid' }),
  "a Decipherer's draw": () =>
    fought('rihani-decipherer', { leader: 'caid' }).seats.emperor.chooses('skill.rihani', 'draw').table,
  'a Smuggler between two piles': () => fought('smuggler', { leader: 'caid' }),
  "a Smuggler's shipment": () => toShip(skilled('smuggler')).ships(1, 'carthag:11').table,
  'a Suk Graduate in front': () => fought('suk-graduate', { leader: 'burseg', dial: 2.5 }),
  'a Suk Graduate leading': () => fought('suk-graduate', { leader: 'caid', dial: 2.5 }),
  'a skilled traitor': () => {
    const table = skilled('warmaster')
      .faction('guild', { traitors: ['caid'] })
      .forces('arsunt', { emperor: 1, guild: 1 })
      .at('battle');
    table.seats.emperor.chooses('skill.stance', 'behind');
    return table.fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }, 'guild');
  },
  "the end of a Mentat's battle": () => {
    const table = skilled('mentat')
      .forces('arsunt', { emperor: 1, guild: 1 })
      .forces('carthag', { emperor: 1, guild: 1 })
      .at('battle');
    table
      .playUntil('skill.mentat')
      .seats.emperor.chooses('skill.mentat', 'ask', { weapon: 'lasgun' })
      .table.finishBattle();
    return table;
  },
  'a smuggled force': () =>
    toShip(skilled('smuggler')).ships(1, 'carthag:11').chooses('skill.smuggler', 'normal').table,
  'a Warmaster': () => fought('warmaster', { leader: 'caid', weapon: 'kulon' }),
  'a Spice Banker': () =>
    fought('spice-banker', { leader: 'caid', boost: 1 }, { dial: 4, support: 4, leader: 'guild-rep' }),
  "a Spice Banker's interest": () => fought('spice-banker', { leader: 'burseg' }, { dial: 4, support: 4 }),
  'a Bureaucrat at a shipment': () => {
    const table = skilled('bureaucrat').faction('atreides', { spice: 5 }).at('shipment');
    return table.playUntil(() => table.seats.atreides.asked === 'shipment.ship').seats.atreides.ships(5, 'carthag:11')
      .table;
  },
  'a Bureaucrat': () =>
    skilled('bureaucrat').faction('atreides', { spice: 5 }).at('shipment').seats.atreides.bribes('guild', 5).table,
  'a revived leader with no skill': revived,
  'a skilled leader called up by the Voice': () => {
    const table = scenario({ turn: 10, modules: ['leader-skills'] })
      .faction('emperor', { hand: ['cheap-hero'], dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'] })
      .skill('warmaster', 'caid')
      .forces('arsunt', { emperor: 1, 'bene-gesserit': 1 })
      .at('battle');
    table.seats.emperor.chooses('skill.stance', 'stay');
    return table.seats.beneGesserit.chooses('bene-gesserit.voice', 'must-not', { cards: 'cheap-hero' }).table;
  },
};
