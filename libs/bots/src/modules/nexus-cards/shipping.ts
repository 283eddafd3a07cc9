import { sizeOf, standing, type ShipmentWay } from '@sietch/rules';
import { expectedRoutes } from '../../march/routes';
import { bestShipment } from '../../march/shipments';
import { isLastTurn, threshold, type Mind } from '../../mind';
import { LEAST_GAIN, shippingSurvey } from '../../phases/shipment';
import type { Chapter } from '../../playbook';
import { highest } from '../../wish';

/** What the best shipment from reserves would gain on other terms. */
function gainWith(mind: Mind, terms: Partial<ShipmentWay>): number {
  const survey = shippingSurvey(mind);
  const routes = expectedRoutes(survey).map((route) =>
    route.way.rate > 0 ? { ...route, way: { ...route.way, ...terms } } : route,
  );
  return Math.max(0, bestShipment(survey, routes)?.gain ?? 0);
}

function isWorthCard(mind: Mind, terms: Partial<ShipmentWay>): boolean {
  return gainWith(mind, terms) - gainWith(mind, {}) >= (isLastTurn(mind) ? 1 : 3) * LEAST_GAIN;
}

/** NXCARD-30: the order goes out with its move, when it knows what it has left. */
function wantsSecondShipment(mind: Mind): boolean {
  const { me, own, asked } = mind;
  if (own.nexusCard !== 'guild' || me !== 'guild' || !asked.startsWith('move.')) return false;
  return gainWith(mind, {}) >= 2 * LEAST_GAIN;
}

/** The Guild's and the Richese cards. */
export const shippingCards: Chapter = {
  prompts: {
    // The most forces now, and then the most in hiding.
    'nexus-card.secondToken': () => ({
      tokens: highest((id) => id.split('/').reduce((total, value, place) => total + Number(value) * (2 - place), 0)),
    }),
  },
  lines: {
    'nexus-card:guild': (mind) => isWorthCard(mind, { rate: 0.5 }),
    'nexus-card:richese': (mind) => isWorthCard(mind, { bulk: 5 }),
  },
  orders: [
    (mind) => ({
      'nexus-card.guild.fare': { do: 'play', atLeast: threshold(mind, isLastTurn(mind) ? 2 : 5) },
      'nexus-card.guild.secondShipment': wantsSecondShipment(mind) && { do: 'play' },
      'nexus-card.richese.ownWin': { do: 'play' },
      'nexus-card.richese.sale': { do: 'play', atLeast: threshold(mind, 4) },
      'nexus-card.richese.secondToken': sizeOf(standing(mind.table, mind.me).reserves) >= 3 && { do: 'play' },
    }),
  ],
};
