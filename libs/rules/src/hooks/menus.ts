import type { Group } from '@sietch/contracts';
import type { Of } from './queries';

/** The menus to which plugins add lines. */
export interface Menus {
  /** `min` and `max` bound the bids that the rules allow, whatever the bidder's means. */
  bid: Of & { min: number; max: number; mayPass: boolean };
  revival: Of;
  shipment: Of;
  move: Of;
  terrorPlacement: null;
  /** A group has been lifted, and has no destination yet. */
  destination: Of & { forces: Group };
}
