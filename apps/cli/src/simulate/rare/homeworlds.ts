import { scenario, type Scenario } from '@sietch/rules/testing';
import type { Positions } from '../positions';

const invaded = (turn = 10): Scenario =>
  scenario({ mode: 'advanced', turn, modules: ['homeworlds'], factions: ['emperor', 'guild', 'atreides', 'choam'] })
    .faction('emperor', { spice: 9, tanks: [1, 4], hand: ['tleilaxu-ghola'] })
    .faction('guild', { spice: 9 })
    .allies('emperor', 'guild')
    .forces('caladan', { emperor: 3 });

export const positions: Positions = {
  'relief for low worlds': () => invaded().population('caladan', 2).population('tupile', 2).at('charity'),
  'an offer of passage': () => invaded().at('shipment'),
  'an offer of passage that is used': () => {
    const table = invaded().at('shipment').seats.guild.chooses('guild.timing', 'wait').table;
    table.seats.guild.answers('homeworlds.passage', { to: 'emperor', fare: 'half' });
    return table.seats.emperor.ships(1, 'polar-sink:0').table;
  },
  'an offer of passage that lapses': () => {
    const table = invaded().population('junction', 5).at('shipment').seats.guild.chooses('guild.timing', 'now').table;
    table.seats.guild.answers('homeworlds.passage', { to: 'atreides', fare: 'full' });
    return table.seats.guild.ships(1, 'polar-sink:0').table;
  },
  'a world left to its invader': () => {
    const table = invaded().faction('atreides', { spice: 2 }).population('caladan', 1).at('shipment');
    table.playUntil(() => table.seats.atreides.asked === 'shipment.ship');
    return table.seats.atreides.ships(1, 'polar-sink:0').table;
  },
  'a battle on a homeworld, and a Sardaukar revived during it': () => {
    const { emperor } = invaded().population('caladan', 1).at('battle').playUntil('battle.plan').seats;
    emperor.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/elite': 1 } });
    return emperor.table
      .fights({ emperor: { leader: 'hasimir-fenring' }, atreides: { leader: 'duncan-idaho' } })
      .playUntil('homeworlds.lastShare');
  },
  'tribute that is kept': () => {
    const { emperor } = invaded(9)
      .occupied('tupile', 'emperor')
      .at('collection')
      .playUntil('homeworlds.lastShare').seats;
    return emperor.chooses('homeworlds.lastShare', 'keep').table;
  },
  'a world that is still contested when a turn begins': () => invaded().at('storm'),
};
