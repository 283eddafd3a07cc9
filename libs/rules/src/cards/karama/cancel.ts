import { cancelAttempt } from '../../kernel/attempt';
import { frameOf } from '../../kernel/frames';
import { certain } from '../../kernel/game';
import { log } from '../../kernel/log';
import { step } from '../../kernel/steps';
import { reactAgain, windowKind, type Reaction } from '../../kernel/windows';
import { the } from '../../table/words';
import { mayPlayKarama } from './declare';
import { playKarama, withKarama } from './play';

const tellCancelled = step('karama.cancelled', (game) => {
  const { advantage, text } = frameOf(game.public, 'attempt');
  log(game, 'advantage.cancelled', 'KARAMA-5', `Cancelled: ${text}`, { data: { advantage } });
});

/** KARAMA-5, KARAMA-9: what is declared as an advantage can be cancelled, and nothing else. */
export const cancelAdvantage: Reaction = {
  id: 'karama.cancel',
  label: 'cancel it',
  fits: ({ owner }, faction) => owner !== undefined && owner !== faction,
  ...withKarama,
  eligible: (table, faction) => mayPlayKarama(table, faction) && !frameOf(table, 'attempt').cancelled,
  play: ({ public: table }, faction, card) => {
    const advantage = windowKind(table, frameOf(table, 'attempt').advantage);
    const owner = certain(advantage.owner, 'owner of the advantage');
    const how = {
      faction,
      card: certain(card, 'card'),
      rule: 'KARAMA-5',
      purpose: `against ${the(owner)} (“${advantage.label}”)`,
      aimedAt: [owner],
    };
    return [playKarama(how, [cancelAttempt(), tellCancelled()], [reactAgain(faction)])];
  },
};
