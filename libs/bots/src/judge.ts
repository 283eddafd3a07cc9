import type { FactionId, LocationId, TerritoryId } from '@sietch/contracts';
import type { Stakes } from './battle/stakes';
import type { Survey } from './judgement/survey';
import type { March } from './march/moves';
import type { Route, Shipment } from './march/shipments';
import type { Mind } from './mind';

/** How a level weighs its choices. Every gain is in spice, over doing nothing. */
export interface Judge {
  shipment: (survey: Survey, routes: readonly Route[]) => Shipment | undefined;
  /** `isLegal` is costly, and is asked only of the marches that come into question. */
  march: (survey: Survey, marches: readonly March[], isLegal?: (march: March) => boolean) => March | undefined;
  /** BG-10: the gain if its forces in a territory become advisors, or fighters. */
  flip: (survey: Survey, territory: TerritoryId) => number;
  stakes: (mind: Mind, foe: FactionId, field: readonly LocationId[]) => Stakes;
  /** The most that it would pay for the card at auction. */
  bidLimit: (mind: Mind) => number;
  /** How many forces to revive, from the price of each number. */
  revivals: (mind: Mind, prices: readonly number[]) => number;
}
