import type { FactionId, LeaderId } from '@sietch/contracts';
import { declaration, type Declaration } from '../../kernel/declarations';
import { choice, menu, plainOffer, prompt } from '../../kernel/forms';
import { behindShield, certain, type Game } from '../../kernel/game';
import { removeOne } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { shuffled } from '../../kernel/random';
import { questionFor, type Next } from '../../kernel/steps';
import { outcomeOf } from '../../phases/battle/outcome';
import { battleOf } from '../../phases/battle/sides';
import { unshownTraitors } from '../../table/traitors';
import { inWords, leaderName, leaderOption, the, The } from '../../table/words';
import { battleBand, normalBand, withSkills } from './bands';

/** They count as part of the deck until one is kept. */
export const drawnTraitors: Declaration<LeaderId[]> = declaration('skill.rihaniKeep');

function seeTwo(game: Game, faction: FactionId, rule: string): LeaderId[] {
  const { sealed } = game;
  const leaders = shuffled(sealed.random, sealed.traitorDeck).slice(0, 2);
  sealed.traitorDeck = shuffled(sealed.random, sealed.traitorDeck);
  const text = `From the traitor deck you saw ${inWords(leaders.map(leaderName))}.`;
  tell(game, [faction], 'traitors.seen', rule, text, { faction, data: { leaders } });
  return leaders;
}

const keepOne = questionFor<{ faction: FactionId }>('skill.rihaniKeep', (game, { faction }) =>
  prompt(
    'Keep one of the new cards, and show everyone the old card that you give up',
    [
      choice('keep', 'Keep', certain(drawnTraitors.peek(game, faction), 'traitors drawn').map(leaderOption)),
      choice('give', 'Give up', unshownTraitors(game, faction).map(leaderOption)),
    ],
    ({ keep, give }) => {
      const { sealed } = game;
      const { traitors } = behindShield(game, faction);
      drawnTraitors.take(game, faction);
      traitors.splice(traitors.indexOf(give), 1, keep);
      removeOne(sealed.traitorDeck, keep);
      sealed.traitorDeck = shuffled(sealed.random, [...sealed.traitorDeck, give]);
      const text = `${The(faction)} gave up the traitor card of ${leaderName(give)} for a new one.`;
      log(game, 'traitor.exchanged', 'SKILL-35', text, { faction, data: { leader: give } });
      tell(game, [faction], 'traitors.kept', 'SKILL-35', `You kept ${leaderName(keep)}.`, { faction });
    },
  ),
);

/** SKILL-35, SKILL-36 */
const offerDraw = questionFor<{ faction: FactionId }>('skill.rihani', (game, { faction }) =>
  menu('Rihani Decipherer: draw two traitor cards? One must then replace a card that you have never called', [
    unshownTraitors(game, faction).length > 0 &&
      game.sealed.traitorDeck.length > 0 &&
      plainOffer('draw', 'Draw two', () => {
        drawnTraitors.seal(game, faction, seeTwo(game, faction, 'SKILL-35'));
        return [keepOne({ faction })];
      }),
    plainOffer('skip', 'Keep what you have'),
  ]),
);

function afterVictory(game: Game): Next {
  const { winner } = outcomeOf(battleOf(game.public));
  if (normalBand(game.public, 'rihani-decipherer') === winner) {
    const text = `The Rihani Decipherer of ${the(winner)} looked into the traitor deck.`;
    log(game, 'rihani.looked', 'SKILL-34', text, { faction: winner });
    seeTwo(game, winner, 'SKILL-34');
  }
  return [battleBand(game.public, 'rihani-decipherer') === winner && offerDraw({ faction: winner })];
}

export const rihaniDecipherer: Plugin = {
  inPlay: withSkills,
  triggers: [on('battle.afterLosses', 'skill.rihani', afterVictory)],
};
