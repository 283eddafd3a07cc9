import { findFrame, type FactionId } from '@sietch/contracts';
import { effect } from '../../../kernel/effects';
import { choice, leadingTo, prompt, type Choosable } from '../../../kernel/forms';
import { frameOf } from '../../../kernel/frames';
import type { Game, Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import type { Action } from '../../../kernel/prompts';
import type { ShipmentWay } from '../../../phases/shipment/ways';
import { isAnyTime } from '../../../table/any-time';
import { isHigh } from '../../../table/homeworlds';
import { factionOption, the } from '../../../table/words';
import { withWorld } from './in-play';

const owner = 'guild';
const RULE = 'HOME-29';
const RATES = { half: 0.5, full: 1 };
type Fare = keyof typeof RATES;

const FARES: Choosable<Fare | 'none'>[] = [
  { id: 'half', label: 'Half price' },
  { id: 'full', label: 'Full price' },
  { id: 'none', label: 'Withdraw the offer' },
];

const offered = effect<Fare>('homeworlds.passage', 'phase');

/** The fare at which the Guild has offered a faction passage, if it has. */
export const passageFor = (table: Table, faction: FactionId): Fare | undefined => offered.values(table, faction)[0];

/** Those that have yet to declare their shipment. */
function passengers(table: Table): FactionId[] {
  const turn = findFrame(table, 'faction-turn');
  const isCommitted = (faction: FactionId): boolean =>
    turn?.faction === faction && (turn.shipped || findFrame(table, 'shipment') !== undefined);
  return (findFrame(table, 'turn-order')?.waiting ?? []).filter(
    (faction) => faction !== owner && !isCommitted(faction),
  );
}

function withdraw(game: Game, faction: FactionId, text: string): void {
  if (!offered.has(game.public, faction)) return;
  offered.remove(game.public, faction);
  log(game, 'passage.withdrawn', RULE, text, { faction: owner, data: { to: faction } });
}

function setFare(game: Game, to: FactionId, fare: Fare | 'none'): void {
  if (fare === 'none') return withdraw(game, to, `The Guild withdrew its offer of passage to ${the(to)}.`);
  offered.remove(game.public, to);
  offered.add(game.public, to, fare);
  const text = `The Guild offered ${the(to)} passage between any two territories or homeworlds, at ${fare} price.`;
  log(game, 'passage.offered', RULE, text, { faction: owner, data: { to, fare } });
}

const offerPassage: Action = {
  kind: 'homeworlds.passage',
  available: ({ public: table }, faction) =>
    faction === owner &&
    table.phase === 'shipment' &&
    isHigh(table, 'junction') &&
    isAnyTime(table) &&
    passengers(table).length > 0,
  ask: (game) => {
    const fares = (to: FactionId): Choosable<Fare | 'none'>[] =>
      FARES.filter(({ id }) => id !== (passageFor(game.public, to) ?? 'none'));
    const options = passengers(game.public).map((to) =>
      leadingTo(factionOption(to), [choice('fare', 'Fare', fares(to))]),
    );
    return prompt('Junction: offer passage from anywhere to anywhere', [choice('to', 'To', options)], ({ to, fare }) =>
      setFare(game, to, fare),
    );
  },
};

/** The fare is part of each id, so that a draft made under one offer does not pass under another. */
function passages(fare: Fare, usual: ShipmentWay[]): ShipmentWay[] {
  const way = (from: ShipmentWay['from'], to: ShipmentWay['to'], words: string, offPlanet: boolean): ShipmentWay => ({
    id: `passage-${fare}-${from}-${to}`,
    label: `Take the Guild's ${fare}-price offer: ${words}`,
    rule: RULE,
    from,
    to,
    offPlanet,
    rate: RATES[fare],
    agreed: true,
  });
  const livesOffPlanet = usual.some(({ from, to, offPlanet }) => from === 'reserves' && to === 'board' && offPlanet);
  const isMatched = ({ from, to, rate }: ShipmentWay): boolean =>
    usual.some((other) => other.from === from && other.to === to && other.rate <= rate && !other.zone && !other.cargo);
  return [
    way('reserves', 'board', 'ship from reserves', livesOffPlanet),
    way('reserves', 'abroad', 'invade a homeworld', true),
    way('board', 'anywhere', 'ship from Arrakis to anywhere', false),
    way('abroad', 'anywhere', 'ship from an invaded world to anywhere', true),
  ].filter((passage) => !isMatched(passage));
}

/** HOME-29 */
export const junctionOffer: Plugin = {
  inPlay: withWorld('junction'),
  actions: [offerPassage],
  modifiers: {
    shipmentWays: (ways, table, { faction }) => {
      const fare = passageFor(table, faction);
      return fare ? [...ways, ...passages(fare, ways)] : ways;
    },
  },
  triggers: [
    on('shipment.over', 'homeworlds.passageUsed', ({ public: table }) =>
      offered.remove(table, frameOf(table, 'faction-turn').faction),
    ),
    on('board.settled', 'homeworlds.passageLapses', (game) => {
      if (isHigh(game.public, 'junction')) return;
      for (const faction of passengers(game.public))
        withdraw(game, faction, `Junction went low, and the offer of passage to ${the(faction)} lapsed.`);
    }),
  ],
};
