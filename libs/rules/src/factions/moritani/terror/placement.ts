import { TERROR_SUPPLY, type TerritoryId, type TerrorId } from '@sietch/contracts';
import { advantage, attempt } from '../../../kernel/attempt';
import { choice, leadingTo, menu, offer, plainOffer, type Asked } from '../../../kernel/forms';
import { behindShield, type Game, type Table } from '../../../kernel/game';
import { log, tell } from '../../../kernel/log';
import { extraOffers, modify, on, type Plugin } from '../../../kernel/plugins';
import { question, step, type Next } from '../../../kernel/steps';
import { territoryName, territoryOption } from '../../../table/words';
import { seated } from '../../seated';
import {
  announcedToken,
  layOutTerror,
  owner,
  setTerror,
  terrorAt,
  terrorName,
  terrorOf,
  terrorOption,
  terrorSites,
  terrorTerritories,
} from './tokens';

const power = advantage({
  id: 'moritani.terror',
  owner,
  label: 'Moritani places or moves a Terror token',
  rule: 'TERROR-1',
  lasts: null,
});

interface Placement {
  /** A territory, or the supply. */
  from: TerritoryId;
  to: TerritoryId;
}

const route = ({ from, to }: Placement): string =>
  from === TERROR_SUPPLY ? `in ${territoryName(to)}` : `from ${territoryName(from)} to ${territoryName(to)}`;

export const put = step<Placement>('terror.put', (game, placement) => {
  const { from, to } = placement;
  const token = announcedToken.takeFrom(game, from);
  if (!token) {
    const text = `The Terror token that Moritani meant to move was no longer in ${territoryName(from)}.`;
    return log(game, 'terror.gone', 'TERROR-1', text, { faction: owner });
  }
  setTerror(game, token, to);
  const text = `Moritani ${from === TERROR_SUPPLY ? 'hid' : 'moved'} a Terror token ${route(placement)}.`;
  log(game, 'terror.placed', 'TERROR-1', text, { faction: owner, data: { from, to } });
  tell(game, [owner], 'terror.named', 'TERROR-2', `That token is ${terrorName(token)}.`, {
    faction: owner,
    data: { token },
  });
});

/** MOR-12 */
function announce(game: Game, token: TerrorId, placement: Placement): Next {
  announcedToken.seal(game, owner, token);
  const text = `Moritani is about to ${placement.from === TERROR_SUPPLY ? 'hide' : 'move'} a Terror token ${route(placement)}.`;
  return [attempt(power, { text }, [put(placement)], [announcedToken.forget()])];
}

const mayPlace = (table: Table): boolean => terrorOf(table).supply > 0 && terrorSites(table, true).length > 0;
const mayMove = (table: Table): boolean => terrorTerritories(table).length > 0 && terrorSites(table, false).length > 0;

const choosePlacement = question('terror.place', {
  who: (table) => (modify(table, 'mayPlaceTerror', mayPlace(table) || mayMove(table), null) ? [owner] : []),
  ask: (game) => {
    const table = game.public;
    const tokenIn = (place: TerritoryId): Asked<{ token: TerrorId }> =>
      choice('token', 'Token', terrorAt(behindShield(game, owner), place).map(terrorOption));
    const site = (fromSupply: boolean): Asked<{ to: TerritoryId }> =>
      choice('to', 'To', terrorSites(table, fromSupply).map(territoryOption));
    const sources = terrorTerritories(table).map((id) => leadingTo(territoryOption(id), [tokenIn(id)]));
    return menu('You may hide one Terror token in a stronghold, or move one', [
      mayPlace(table) &&
        offer(
          { id: 'place', label: 'Hide a token from your supply' },
          [tokenIn(TERROR_SUPPLY), site(true)],
          ({ token, to }) => announce(game, token, { from: TERROR_SUPPLY, to }),
        ),
      mayMove(table) &&
        offer(
          { id: 'move', label: 'Move a placed token' },
          [choice('from', 'From', sources), site(false)],
          ({ token, from, to }) => announce(game, token, { from, to }),
        ),
      ...extraOffers(game, 'terrorPlacement', null),
      plainOffer('skip', 'Leave them as they are'),
    ]);
  },
});

/** TERROR-1 */
export const placement: Plugin = {
  inPlay: seated(owner),
  layOut: layOutTerror,
  windows: [power.window],
  modifiers: { placesToken: (usual, _table, { advantage: id }) => usual || id === power.window.id },
  triggers: [on('mentat.end', 'moritani.placeTerror', () => [choosePlacement()])],
};
