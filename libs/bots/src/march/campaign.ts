import { isInStorm, priceOf, RESERVES } from '@sietch/rules';
import { clamp } from '../best';
import { killed, paid, transferred, turnEnded } from '../forecast/changes';
import { blend, Foresight } from '../forecast/foresight';
import type { Position } from '../forecast/position';
import type { Survey } from '../judgement/survey';
import { countAt, sendsElites, whileMoved, type March } from './moves';
import { faresOf, gainOf, wantedOfAlly, type Shipment } from './shipments';
import type { Mind } from '../mind';

/** A shipment and the move that follows it, either of which may be left out, with what they are worth in spice. */
export interface Campaign {
  shipment: Shipment | null;
  march: March | null;
  worth: number;
}

/** The forecast's share in a campaign's worth. Only the survey counts on an Ecaz pair's own way to win (ECAZ-16). */
const TRUST = { usual: 0.95, withEcazPair: 0.5 };

/** Of two ways to one position, it takes the one that leaves its move free. */
const EFFORT = 0.05;

function shipped(position: Position, mind: Mind, { route, to, count }: Shipment): Position {
  const { me, ally, own, table } = mind;
  const from = route.from ? [route.from] : [];
  const landed = transferred(position, me, {
    from: route.from ? [route.from.place.id] : 'reserves',
    to: to?.place.id ?? 'reserves',
    count,
    elitesFirst: sendsElites(to, from),
  });
  const price = priceOf(route.way, to?.place.id ?? RESERVES, faresOf(route, count));
  const aid = clamp(wantedOfAlly(mind, price), 0, own.allowance.received);
  const charged = paid(paid(landed, me, aid - price), ally, -aid);
  // GUILD-2
  const settled = me === 'guild' ? charged : paid(charged, 'guild', price);
  // FRE-12
  return to && isInStorm(table, to.place.id) ? killed(settled, me, [to.place.id], Math.ceil(count / 2)) : settled;
}

const marched = (position: Position, { me }: Mind, { from, to, count }: March): Position =>
  transferred(position, me, {
    from: from.map(({ place }) => place.id),
    to: to.place.id,
    count,
    elitesFirst: sendsElites(to, from),
  });

function nameOf(shipment: Shipment | null, march: March | null): string {
  const ships = shipment && [shipment.route.line, shipment.route.from?.place.id, shipment.to?.place.id, shipment.count];
  return `${ships}/${march && [march.from.length, march.from[0]?.place.id, march.to.place.id, march.count]}`;
}

export const bestFirst = (campaigns: Iterable<Campaign>): Campaign[] =>
  [...campaigns].sort((a, b) => b.worth - a.worth);

/** The campaigns that a bot has weighed for one decision, each of them once. */
export class Campaigns {
  private readonly foresight: Foresight;
  private readonly weighed = new Map<string, Campaign>();

  constructor(readonly survey: Survey) {
    this.foresight = new Foresight(survey.mind);
  }

  weigh(shipment: Shipment | null, march: March | null): Campaign {
    const name = nameOf(shipment, march);
    const campaign = this.weighed.get(name) ?? { shipment, march, worth: this.worthOf(shipment, march) };
    this.weighed.set(name, campaign);
    return campaign;
  }

  /** Those that can be carried out, the best first. */
  ranked(): Campaign[] {
    return bestFirst(this.weighed.values()).filter(({ worth }) => worth > -Infinity);
  }

  private worthOf(shipment: Shipment | null, march: March | null): number {
    const { survey, foresight } = this;
    const { mind } = survey;
    // The forecast knows nothing of a card that is used up, of Terror or of Ambassadors.
    let unforeseen = shipment?.route.toll ?? 0;
    const onward = (): number => {
      unforeseen += shipment?.to?.dread ?? 0;
      if (!march) return 0;
      if (march.count > countAt(march.from)) return -Infinity;
      return whileMoved(survey, march, (gain) => {
        unforeseen += march.to.dread;
        return gain;
      });
    };
    const surveyed = shipment ? gainOf(survey, shipment.route, shipment.to, shipment.count, onward) : onward();
    if (surveyed === -Infinity) return surveyed;
    let { position } = foresight;
    if (shipment) position = shipped(position, mind, shipment);
    if (march) position = marched(position, mind, march);
    if (/^(shipment|move)\./.test(mind.asked)) position = turnEnded(position, mind.me);
    const trust = mind.table.factions.ecaz?.ally ? TRUST.withEcazPair : TRUST.usual;
    return blend(surveyed, foresight.worthOf(position) - unforeseen, trust) + (march ? march.haul - EFFORT : 0);
  }
}
