import type { FactionId, TerritoryId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { menu, number, plainOffer, preselect, prompt } from '../../kernel/forms';
import type { Game } from '../../kernel/game';
import { sum } from '../../kernel/lists';
import { log } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { incomeFrom, payStrongholdIncome } from '../../modules/advanced/income';
import { divideLot, type Lot } from '../../phases/collection';
import { isShared } from '../../table/occupancy';
import { inWords, territoryName, the, The } from '../../table/words';
import { seated, seatedInAdvanced } from '../seated';

const owner = 'ecaz';

const totalOf = ({ piles }: Lot): number => sum(Object.values(piles));
const usualShare = (lot: Lot): number => Math.floor(totalOf(lot) / 2);
const allyIn = ({ members: [one, other] }: Lot): FactionId => (one === owner ? other : one);

function divide(game: Game, lot: Lot, share: number): void {
  divideLot(game, lot, owner, share);
  const [ally, amount] = [allyIn(lot), totalOf(lot)];
  const text = `Ecaz and ${the(ally)} collected ${amount} spice in ${territoryName(lot.territory)}: ${share} for Ecaz, and ${amount - share} for ${the(ally)}.`;
  log(game, 'spice.shared', 'ECAZ-13', text, { faction: owner, data: { territory: lot.territory, amount, share } });
}

const answer = questionFor<{ faction: FactionId; lot: Lot; share: number }>(
  'ecaz.splitAnswer',
  (game, { faction, lot, share }) => {
    const total = totalOf(lot);
    return menu(`Ecaz asks for ${share} of the ${total} spice in ${territoryName(lot.territory)}`, [
      plainOffer('accept', `Accept, and take ${total - share}`, () => divide(game, lot, share)),
      plainOffer('refuse', `Refuse, and take ${total - usualShare(lot)}`, () => {
        log(game, 'split.refused', 'ECAZ-13', `${The(faction)} refused the split.`, { faction });
        divide(game, lot, usualShare(lot));
      }),
    ]);
  },
);

const propose = questionFor<{ faction: FactionId; lot: Lot }>('ecaz.split', (game, { lot }) => {
  const [total, usual, ally] = [totalOf(lot), usualShare(lot), allyIn(lot)];
  return prompt(
    `Split ${total} spice in ${territoryName(lot.territory)} with ${the(ally)}. If they refuse, you take ${usual}`,
    [preselect(number('share', 'Your share', 0, total), usual)],
    ({ share }) => {
      // A refusal would come to the same.
      if (share === usual) return divide(game, lot, share);
      const text = `Ecaz proposed to take ${share} of ${total} spice in ${territoryName(lot.territory)}.`;
      log(game, 'split.proposed', 'ECAZ-13', text, { faction: owner, data: { share } });
      return [answer({ faction: ally, lot, share })];
    },
  );
});

/** ECAZ-13 */
export const sharedLots: Plugin = {
  inPlay: seated(owner),
  modifiers: {
    lotDivision: (usual, _table, lot) => (lot.members.includes(owner) ? propose({ faction: owner, lot }) : usual),
  },
};

/** ECAZ-22 */
const power = advantage({
  id: 'ecaz.income',
  owner,
  label: 'Ecaz takes income from strongholds that it shares',
  rule: 'ECAZ-14',
  lasts: null,
  stake: 'spice',
});

const claimIncome = step<TerritoryId[]>('ecaz.claimIncome', ({ public: table }, territories) => {
  const shared = territories.filter((id) => isShared(table, owner, id));
  const stake = incomeFrom(shared);
  const text = `Ecaz is about to take ${stake} spice from ${inWords(shared.map(territoryName))}, beside its ally.`;
  return [
    payStrongholdIncome({ faction: owner, territories: territories.filter((id) => !shared.includes(id)) }),
    stake > 0 && attempt(power, { text, stake }, [payStrongholdIncome({ faction: owner, territories: shared })]),
  ];
});

/** ECAZ-14 */
export const sharedIncome: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [power.window],
  modifiers: {
    strongholdIncome: (usual, _table, { faction, territories }) =>
      faction === owner ? claimIncome(territories) : usual,
  },
};
