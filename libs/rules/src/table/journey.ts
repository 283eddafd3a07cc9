import { location } from '@sietch/catalog';
import type { Answer, Field, JourneyExtras, Option, Step } from '@sietch/contracts';
import { declaration } from '../kernel/declarations';
import { followUp } from '../kernel/follow-up';
import { choice, preselect } from '../kernel/forms';
import { certain, type Game, type Table } from '../kernel/game';
import { modify } from '../kernel/plugins';
import type { Next, StepMaker } from '../kernel/steps';
import type { Relocation } from './relocate';
import { enteredBy, lengthOf, routeChoices, type Route } from './routes';
import { merged, territoriesIn } from './stacks';
import { counted, forcesInWords, inWords, locationName, territoryName } from './words';

/** Fields that a plugin adds to a declaration, and what their answers come to. */
export interface Detail {
  fields: Field[];
  read: (answer: Answer) => JourneyExtras;
}

interface Draft {
  journey: Relocation;
  /** It follows a route. Otherwise it enters nothing but its destination. */
  overGround: boolean;
  /** The kind of the step that takes the declared journey. */
  then: string;
  back: Step;
}

interface Way {
  routes?: Route[];
  details: Detail[];
}

const drafts = declaration<Draft>('journey.details');

function waysOf(table: Table, { journey, overGround }: Draft): Way[] {
  const { faction, forces, to } = journey;
  if (!overGround) {
    const entered = [location(to).territory.id].filter((id) => !territoriesIn(forces).includes(id));
    return [{ details: modify(table, 'journeyDetails', [], { faction, entered }) }];
  }
  return routeChoices(table, journey, modify(table, 'routeMarks', [], { faction })).map((routes) => ({
    routes,
    details: modify(table, 'journeyDetails', [], { faction, entered: enteredBy(routes) }),
  }));
}

function setOut({ journey, then }: Draft, { routes, details }: Way, answer: Answer): Step {
  const extras = details.reduce<JourneyExtras>((all, { read }) => ({ ...all, ...read(answer) }), {});
  return { kind: then, args: { ...journey, ...(routes && { routes }), extras } };
}

const fieldsOf = ({ details }: Way): Field[] => details.flatMap(({ fields }) => fields);

function routeOption(way: Way): Option {
  const { routes = [] } = way;
  const crossed = enteredBy(routes.map((route) => route.slice(0, -1)));
  const goal = location(certain(routes[0]?.at(-1), 'end of the route')).territory.id;
  const via = crossed.filter((id) => id !== goal).map(territoryName);
  const path = routes.map((route) => route.join('>')).join('+');
  return {
    id: path,
    label: `${via.length > 0 ? `Through ${inWords(via)}` : 'Straight there'} (${counted(lengthOf(routes), 'border')})`,
    ref: `route:${path}`,
    fields: fieldsOf(way),
  };
}

const chooseDetails = followUp('journey.details', drafts, (game, draft) => {
  const { faction, forces, to } = draft.journey;
  const ways = waysOf(game.public, draft);
  const [first] = ways;
  const routes = draft.overGround ? ways.map(routeOption) : [];
  return {
    title: `On the way to ${locationName(to)} with ${forcesInWords(faction, merged(forces))}`,
    back: draft.back,
    onward: !!first && {
      option: {
        id: 'go',
        label: 'Go',
        fields: routes[0] ? [preselect(choice('route', 'Route', routes), routes[0].id)] : fieldsOf(first),
      },
      take: (answer) => [setOut(draft, ways[routes.findIndex(({ id }) => id === answer.route)] ?? first, answer)],
    },
  };
});

/**
 * Finishes the declaration of a move or a ride whose forces and destination are chosen, and hands it to `then` with
 * its routes and extras. The rest is asked for only where a plugin has something to ask, with a way `back`.
 */
export function declareJourney(
  game: Game,
  journey: Relocation,
  { overGround, then, back }: { overGround: boolean; then: StepMaker<Relocation>; back: Step },
): Next {
  const draft = { journey, overGround, then: then(journey).kind, back };
  const [only, ...others] = waysOf(game.public, draft);
  if (only && others.length === 0 && fieldsOf(only).length === 0) return [setOut(draft, only, {})];
  drafts.seal(game, journey.faction, draft);
  return [chooseDetails({ faction: journey.faction })];
}
