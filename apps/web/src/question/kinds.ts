import type { ComponentType } from 'react';
import { BattlePlan } from './BattlePlan';
import { MoveGroup } from './MoveGroup';
import { ReactionWindow } from './ReactionWindow';
import { Revival } from './Revival';
import { Shipment } from './Shipment';
import type { Question } from './use-question';

/** Controls made for one kind of prompt. Every other kind gets `AnyForm`. */
export const CONTROLS: Record<string, ComponentType<Question>> = {
  'battle.plan': BattlePlan,
  'move.group': MoveGroup,
  'revival.revive': Revival,
  'shipment.ship': Shipment,
  window: ReactionWindow,
};
