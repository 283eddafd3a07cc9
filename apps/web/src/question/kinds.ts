import type { View } from '@sietch/contracts';
import type { ComponentType } from 'react';
import { BattleChoice } from './BattleChoice';
import { BattlePlan } from './BattlePlan';
import { Bid } from './Bid';
import { KeptCards } from './KeptCards';
import { MoveDestination, MoveGroup } from './MoveGroup';
import { Negotiation } from './Negotiation';
import { NexusOrders } from './NexusOrders';
import { ReactionWindow } from './ReactionWindow';
import { Revival } from './Revival';
import { Landing, Shipment } from './Shipment';
import { StrongholdRoute } from './StrongholdRoute';
import { SkillChoice } from './SkillChoice';
import { TerrorChoice } from './TerrorChoice';
import { TraitorCall } from './TraitorCall';
import type { Question } from './use-question';

/** Controls made for one kind of prompt. Every other kind gets `AnyForm`. */
export const CONTROLS: Record<string, ComponentType<Question & { game: View }>> = {
  'ambassador.group': MoveGroup,
  'battle.choose': BattleChoice,
  'battle.keep': KeptCards,
  'battle.plan': BattlePlan,
  'battle.traitor': TraitorCall,
  'bidding.bid': Bid,
  'bidding.silent': Bid,
  'ixians.route': StrongholdRoute,
  'move.destination': MoveDestination,
  'move.group': MoveGroup,
  'nexus-card.orders': NexusOrders,
  'nexus.negotiate': Negotiation,
  'revival.revive': Revival,
  'shipment.landing': Landing,
  'shipment.ship': Shipment,
  'skill.choose': SkillChoice,
  'terror.entry': TerrorChoice,
  'terror.place': TerrorChoice,
  window: ReactionWindow,
};
