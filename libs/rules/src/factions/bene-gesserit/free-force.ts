import { location, POLAR_SINK } from '@sietch/catalog';
import type { FactionId, LocationId, TerritoryId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { choice, menu, offer, plainOffer } from '../../kernel/forms';
import { standing, type Table } from '../../kernel/game';
import { modify, on, type Plugin } from '../../kernel/plugins';
import { questionFor, step, type Next } from '../../kernel/steps';
import { clearLocations, isClosedToShipments, isPolarSink, meetsAlly, occupies } from '../../table/occupancy';
import { mayUse } from '../../table/powers';
import { relocate } from '../../table/relocate';
import { RESERVES, stackOf } from '../../table/stacks';
import { locationName, locationOption, territoryName, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'bene-gesserit';

const power = advantage({
  id: 'bene-gesserit.freeForce',
  owner,
  label: 'The Bene Gesserit send a free force',
  rule: 'BG-4',
  lasts: null,
});

/** Its subject is a territory that has received a free advisor this turn (BG-19). */
export const advisorSent = effect('bene-gesserit.advisorSent', 'turn');

const send = step<{ to: LocationId; count: number }>('bene-gesserit.sendForce', ({ public: table }, { to, count }) => {
  const asAdvisors = to !== POLAR_SINK;
  if (asAdvisors) advisorSent.add(table, location(to).territory.id);
  const forces = { [RESERVES]: stackOf(count) };
  return [
    relocate({
      faction: owner,
      forces,
      to,
      by: 'free-force',
      verb: 'sent',
      rule: asAdvisors ? 'BG-17' : 'BG-4',
      asAdvisors,
      deferredTo: 'entry',
    }),
  ];
});

/** BG-17 */
function placesForAdvisor(table: Table, id: TerritoryId): LocationId[] {
  const barred = isPolarSink(id) || occupies(table, owner, id) || meetsAlly(table, owner, id);
  return table.rules.mode === 'advanced' && !barred ? clearLocations(table, id) : [];
}

const accompany = questionFor<{ faction: FactionId; shipper: FactionId; territory: TerritoryId }>(
  'bene-gesserit.freeForce',
  ({ public: table }, { shipper, territory }) => {
    const sendTo = (to: LocationId, count = 1): Next => {
      const text = `The Bene Gesserit are about to send ${count > 1 ? `${count} free forces` : 'a free force'} to ${locationName(to)}.`;
      return [attempt(power, { text }, [send({ to, count })])];
    };
    const allowed = isClosedToShipments(table, POLAR_SINK) ? 0 : modify(table, 'freeForces', 1, null);
    const most = Math.min(allowed, standing(table, owner).reserves.normal);
    const places = placesForAdvisor(table, territory);
    return menu(`${The(shipper)} shipped to ${territoryName(territory)}. Send one force along, for free?`, [
      most > 0 &&
        offer({ id: 'polar-sink', label: 'Send it to the Polar Sink', ref: `location:${POLAR_SINK}` }, [], () =>
          sendTo(POLAR_SINK),
        ),
      most > 1 &&
        offer({ id: 'polar-sink-more', label: `Send ${most} forces to the Polar Sink` }, [], () =>
          sendTo(POLAR_SINK, most),
        ),
      places.length > 0 &&
        offer(
          { id: 'advisor', label: `Send it to ${territoryName(territory)} as an advisor` },
          [choice('to', 'Sector', places.map(locationOption))],
          ({ to }) => sendTo(to),
        ),
      plainOffer('skip', 'Send none'),
    ]);
  },
);

/** BG-4 */
export const freeForce: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  triggers: [
    on('entry', 'bene-gesserit.freeForce', ({ public: table }, { faction, offPlanet, territory }) => [
      !!offPlanet &&
        faction !== owner &&
        mayUse(table, 'bene-gesserit.freeForce') &&
        standing(table, owner).reserves.normal > 0 &&
        accompany({ faction: owner, shipper: faction, territory }),
    ]),
  ],
};
