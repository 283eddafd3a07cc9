import type { FactionId, Stack } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { menu, plainOffer } from '../../kernel/forms';
import type { Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { questionFor } from '../../kernel/steps';
import { sidesWielding } from '../../phases/battle/outcome';
import { undialedCount } from '../../phases/battle/undialed';
import { sizeOf } from '../../table/stacks';
import { The } from '../../table/words';
import { withRichese } from '../in-game';
import { spentAfterUse } from '../spent-after-use';

const CARD = 'stone-burner';

const lethal = effect('stone-burner.lethal', 'battle');

const isPlayed = (table: Table): boolean => sidesWielding(table, CARD).length > 0;
const fewest = (stacks: Stack[]): number => Math.min(...stacks.map(sizeOf));

const choose = questionFor<{ faction: FactionId }>('stone-burner.use', (game, { faction }) => {
  const decide = (kills: boolean) => (): void => {
    if (kills) lethal.add(game.public, CARD);
    const text = `${The(faction)} set the Stone Burner to ${kills ? 'kill' : 'spare'} both leaders. Undialed forces will decide the battle.`;
    log(game, 'stone-burner.decided', 'RICHCARD-11', text, { faction, data: { kills } });
  };
  return menu('Does your Stone Burner kill both leaders?', [
    plainOffer('kill', 'Kill both', decide(true)),
    plainOffer('skip', 'Spare both', decide(false)),
  ]);
});

/** RICHCARD-11 to RICHCARD-14 */
export const stoneBurner: Plugin = {
  inPlay: withRichese,
  modifiers: {
    weaponChoice: (usual, _table, { faction, weapon }) => (weapon === CARD ? choose({ faction }) : usual),
    killedBy: (weapon, table) => weapon ?? (lethal.has(table, CARD) ? CARD : null),
    total: (total, table, { faction }) =>
      isPlayed(table)
        ? [{ label: 'Undialed forces (Stone Burner)', amount: undialedCount(table, faction), by: 'undialed' }]
        : total,
    winnersLosses: (stacks, table) =>
      isPlayed(table) ? stacks.filter((stack) => sizeOf(stack) === fewest(stacks)) : stacks,
    keepableCards: spentAfterUse(CARD),
  },
};
