import type { FactionId, Step, TerritoryId, TerrorId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { effect } from '../../kernel/effects';
import { menu, offer, plainOffer } from '../../kernel/forms';
import { allyOf, sideOf, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { questionFor, step, type Next } from '../../kernel/steps';
import { breakAlliance, formAlliance, mayAlly } from '../../table/alliances';
import { hasForcesIn, territoriesOf } from '../../table/occupancy';
import { inWords, territoryName, the, The } from '../../table/words';
import { seated } from '../seated';
import { reveal } from './terror/effects';
import { owner, returnTerror, stakedToken } from './terror/tokens';

const power = advantage({
  id: 'moritani.offer',
  owner,
  label: 'Moritani offers an alliance in place of Terror',
  rule: 'MOR-3',
  lasts: null,
  aimed: true,
});

/** MOR-4: the territories that Moritani shared with a faction when they allied. Its subject is that faction. */
const truce = effect<TerritoryId>('moritani.truce', 'phase');

/** MOR-3 */
export const mayOfferAlliance = (table: Table, entrant: FactionId): boolean =>
  entrant !== 'ecaz' && mayAlly(table, owner, entrant);

const jiltedBy = (table: Table, entrant: FactionId): FactionId[] =>
  [allyOf(table, entrant), allyOf(table, owner)].filter((ally) => ally !== null);

interface Proposal {
  /** The entrant. */
  faction: FactionId;
  territory: TerritoryId;
  /** What follows if no alliance comes of it. */
  otherwise: Step;
}

const unite = step<Proposal>('moritani.unite', (game, { faction, territory }) => {
  const table = game.public;
  const token = stakedToken.takeFrom(game, territory);
  const reactions = formAlliance(game, owner, faction, 'MOR-4');
  if (token) returnTerror(game, token, 'MOR-4');
  for (const id of territoriesOf(table, owner)) if (hasForcesIn(table, faction, id)) truce.add(table, faction, id);
  return [reactions];
});

/** MOR-4. What the old alliances gave is lost first, so that HOME-42 and TERROR-9 each take their own cards. */
function accept(game: Game, proposal: Proposal): Next {
  const leavers = game.public.order.filter((id) => [owner, proposal.faction].includes(id) && allyOf(game.public, id));
  return [...leavers.map((leaver) => breakAlliance(game, leaver, 'MOR-4')), unite(proposal)];
}

/** MOR-5 */
function refuse(game: Game, { faction, territory, otherwise }: Proposal): Next {
  const token = stakedToken.takeFrom(game, territory);
  log(game, 'alliance.refused', 'MOR-5', `${The(faction)} refused Moritani.`, { faction, data: { suitor: owner } });
  return [token && reveal({ token, entrant: faction, territory }), otherwise];
}

const answer = questionFor<Proposal>('moritani.offer', (game, proposal) => {
  const { faction, territory } = proposal;
  const jilted = jiltedBy(game.public, faction);
  const cost = jilted.length > 0 ? `, leaving ${inWords(jilted.map(the))} with no ally` : '';
  return menu(`Moritani offers you an alliance in place of its Terror token in ${territoryName(territory)}`, [
    offer({ id: 'accept', label: `Ally with Moritani${cost}`, ref: `faction:${owner}` }, [], () =>
      accept(game, proposal),
    ),
    plainOffer('refuse', 'Refuse, and face the token', () => refuse(game, proposal)),
  ]);
});

/** MOR-3, MOR-13: stakes a token, unseen, on an offer to the entrant. */
export function offerAlliance(game: Game, token: TerrorId, proposal: Proposal): Next {
  const { faction, territory, otherwise } = proposal;
  stakedToken.seal(game, owner, token);
  const text = `Moritani offered ${the(faction)} an alliance, in place of Terror in ${territoryName(territory)}.`;
  log(game, 'alliance.offered', 'MOR-3', text, { faction: owner, data: { to: faction } });
  return [
    attempt(
      power,
      { text, aimedAt: jiltedBy(game.public, faction) },
      [answer(proposal)],
      [stakedToken.forget(), otherwise],
    ),
  ];
}

export const enemyOfMyEnemy: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    mayStayWithAlly: (usual, table, { faction, territory }) => {
      const side = sideOf(table, faction);
      return usual || (side.includes(owner) && side.some((member) => truce.values(table, member).includes(territory)));
    },
  },
};
