import { certain } from '@sietch/rules';
import { WITH_FORECAST } from '../hard/judge';
import type { Judge } from '../judge';
import type { March } from '../march/moves';
import type { Shipment } from '../march/shipments';
import type { Campaign } from './campaign';
import { campaignsOfMarches, campaignsOfRoutes } from './campaigning';

/** That part of the best campaign which has one, with its gain over the best which has none. */
function bestPart<Part extends Shipment | March>(
  ranked: readonly Campaign[],
  partOf: (campaign: Campaign) => Part | null,
): Part | undefined {
  const [best, without] = [ranked.find(partOf), ranked.find((campaign) => !partOf(campaign))];
  const part = best && partOf(best);
  return part ? { ...part, gain: best.worth - certain(without, 'campaign of doing nothing').worth } : undefined;
}

/** Also ships and moves by the forecast, which takes some hundreds of positions. */
export const BY_FORECAST: Judge = {
  ...WITH_FORECAST,
  shipment: (survey, routes) =>
    routes.length > 0 ? bestPart(campaignsOfRoutes(survey, routes), ({ shipment }) => shipment) : undefined,
  march: (survey, marches, isLegal) => bestPart(campaignsOfMarches(survey, marches, isLegal), ({ march }) => march),
};
