import { MOBILE_STRONGHOLD, takenAlong } from '@sietch/catalog';
import type { CardId, FactionId, JourneyExtras, LocationId } from '@sietch/contracts';
import { playSpecial, specialCards } from '../../cards/karama/special';
import { advantage, attempt } from '../../kernel/attempt';
import { declaration } from '../../kernel/declarations';
import { choice, leadingTo, menu, offer, plainOffer, preselect, type Asked, type Choosable } from '../../kernel/forms';
import { certain, type Game, type Table } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { modify, moment, on, type Plugin } from '../../kernel/plugins';
import { questionFor, step, type Next, type StepMaker } from '../../kernel/steps';
import { placeEnclave } from '../../table/board';
import type { Detail } from '../../table/journey';
import { isInStorm } from '../../table/occupancy';
import { mayUse } from '../../table/powers';
import { enteredBy, type Route } from '../../table/routes';
import { changePile, pay } from '../../table/spice';
import { locationName, locationOption } from '../../table/words';
import { seated } from '../seated';
import { strongholdRoutes } from './routes';
import { anchorOf, passengersOf } from './stronghold';

const owner = 'ixians';
export const PURPOSE = 'relocate the Hidden Mobile Stronghold';

/** In the Storm phase, or by a special Karama that has yet to be played, or by one that has been. */
export type Occasion = 'storm' | 'karama' | 'karama-played';

const rangeOn = (occasion: Occasion): number => (occasion === 'storm' ? 3 : 2);

const power = advantage({
  id: 'ixians.relocation',
  owner,
  label: 'The Ixians relocate the Hidden Mobile Stronghold',
  rule: 'HMS-3',
  lasts: null,
  stake: 'spice collected',
});

interface Journey {
  route: Route;
  collects: boolean;
  extras: JourneyExtras;
}

export function mayRelocate(table: Table): boolean {
  const anchor = anchorOf(table);
  return (
    anchor !== undefined && !isInStorm(table, anchor) && passengersOf(table) > 0 && mayUse(table, 'ixians.relocation')
  );
}

/** HMS-6 */
const collect = step<Route>('ixians.collect', (game, route) => {
  const table = game.public;
  for (const [id, amount] of Object.entries(takenAlong(route, table.spice, passengersOf(table)))) {
    changePile(table, id, -amount);
    pay(game, 'bank', owner, amount);
    const text = `The Ixians collected ${amount} spice in ${locationName(id)} as the stronghold passed.`;
    log(game, 'spice.collected', 'HMS-6', text, { faction: owner, data: { location: id, amount } });
  }
});

/** HMS-14: no forces change place, so this is no entry. SAND-23: the stronghold collects last. */
const travel = step<Journey>('ixians.travel', (game, { route, collects, extras }) => {
  const to = certain(route.at(-1), 'end of the route');
  placeEnclave(game.public, MOBILE_STRONGHOLD.id, [to]);
  const text = `The Ixians relocated the Hidden Mobile Stronghold to ${locationName(to)}.`;
  log(game, 'stronghold.relocated', 'HMS-4', text, { faction: owner, data: { route } });
  return collects ? [moment('carried', { faction: owner, extras }), collect(route)] : [];
});

const haulOf = (table: Table, route: Route): number =>
  sum(Object.values(takenAlong(route, table.spice, passengersOf(table))));

interface Asking {
  occasion: Occasion;
  /** The card that has been shown, and has yet to be played. */
  card?: CardId;
}

function declare(game: Game, { occasion, card }: Asking, journey: Journey): Next {
  if (card)
    return [
      playSpecial({ faction: owner, card, rule: 'IX-16', purpose: PURPOSE }, [travel(journey)]),
      moment('cards.discarded'),
    ];
  if (occasion !== 'storm') return [travel(journey)];
  const { route, collects } = journey;
  const text = `The Hidden Mobile Stronghold is about to travel: ${route.map(locationName).join(' → ')}.`;
  // HMS-15
  return [attempt(power, { text, stake: collects ? haulOf(game.public, route) : 0 }, [travel(journey)])];
}

const detailsOf = (table: Table, route: Route): Detail[] =>
  modify(table, 'journeyDetails', [], { faction: owner, entered: enteredBy([route]) });

function routeOption(table: Table, route: Route): Choosable {
  const details = detailsOf(table, route).flatMap(({ fields }) => fields);
  const haul = haulOf(table, route);
  const label = `${route.map(locationName).join(' → ')}${haul > 0 ? `: ${haul} spice` : ''}`;
  const option = { id: route.join('>'), label, ref: `route:${route.join('>')}` };
  if (haul === 0 && details.length === 0) return option;
  const yes = { id: 'yes', label: 'Collect', ...(details.length > 0 && { fields: details }) };
  return leadingTo(option, [
    preselect(choice('collect', 'Spice on the way', [yes, { id: 'no', label: 'Leave it all' }]), 'yes'),
  ]);
}

/** The destination waits behind the shield while there is still a way back. */
const heading = declaration<LocationId>('ixians.route');

const chooseRoute: StepMaker<Asking & { faction: FactionId }> = questionFor(
  'ixians.route',
  (game, { occasion, card }) => {
    const table = game.public;
    const to = certain(heading.peek(game, owner), 'destination');
    // An any-time action may have taken the card since.
    const able = !card || specialCards(game, owner).includes(card);
    const routes = (able && strongholdRoutes(table, rangeOn(occasion)).get(to)) || [];
    const options = routes
      .toSorted((a, b) => haulOf(table, b) - haulOf(table, a))
      .map((route) => routeOption(table, route));
    return menu(`Relocate the stronghold to ${locationName(to)}`, [
      options.length > 0 && {
        option: leadingTo({ id: 'relocate', label: 'Relocate' }, [
          preselect(choice('route', 'Route', options), options[0]?.id),
        ]),
        take: (answer) => {
          heading.take(game, owner);
          const route = String(answer.route).split('>');
          const extras = detailsOf(table, route).reduce<JourneyExtras>(
            (all, { read }) => ({ ...all, ...read(answer) }),
            {},
          );
          return declare(game, { occasion, card }, { route, collects: answer.collect === 'yes', extras });
        },
      },
      plainOffer('back', 'Back', () => {
        heading.take(game, owner);
        return [occasion !== 'karama' && chooseAnchor({ faction: owner, occasion })];
      }),
    ]);
  },
);

export function anchorField(table: Table, occasion: Occasion): Asked<{ to: LocationId }> {
  return choice('to', 'New anchor', [...strongholdRoutes(table, rangeOn(occasion)).keys()].sort().map(locationOption));
}

export function headFor(game: Game, asking: Asking, to: LocationId): Next {
  heading.seal(game, owner, to);
  return [chooseRoute({ faction: owner, ...asking })];
}

export const chooseAnchor: StepMaker<Asking & { faction: FactionId }> = questionFor(
  'ixians.relocation',
  (game, { occasion }) =>
    menu(`Relocate the Hidden Mobile Stronghold up to ${rangeOn(occasion)} territories?`, [
      offer({ id: 'relocate', label: 'Choose a route' }, [anchorField(game.public, occasion)], ({ to }) =>
        headFor(game, { occasion }, to),
      ),
      plainOffer('stay', 'Stay'),
    ]),
);

/** HMS-3 */
export const relocation: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  triggers: [
    on('storm.start', 'ixians.relocation', ({ public: table }) => [
      mayRelocate(table) && chooseAnchor({ faction: owner, occasion: 'storm' }),
    ]),
  ],
};
