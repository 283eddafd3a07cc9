import { TERROR_SUPPLY, type FactionId } from '@sietch/contracts';
import { menu, plainOffer } from '../../../kernel/forms';
import { behindShield, othersThan, standing, type Game } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { freeSpice } from '../../../kernel/reservations';
import { question, step } from '../../../kernel/steps';
import { makePayment } from '../../../table/payments';
import { The } from '../../../table/words';
import { seated } from '../../seated';
import { owner, setTerror, terrorOf } from './tokens';

const HAUL = 5;
const RANSOM = 3;

/** TERROR-10 */
export function extortion(game: Game): void {
  standing(game.public, owner).heldSpice += HAUL;
  terrorOf(game.public).extorting = true;
  const text = `${HAUL} spice waits in front of Moritani's shield until the Mentat Pause.`;
  log(game, 'terror.extorted', 'TERROR-10', text, { faction: owner, data: { amount: HAUL } });
}

/** A faction that cannot pay is asked too, as passing it over would show its spice. */
const demand = question<FactionId>('terror.extortion', {
  who: (table, faction) => (terrorOf(table).extorting ? [faction] : []),
  ask: (game, faction) =>
    menu(`Pay Moritani ${RANSOM} spice to put Extortion out of the game? If nobody does, it can be used again`, [
      freeSpice(behindShield(game, faction)) >= RANSOM &&
        plainOffer('pay', `Pay ${RANSOM} spice`, () => {
          terrorOf(game.public).extorting = false;
          const text = `${The(faction)} paid Moritani ${RANSOM} spice, and Extortion left the game.`;
          log(game, 'terror.boughtOff', 'TERROR-11', text, { faction, data: { amount: RANSOM } });
          return [makePayment(game, faction, owner, RANSOM)];
        }),
      plainOffer('pass', 'Do not pay'),
    ]),
});

const returnIfUnpaid = step('terror.returnExtortion', (game) => {
  const terror = terrorOf(game.public);
  if (!terror.extorting) return;
  terror.extorting = false;
  setTerror(game, 'extortion', TERROR_SUPPLY);
  log(game, 'terror.unpaid', 'TERROR-11', "Nobody paid, so Extortion went back to Moritani's supply.", {
    faction: owner,
  });
});

/** TERROR-11 */
export const extortionRound: Plugin = {
  inPlay: seated(owner),
  triggers: [
    on('mentat.start', 'terror.extortion', ({ public: table }) =>
      terrorOf(table).extorting
        ? [...othersThan(table, owner).map((faction) => demand(faction)), returnIfUnpaid()]
        : [],
    ),
  ],
};
