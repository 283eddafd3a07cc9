import { PHASES, type CardId } from '@sietch/contracts';
import { scenario, type Scenario } from '@sietch/rules/testing';
import type { Positions } from '../positions';

const holding = (card: CardId, trigger: string): Scenario =>
  scenario({ turn: 10, modules: ['ix-cards'], factions: ['guild', 'emperor', 'atreides'] })
    .faction('guild', { hand: [card], spice: 5 })
    .orders('guild', trigger, 'ask');

const amalBefore = PHASES.filter((phase) => phase !== 'setup').map((phase) => [
  `Amal before ${phase}`,
  () => holding('amal', `amal.${phase}`).at(phase),
]);

export const positions: Positions = {
  ...Object.fromEntries(amalBefore),
  'a blow for Harvester': () => holding('harvester', 'harvester').spiceDeck('oh-gap').at('spice-blow'),
  'a Thumper under Sandtrout': () => holding('thumper', 'thumper').setAside('sandtrout').at('spice-blow'),
  'a revealed Poison Tooth': () => {
    const table = scenario({ turn: 10, modules: ['choam-cards'] })
      .faction('guild', { hand: ['poison-tooth'] })
      .forces('arsunt', { guild: 1, emperor: 1 })
      .at('battle');
    table.seats.guild.plans({ leader: 'esmar-tuek', weapon: 'poison-tooth' });
    return table.seats.emperor.plans({ leader: 'caid' }).table;
  },
};
