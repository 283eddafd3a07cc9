import { PlanElement, type FactionId } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { menu, plainOffer } from '../../kernel/forms';
import type { Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { modify, on, type Plugin } from '../../kernel/plugins';
import { questionFor } from '../../kernel/steps';
import { battleOf, foeOf } from '../../phases/battle/sides';
import { the, The } from '../../table/words';
import { seated } from '../seated';
import { foresee } from './prescience-answers';

const owner = 'atreides';

export const prescient = advantage({
  id: 'atreides.prescience',
  owner,
  label: 'The Atreides use Prescience',
  rule: 'ATR-5',
  lasts: null,
  aimed: true,
});

/** The elements of a side's plan that can be asked for. */
export const foreseeableOf = (table: Table, faction: FactionId): readonly PlanElement[] =>
  modify(table, 'foreseeable', PlanElement.options, { faction });

interface Asking {
  faction: FactionId;
  target: FactionId;
  /** The rule of a card that grants the question. Otherwise it is the Atreides' advantage, which can be cancelled. */
  grantedBy?: string;
}

export const askPrescience = questionFor<Asking>('atreides.prescience', (game, { faction, target, grantedBy }) => {
  const asked = battleOf(game.public).prescience?.elements ?? [];
  const open = foreseeableOf(game.public, target);
  return menu(`Prescience: which part of the plan of ${the(target)} do you ask for?`, [
    ...open.map(
      (element) =>
        !asked.includes(element) &&
        plainOffer(element, `The ${element}`, () => {
          const text = `${The(faction)} used Prescience on ${the(target)}, and asked for the ${element}.`;
          log(game, 'prescience.asked', grantedBy ?? 'ATR-5', text, { faction, data: { target, element } });
          const answer = foresee({ by: faction, target, element });
          return [grantedBy ? answer : attempt(prescient, { text, aimedAt: [target] }, [answer])];
        }),
    ),
    !grantedBy && plainOffer('skip', 'Ask nothing'),
  ]);
});

export const prescience: Plugin = {
  inPlay: seated(owner),
  windows: [prescient.window],
  triggers: [
    // ATR-5, ATR-7
    on('battle.beforePlans', 'atreides.prescience', ({ public: table }) => {
      const target = foeOf(table, owner);
      return [target && askPrescience({ faction: owner, target })];
    }),
  ],
};
