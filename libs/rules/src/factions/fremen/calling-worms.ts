import { spiceCardName, TERRITORIES, WORM } from '@sietch/catalog';
import type { FactionId, SpiceCardId, Step, TerritoryId } from '@sietch/contracts';
import { specialReaction } from '../../cards/karama/special';
import { advantage, attempt } from '../../kernel/attempt';
import { choice, menu, offer, plainOffer, prompt, type Asked } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import type { Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { openWindow, type WindowKind } from '../../kernel/windows';
import { blow, worm } from '../../phases/spice-blow';
import { forcesIn, hasForcesIn } from '../../table/occupancy';
import { countOf } from '../../table/stacks';
import { territoryName, territoryOption } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'fremen';
const SAND = TERRITORIES.filter(({ terrain }) => terrain === 'sand').map(({ id }) => id);

const sandField = (): Asked<{ territory: TerritoryId }> => choice('territory', 'Territory', SAND.map(territoryOption));

const placing = advantage({
  id: 'fremen.placeWorm',
  owner,
  label: 'The Fremen place a worm',
  rule: 'FRE-10',
  lasts: null,
  aimed: true,
});

const send = step<TerritoryId>('fremen.sendWorm', (game, territory) => {
  Object.assign(frameOf(game.public, 'worm'), { territory, devours: true });
  log(game, 'worm.placed', 'FRE-10', `The Fremen sent the next worm to ${territoryName(territory)}.`, {
    faction: owner,
    data: { territory },
  });
});

function placingTitle(card: SpiceCardId): string {
  const news = 'has been drawn. You may send it to any sand territory';
  return card === WORM ? `Another worm ${news}` : `${spiceCardName(card)} ${news}, but it gives no ride from there`;
}

/** FRE-10 */
const place = questionFor<{ faction: FactionId }>('fremen.placeWorm', ({ public: table }) =>
  menu(placingTitle(frameOf(table, 'worm').card), [
    offer({ id: 'place', label: 'Send the worm' }, [sandField()], ({ territory }) => {
      const aimedAt = table.order.filter((faction) => hasForcesIn(table, faction, territory));
      return [
        attempt(placing, { text: `The Fremen are about to send a worm to ${territoryName(territory)}.`, aimedAt }, [
          send(territory),
        ]),
      ];
    }),
    plainOffer('skip', `Leave it in ${territoryName(frameOf(table, 'worm').territory)}`),
  ]),
);

const calling: WindowKind = {
  id: 'fremen.special',
  label: 'A spice blow is about to be drawn, or the last is over',
  rule: 'FRE-15',
  default: 'pass',
};

/** FRE-15 */
const call = questionFor<{ faction: FactionId }>('fremen.special', () =>
  prompt('Where does the worm come?', [sandField()], ({ territory }) => [worm(territory)]),
);

function chanceToCall(table: Table, text: string): Step | false {
  return table.turn > 1 && openWindow(calling, { text });
}

function mostEnemiesOnSand(table: Table): number {
  const enemies = table.order.filter((faction) => faction !== owner && faction !== table.factions[owner]?.ally);
  return Math.max(
    ...SAND.map((id) => enemies.reduce((total, enemy) => total + countOf(forcesIn(table, enemy, id)), 0)),
  );
}

export const callingWorms: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [placing.window, calling],
  reactions: [
    {
      ...specialReaction(owner, calling, 'call a worm', () => [call({ faction: owner })]),
      stake: { label: 'enemy forces in one sand territory', of: mostEnemiesOnSand },
    },
  ],
  triggers: [
    on('worm.further', 'fremen.placeWorm', () => [place({ faction: owner })]),
    on('blow.beforeDraw', 'fremen.special', ({ public: table }) => [
      chanceToCall(table, 'A spice blow is about to be drawn.'),
    ]),
    on('spice-blow.end', 'fremen.specialLast', ({ public: table }) => [
      blow([chanceToCall(table, 'The Spice Blow phase is about to end.')]),
    ]),
  ],
};
