import type { LocationId } from '@sietch/contracts';
import {
  anchorOf,
  certain,
  distinct,
  gather,
  isInStorm,
  landingsOf,
  mayArrive,
  RESERVES,
  sizeOf,
  standing,
  TOPICS,
  waysOf,
  type ShipmentWay,
} from '@sietch/rules';
import { karamaInHand } from '../judgement/cards';
import { loadedTokens, loadOf } from '../judgement/no-fields';
import type { Site } from '../judgement/site';
import type { Survey } from '../judgement/survey';
import { isLastTurn, threshold } from '../mind';
import { fieldOf, idsOf, linesOf, optionsOf, type Form } from '../wish';
import type { Route } from './shipments';

/** HMS-8, HMS-9: others can reach the Ixians' stronghold only on foot, from its anchor. */
function doorsteps(survey: Survey): Site[] {
  const { table, me, style } = survey.mind;
  const anchor = me !== 'ixians' && style.plansAhead && anchorOf(table);
  return anchor ? [survey.site(anchor)] : [];
}

/** The landings to think about. One that costs nothing is worth a look wherever it is, as a place to march from. */
function worthwhile(survey: Survey, way: ShipmentWay, places: readonly LocationId[]): Site[] {
  const sites =
    way.rate === 0
      ? places.map((id) => survey.site(id))
      : distinct([...survey.goals(), ...survey.abroad, ...doorsteps(survey)]).filter(({ place }) =>
          places.includes(place.id),
        );
  return sites.filter(({ shared }) => !shared);
}

function tollOf({ mind }: Survey, { cards }: ShipmentWay): number {
  if (!cards || isLastTurn(mind)) return 0;
  return threshold(mind, karamaInHand(mind) === 'karama' ? 4 : 2);
}

function routesFromBoard(survey: Survey, line: string, way: ShipmentWay, fields: Form | undefined): Route[] {
  const { table, me } = survey.mind;
  const open = survey
    .goals()
    .filter(
      ({ place, shared, isFull }) =>
        !isInStorm(table, place.id) &&
        !shared &&
        !isFull &&
        mayArrive(table, { faction: me, from: null, to: place.id, by: 'shipment' }),
    );
  const reachable = landingsOf(table, me, { ...way, to: 'abroad' }, {});
  const worlds = survey.abroad.filter(({ place }) => reachable.includes(place.id));
  return optionsOf(fieldOf(fields, 'from', 'choice')).flatMap(({ id, fields: nested }) => {
    const { min, max } = certain(fieldOf(nested, 'forces', 'counts'), 'forces to ship');
    const sites = [...(way.to === 'abroad' ? [] : open), ...(way.to === 'board' ? [] : worlds)];
    const landings = [
      ...(way.to === 'reserves' ? [] : sites.filter(({ place, advising }) => place.territory.id !== id && !advising)),
      ...(way.to === 'reserves' || way.to === 'anywhere' ? [null] : []),
    ];
    return [...survey.camps(), ...survey.abroad]
      .filter(({ place }) => place.territory.id === id && !isInStorm(table, place.id))
      .map((from) => ({ line, way, from, landings, min, max: Math.min(max, from.count), toll: tollOf(survey, way) }));
  });
}

/** NOFIELD-1: a route for each token. */
export function tokenRoutes(survey: Survey, line: string, way: ShipmentWay, landings: readonly Site[]): Route[] {
  const loads = distinct(loadedTokens(survey.mind).map((token) => loadOf(survey.mind, token)));
  return loads.map((load) => ({ line, way, from: null, landings, min: load, max: load, toll: tollOf(survey, way) }));
}

/** The routes that the shipment's menu offers. */
export function offeredRoutes(survey: Survey, form: Form): Route[] {
  const { table, me } = survey.mind;
  const ways = waysOf(table, me);
  const isBound = TOPICS.shipment.promises.has(table, me);
  return gather(linesOf(form), ({ id: line, fields }): Route[] => {
    const way = ways.find(({ id }) => id === line.split('/')[0]);
    if (!way) return [];
    // Only from reserves does the menu itself show exactly what a promise allows.
    if (way.from !== 'reserves') return isBound ? [] : routesFromBoard(survey, line, way, fields);
    const { min, max } = certain(fieldOf(fields, 'forces', 'counts'), 'forces to ship');
    const places = idsOf(fieldOf(fields, 'to', 'choice'));
    const landings = isBound ? places.map((id) => survey.site(id)) : worthwhile(survey, way, places);
    if (way.escorted) {
      const behindToken = loadOf(survey.mind, Math.max(...loadedTokens(survey.mind)));
      const most = Math.min(behindToken + max, sizeOf(standing(table, me).reserves));
      return [
        { line, way, from: null, landings, min: behindToken + min, max: most, behindToken, toll: tollOf(survey, way) },
      ];
    }
    if (way.cargo) return tokenRoutes(survey, line, way, landings);
    return [{ line, way, from: null, landings, min, max, toll: tollOf(survey, way) }];
  });
}

/** The routes from reserves that the bot expects to have, when its turn has yet to come. */
export function expectedRoutes(survey: Survey): Route[] {
  const { table, me } = survey.mind;
  const { reserves } = standing(table, me);
  return waysOf(table, me)
    .filter(({ from, cards, cargo }) => from === 'reserves' && !cards && !cargo)
    .map((way) => {
      const landings = worthwhile(survey, way, landingsOf(table, me, way, { [RESERVES]: reserves }));
      return { line: way.id, way, from: null, landings, min: 1, max: sizeOf(reserves), toll: 0 };
    });
}
