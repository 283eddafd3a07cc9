import type { FactionId } from '@sietch/contracts';
import { menu, plainOffer } from '../../../kernel/forms';
import { behindShield, type Game } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { freeSpice } from '../../../kernel/reservations';
import { questionFor, type Next } from '../../../kernel/steps';
import { interruption } from '../../../table/any-time';
import { draw } from '../../../table/cards';
import { discardToLimit } from '../../../table/hand-limit';
import { pay } from '../../../table/spice';
import { the } from '../../../table/words';
import { owner, type Strike } from './tokens';

function takeSpice(game: Game, entrant: FactionId): void {
  const victim = behindShield(game, entrant);
  // ORDER-5
  const amount = Math.min(Math.ceil(victim.spice / 2), freeSpice(victim));
  const text = `Moritani robbed ${the(entrant)} of ${amount} spice.`;
  log(game, 'terror.robbed', 'TERROR-12', text, { faction: owner, data: { entrant, amount } });
  pay(game, entrant, owner, amount);
}

function takeCard(game: Game): Next {
  const text = draw(game, owner, 'TERROR-12') ? 'Moritani drew a treachery card.' : 'No card was left to draw.';
  log(game, 'terror.drew', 'TERROR-12', text, { faction: owner });
  return [discardToLimit({ faction: owner, rule: 'TERROR-12' })];
}

const chooseLoot = questionFor<{ faction: FactionId; entrant: FactionId }>('terror.robbery', (game, { entrant }) =>
  menu('Robbery: take spice or a card', [
    plainOffer('spice', `Take half the spice of ${the(entrant)}, rounded up`, () => takeSpice(game, entrant)),
    plainOffer('card', 'Draw a treachery card', () => takeCard(game)),
  ]),
);

/** TERROR-12. It acts at once, so the entrant cannot give its spice away while Moritani chooses. */
export const robbery = (_game: Game, { entrant }: Strike): Next => [
  interruption(owner, [chooseLoot({ faction: owner, entrant })]),
];
