import type { Point } from '@sietch/catalog';
import type { LocationId } from '@sietch/contracts';

/** Where the first, second, third and fourth token of each site lie. */
// prettier-ignore
export const SPOTS: Record<LocationId, Point[]> = {
  'gara-kulon:8': [[897, 310], [836, 318], [819, 253], [880, 240]],
  'meridian:1': [[313, 896], [421, 930], [373, 938], [381, 858]],
  'cielago-east:3': [[672, 905], [640, 786], [621, 746], [730, 878]],
  'plastic-basin:13': [[276, 252], [310, 335], [288, 171], [262, 310]],
  'pasty-mesa:7': [[866, 405], [775, 500], [773, 395], [853, 497]],
  'false-wall-west:17': [[314, 655], [296, 560], [286, 740], [326, 604]],
};
