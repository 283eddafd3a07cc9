import { location } from '@sietch/catalog';
import type { AmbassadorId, TerritoryId } from '@sietch/contracts';
import { advantage, attempt } from '../../../kernel/attempt';
import { effect } from '../../../kernel/effects';
import { choice, menu, offer, plainOffer } from '../../../kernel/forms';
import { behindShield, type Game, type Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { freeSpice, release, reserve } from '../../../kernel/reservations';
import { question, step, type Next, type StepMaker } from '../../../kernel/steps';
import { boardOf } from '../../../table/board';
import { clearLocations } from '../../../table/occupancy';
import { makePayment } from '../../../table/payments';
import { territoryName, territoryOption } from '../../../table/words';
import { seated } from '../../seated';
import {
  hiddenTokens,
  layOutTokens,
  openTokens,
  owner,
  stationToken,
  recallToken,
  tokenName,
  tokenOption,
} from './tokens';

const PURPOSE = 'ambassador';

const power = advantage({
  id: 'ecaz.ambassador',
  owner,
  label: 'Ecaz places an Ambassador',
  rule: 'ECAZ-20',
  lasts: 'turn',
});

/** Each token that Ecaz has named this turn. A Karama ends the placing, so all but the last were placed. */
export const announced = effect<AmbassadorId>('ambassador.announced', 'turn');

/** AMB-3 */
export const nextPrice = (table: Table): number => announced.values(table, owner).length + 1;

/** AMB-2 */
function vacancies(table: Table): TerritoryId[] {
  const { placed } = openTokens(table);
  return boardOf(table).strongholds.filter((id) => !placed[id] && clearLocations(table, id).length > 0);
}

interface Posting {
  token: AmbassadorId;
  territory: TerritoryId;
  price: number;
}

const place = step<Posting>('ambassador.post', (game, posting) => {
  const { token, territory, price } = posting;
  release(game, owner, PURPOSE);
  stationToken(game, token, territory);
  const text = `Ecaz placed the ${tokenName(token)} in ${territoryName(territory)}, for ${price} spice.`;
  log(game, 'ambassador.placed', 'AMB-2', text, { faction: owner, data: { ...posting } });
  return [makePayment(game, owner, 'bank', price), choosePosting()];
});

const withdraw = step('ambassador.withdraw', (game) => {
  release(game, owner, PURPOSE);
});

function announce(game: Game, posting: Posting): Next {
  const { token, territory, price } = posting;
  reserve(game, owner, PURPOSE, { spice: price });
  announced.add(game.public, owner, token);
  const text = `Ecaz is about to place the ${tokenName(token)} in ${territoryName(territory)}.`;
  return [attempt(power, { text }, [place(posting)], [withdraw()])];
}

// Ecaz is asked even when it cannot pay, as its purse is a secret.
const choosePosting: StepMaker<undefined> = question('ambassador.place', {
  who: (table) => (openTokens(table).supply > 0 && vacancies(table).length > 0 ? [owner] : []),
  ask: (game) => {
    const price = nextPrice(game.public);
    const canPay = freeSpice(behindShield(game, owner)) >= price;
    const which = price === 1 ? 'an' : 'another';
    return menu(canPay ? `Place ${which} Ambassador?` : `You lack the ${price} spice to place ${which} Ambassador`, [
      canPay &&
        offer(
          { id: 'place', label: `Place it for ${price} spice` },
          [
            choice('token', 'Ambassador', hiddenTokens(game).supply.map(tokenOption)),
            choice('territory', 'Stronghold', vacancies(game.public).map(territoryOption)),
          ],
          ({ token, territory }) => announce(game, { token, territory, price }),
        ),
      plainOffer('done', 'Done'),
    ]);
  },
});

/** AMB-1 to AMB-3, AMB-9, ECAZ-20 */
export const placement: Plugin = {
  inPlay: seated(owner),
  layOut: layOutTokens,
  windows: [power.window],
  modifiers: { placesToken: (usual, _table, { advantage: id }) => usual || id === power.window.id },
  triggers: [
    on('revival.end', 'ambassador.place', () => [choosePosting()]),
    on('exploded', 'ambassador.explosion', (game, { territory }) => recallToken(game, territory, 'The explosion')),
    on('storm.struck', 'ambassador.storm', (game, { locations }) => {
      for (const id of locations) recallToken(game, location(id).territory.id, 'The storm');
    }),
  ],
};
