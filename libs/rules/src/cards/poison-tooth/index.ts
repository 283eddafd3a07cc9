import type { FactionId } from '@sietch/contracts';
import { effect, type EffectKind } from '../../kernel/effects';
import { menu, plainOffer } from '../../kernel/forms';
import { log } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { questionFor } from '../../kernel/steps';
import { switchedOn } from '../../modules/switched-on';
import { sidesWielding, slotsInEffect } from '../../phases/battle/outcome';
import { The } from '../../table/words';

const TOOTH = 'poison-tooth';

export const unused: EffectKind<undefined> = effect('poison-tooth.unused', 'battle');

const choose = questionFor<{ faction: FactionId }>('poison-tooth.use', (game, { faction }) => {
  const decide = (used: boolean) => (): void => {
    if (!used) unused.add(game.public, faction);
    const text = `${The(faction)} ${used ? 'used Poison Tooth' : 'left Poison Tooth unused'}.`;
    log(game, 'poison-tooth.decided', 'IXCARD-5', text, { faction, data: { used } });
  };
  return menu('Use Poison Tooth? It attacks both leaders', [
    plainOffer('use', 'Use it', decide(true)),
    plainOffer('skip', 'Leave it unused', decide(false)),
  ]);
});

/** IXCARD-2, IXCARD-5 */
export const poisonTooth: Plugin = {
  inPlay: switchedOn('ix-cards', 'choam-cards'),
  modifiers: {
    weaponChoice: (usual, _table, { faction, weapon }) => (weapon === TOOTH ? choose({ faction }) : usual),
    slotsInEffect: (slots, table, { faction }) => (unused.has(table, faction) ? { ...slots, weapon: null } : slots),
    killedBy: (weapon, table, { faction }) =>
      sidesWielding(table, TOOTH).length > 0 && slotsInEffect(table, faction).defense !== 'chemistry' ? TOOTH : weapon,
    keepableCards: (cards, table, { faction }) => cards.filter((card) => card !== TOOTH || unused.has(table, faction)),
  },
};
