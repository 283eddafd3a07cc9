import { CARDS, HOMEWORLDS } from '@sietch/catalog';
import type { FactionId, Inquiry } from '@sietch/contracts';
import { effect } from '../../../kernel/effects';
import { choice, prompt } from '../../../kernel/forms';
import { behindShield, sideOf, type Game, type Table } from '../../../kernel/game';
import { log, tell } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import type { Action } from '../../../kernel/prompts';
import type { Next } from '../../../kernel/steps';
import { isAnyTime } from '../../../table/any-time';
import { discardToLimit } from '../../../table/hand-limit';
import { homeworldsOf, invadersOf, isHigh, isLow, occupierOf, stackAt } from '../../../table/homeworlds';
import { counted, factionOption, the, The } from '../../../table/words';
import { isOccupying } from '../occupation';
import { withWorld } from './in-play';

const world = 'tupile';
const native = 'choam';

const questioned = effect('tupile.questioned', 'game');

function suspects(table: Table): FactionId[] {
  if (!isLow(table, world) || occupierOf(table, world)) return [];
  const isInReach = (faction: FactionId): boolean =>
    invadersOf(table, HOMEWORLDS[world]).includes(faction) ||
    homeworldsOf(table, faction).some(({ location }) => stackAt(table, native, location));
  return table.order.filter((faction) => faction !== native && !questioned.has(table, faction) && isInReach(faction));
}

function inquire(game: Game, faction: FactionId, kind: Inquiry['kind']): void {
  const { spice, hand } = behindShield(game, faction);
  const count = hand.filter((card) => CARDS[card].kind === kind).length;
  questioned.add(game.public, faction);
  (behindShield(game, native).inquiries ??= []).push({ turn: game.public.turn, faction, spice, kind, count });
  log(game, 'inquiry.made', 'HOME-41', `CHOAM questioned ${the(faction)}, as Tupile is low.`, { faction: native });
  tell(
    game,
    [native],
    'inquiry.answered',
    'HOME-41',
    `${The(faction)} held ${spice} spice and ${counted(count, kind)}.`,
    {
      faction,
      data: { spice, kind, count },
    },
  );
}

/** HOME-41 */
const inquiry: Action = {
  kind: 'tupile.inquiry',
  available: ({ public: table }, faction) => faction === native && isAnyTime(table) && suspects(table).length > 0,
  ask: (game) =>
    prompt(
      'Question a faction, once in the game: learn its spice, and count its weapons or its defenses',
      [
        choice('target', 'Faction', suspects(game.public).map(factionOption)),
        choice<'kind', Inquiry['kind']>('kind', 'Count its', [
          { id: 'weapon', label: 'Weapons' },
          { id: 'defense', label: 'Defenses' },
        ]),
      ],
      ({ target, kind }) => inquire(game, target, kind),
    ),
};

const trim = (factions: readonly FactionId[]): Next =>
  factions.map((faction) => discardToLimit({ faction, rule: 'HOME-42' }));

export const tupile: Plugin = {
  inPlay: withWorld(world),
  actions: [inquiry],
  modifiers: {
    // HOME-40
    mayUse: (usual, table, { power }) => usual && !(power === 'choam.worthlessSale' && isHigh(table, world)),
    // HOME-42
    handLimit: (limit, table, { faction }) => limit + (isOccupying(table, faction, world) ? 1 : 0),
  },
  triggers: [
    on('occupier.changed', 'tupile.freed', ({ public: table }, { world: changed, former }) =>
      changed === world && former ? trim(sideOf(table, former)) : [],
    ),
    // A No-Field that is revealed can end the occupation while a bid stands.
    on('auction.bought', 'tupile.bought', (_game, { faction }) => trim([faction])),
    on('alliance.broken', 'tupile.allyLeft', ({ public: table }, { pair }) =>
      pair.some((faction) => faction === occupierOf(table, world)) ? trim(pair) : [],
    ),
  ],
};
