import type { CardId } from '@sietch/contracts';
import { scenario, type Scenario, type TestTable } from '@sietch/rules/testing';
import type { Positions } from '../positions';

const holding = (card: CardId): Scenario =>
  scenario({ mode: 'advanced', turn: 10, modules: ['ecaz-cards'], factions: ['emperor', 'guild'] }).faction('emperor', {
    hand: [card],
    tanks: 2,
  });

const played = (card: CardId, dial: number): TestTable =>
  holding(card)
    .forces('arsunt:11', { emperor: [2, 1], guild: 2 })
    .forces('arsunt:12', { emperor: 2 })
    .at('battle')
    .fights({ emperor: { leader: 'caid', dial, tactics: [card] }, guild: { leader: 'esmar-tuek' } });

export const positions: Positions = {
  Recruits: () => holding('recruits').orders('emperor', 'recruits', 'ask').at('revival'),
  'the cost of Reinforcements': () => played('reinforcements', 0),
  'a dial to name before a withdrawal': () => played('harass-and-withdraw', 1),
  'sectors to withdraw from': () => played('harass-and-withdraw', 0.5),
};
