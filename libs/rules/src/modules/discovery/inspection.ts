import { DISCOVERIES } from '@sietch/catalog';
import type { DiscoveryId, DiscoveryToken, FactionId } from '@sietch/contracts';
import { menu, offer, plainOffer } from '../../kernel/forms';
import { behindShield, certain, type Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step, type Next } from '../../kernel/steps';
import { draw } from '../../table/cards';
import { discardToLimit } from '../../table/hand-limit';
import { occupies } from '../../table/occupancy';
import { pay } from '../../table/spice';
import { territoryName, The } from '../../table/words';
import { switchedOn } from '../switched-on';
import { awaitFreeEntry } from './free-entry';
import { showFace, siteOf, tokenCalled, tokensOf, turnUp } from './tokens';

const STASH = 7;

interface Finder {
  faction: FactionId;
  token: string;
}

/** The rule for what a face gives its revealer, and that in words. */
const GIFTS: Partial<Record<DiscoveryId, [rule: string, words: string]>> = {
  'spice-stash': ['DISC-18', `, and took ${STASH} spice`],
  'treachery-card-stash': ['DISC-19', ', and drew a card'],
  ornithopter: ['DISC-20', ', and kept it for a later move'],
};

function reveal(game: Game, faction: FactionId, token: DiscoveryToken): Next {
  const face = turnUp(game, token);
  const [rule, words] = GIFTS[face] ?? ['DISC-23', ': it is now a territory of its own'];
  const text = `${The(faction)} revealed the ${DISCOVERIES[face].name} in ${territoryName(siteOf(token))}${words}.`;
  log(game, 'discovery.revealed', rule, text, { faction, data: { token: token.id, face } });
  switch (face) {
    case 'spice-stash':
      return pay(game, 'bank', faction, STASH);
    case 'treachery-card-stash':
      draw(game, faction, rule);
      return [discardToLimit({ faction, rule })];
    case 'ornithopter':
      token.holder = faction;
      return [];
    default:
      return awaitFreeEntry(game.public, face);
  }
}

const decide = questionFor<Finder>('discovery.inspect', (game, { faction, token: id }) => {
  const token = tokenCalled(game.public, id);
  const face = certain(behindShield(game, faction).seenDiscoveries?.[id], `face of ${id}`);
  const { name, kind, text } = DISCOVERIES[face];
  const where = territoryName(siteOf(token));
  return menu(`In ${where} you have found ${kind === 'location' ? 'a location, ' : ''}the ${name}. ${text}`, [
    offer({ id: 'reveal', label: 'Reveal it', ref: `discovery:${face}` }, [], () => reveal(game, faction, token)),
    plainOffer('skip', 'Leave it face down', () => {
      const words = `${The(faction)} looked at the ${token.type} token in ${where}, and left it face down.`;
      log(game, 'discovery.left', 'DISC-17', words, { faction, data: { token: id } });
    }),
  ]);
});

const inspect = step<Finder>('discovery.look', (game, finder) => {
  const token = tokenCalled(game.public, finder.token);
  // A faction earlier in the storm order may have revealed it.
  if (token.face || !occupies(game.public, finder.faction, siteOf(token))) return [];
  showFace(game, finder.faction, token, 'DISC-16');
  return [decide(finder)];
});

/** DISC-16 to DISC-20 */
export const inspection: Plugin = {
  inPlay: switchedOn('discovery'),
  triggers: [
    on('collection.end', 'discovery.inspect', ({ public: table }) =>
      table.order.flatMap((faction) =>
        tokensOf(table).map((token) => !token.face && inspect({ faction, token: token.id })),
      ),
    ),
  ],
};
