import { LAST_TURN } from '@sietch/catalog';
import type { Fact } from '../../cards/truthtrance/claims';
import { advantage, attempt } from '../../kernel/attempt';
import { frameOf } from '../../kernel/frames';
import { behindShield, certain } from '../../kernel/game';
import { span } from '../../kernel/lists';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { pick } from '../../kernel/random';
import { step } from '../../kernel/steps';
import { counted } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'fremen';
const DISTANCES = { min: 1, max: 6 };

const sight = advantage({
  id: 'fremen.stormSight',
  owner,
  label: 'The Fremen look at the next storm card',
  rule: 'FRE-9',
  lasts: null,
});

const reveal = step('fremen.revealStormCard', (game) => {
  const distance = certain(game.sealed.stormCard, 'storm card');
  delete game.sealed.stormCard;
  delete behindShield(game, owner).nextStorm;
  frameOf(game.public, 'storm').distance = distance;
  log(game, 'storm.card', 'ADV-3', `The storm card showed ${distance}.`, { data: { distance } });
});

/** FRE-9 */
const look = step('fremen.seeStormCard', (game) => {
  const distance = certain(game.sealed.stormCard, 'storm card');
  behindShield(game, owner).nextStorm = distance;
  tell(game, [owner], 'storm.foreseen', 'FRE-9', `The next storm will move ${counted(distance, 'sector')}.`, {
    data: { distance },
  });
});

const FACT: Fact = {
  id: 'storm-card',
  label: 'Is the next storm card at least this?',
  count: DISTANCES,
  words: ({ count }) => `is the next storm card at least ${count}`,
  holds: ({ nextStorm = 0 }, { count }) => nextStorm >= count,
};

/** ADV-2, ADV-3 */
export const stormDeck: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [sight.window],
  modifiers: {
    stormDistance: () => reveal(),
    truthtranceFacts: (facts, _table, { target }) => (target.nextStorm ? [...facts, FACT] : facts),
  },
  triggers: [
    on('storm.end', 'fremen.stormCard', ({ public: table, sealed }) => {
      if (table.turn === LAST_TURN) return [];
      sealed.stormCard = pick(sealed.random, span(DISTANCES.min, DISTANCES.max));
      return [attempt(sight, { text: 'The Fremen are about to see the next storm card.' }, [look()])];
    }),
  ],
};
