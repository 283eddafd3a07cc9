import type { FactionId, LeaderId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { declaration } from '../../kernel/declarations';
import { choice, menu, offer, plainOffer } from '../../kernel/forms';
import { behindShield, certain, standing, type Game } from '../../kernel/game';
import { removeOne } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { shuffled } from '../../kernel/random';
import { questionFor, step } from '../../kernel/steps';
import { unshownTraitors } from '../../table/traitors';
import { inWords, leaderName, leaderOption } from '../../table/words';
import { seated } from '../seated';

// Face Dancers are the traitor cards that the Tleilaxu hold, and the revealed ones are their shown traitors.

const owner = 'tleilaxu';
export const FACE_DANCERS = 3;

const power = advantage({
  id: 'tleilaxu.swap',
  owner,
  label: 'The Tleilaxu swap a Face Dancer',
  rule: 'TLX-9',
  lasts: null,
});

export const unrevealedFaceDancers = (game: Game): LeaderId[] => unshownTraitors(game, owner);

/** The traitor cards of any faction that still count. A revealed Face Dancer is spent, unlike a traitor. */
export function liveTraitorCards(game: Game, faction: FactionId): LeaderId[] {
  return faction === owner ? unrevealedFaceDancers(game) : behindShield(game, faction).traitors;
}

/** Shuffles some into the traitor deck, and draws back up to three. */
function redraw(game: Game, returned: LeaderId[], rule: string): void {
  const { sealed } = game;
  const { traitors } = behindShield(game, owner);
  for (const id of returned) removeOne(traitors, id);
  sealed.traitorDeck = shuffled(sealed.random, [...sealed.traitorDeck, ...returned]);
  const drawn = sealed.traitorDeck.splice(0, FACE_DANCERS - traitors.length);
  traitors.push(...drawn);
  const text = `You drew ${inWords(drawn.map(leaderName))} as ${drawn.length === 1 ? 'a Face Dancer' : 'Face Dancers'}.`;
  tell(game, [owner], 'face-dancers.drawn', rule, text, { faction: owner });
}

/** TLX-8 */
export const renewIfAllRevealed = step('tleilaxu.renewFaceDancers', (game) => {
  if (unrevealedFaceDancers(game).length > 0) return;
  const revealed = standing(game.public, owner).shownTraitors.splice(0);
  const text = 'With all three revealed, the Tleilaxu drew new Face Dancers.';
  log(game, 'face-dancers.renewed', 'TLX-8', text, { faction: owner });
  redraw(game, revealed, 'TLX-8');
});

/** The card's place among those held. */
const givenUp = declaration<number>('tleilaxu.swap');

const swap = step('tleilaxu.swapFaceDancer', (game) => {
  const place = certain(givenUp.take(game, owner), 'Face Dancer to swap');
  log(game, 'face-dancers.swapped', 'TLX-9', 'The Tleilaxu swapped a Face Dancer.', { faction: owner });
  redraw(game, behindShield(game, owner).traitors.slice(place, place + 1), 'TLX-9');
});

const keep = step('tleilaxu.keepFaceDancer', (game) => {
  givenUp.take(game, owner);
});

/** TLX-9, TLX-24 */
const chooseSwap = questionFor('tleilaxu.swap', (game) =>
  menu('You may shuffle one Face Dancer into the traitor deck, and draw one', [
    offer(
      { id: 'swap', label: 'Swap one' },
      [choice('leader', 'Give up', unrevealedFaceDancers(game).map(leaderOption))],
      ({ leader }) => {
        givenUp.seal(game, owner, behindShield(game, owner).traitors.indexOf(leader));
        return [attempt(power, { text: 'The Tleilaxu are about to swap a Face Dancer.' }, [swap()], [keep()])];
      },
    ),
    plainOffer('skip', 'Keep them all'),
  ]),
);

export const faceDancers: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  // TLX-3
  modifiers: {
    traitorsDealt: (usual, _table, { faction }) => (faction === owner ? 0 : usual),
    traitorCallers: (callers) => callers.filter((caller) => caller !== owner),
  },
  triggers: [
    on('setup.traitors', 'tleilaxu.faceDancers', (game) => redraw(game, [], 'TLX-3')),
    on('mentat.end', 'tleilaxu.swap', ({ public: table }) => [
      standing(table, owner).shownTraitors.length < FACE_DANCERS && chooseSwap({ faction: owner }),
    ]),
  ],
};
