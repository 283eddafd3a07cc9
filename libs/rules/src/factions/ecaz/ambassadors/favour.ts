import { DUKE_VIDAL } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { menu, offer, plainOffer } from '../../../kernel/forms';
import { allyOf, type Table } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { question, questionFor } from '../../../kernel/steps';
import { formAlliance, mayAlly } from '../../../table/alliances';
import { the, The } from '../../../table/words';
import { isVidalAtLiberty, mayTakeVidal, takeVidal } from '../../duke-vidal/control';
import { audienceOf, decision } from './audience';
import { owner } from './tokens';

const VIDAL = `leader:${DUKE_VIDAL}`;

const isVidalToBeHad = (table: Table): boolean => isVidalAtLiberty(table) && mayTakeVidal(table, owner);

function mayPropose(table: Table): boolean {
  const { entrant } = audienceOf(table);
  return !allyOf(table, owner) && !allyOf(table, entrant) && mayAlly(table, owner, entrant);
}

/** VIDAL-3 */
const lend = question<FactionId>('ambassador.lendVidal', {
  who: (table) => (isVidalToBeHad(table) ? [owner] : []),
  ask: (game, ally) =>
    menu(`Lend Duke Vidal to ${the(ally)} for this turn?`, [
      offer({ id: 'lend', label: 'Lend him', ref: VIDAL }, [], () => takeVidal(game, ally, 'VIDAL-3', 'turn')),
      plainOffer('skip', 'Leave him where he is'),
    ]),
});

const answerProposal = questionFor<{ faction: FactionId }>('ambassador.proposal', (game, { faction }) =>
  menu('Ecaz offers you an alliance, from this moment. The two of you may share territories', [
    plainOffer('accept', 'Accept', () => [formAlliance(game, owner, faction, 'AMB-13'), lend(faction)]),
    plainOffer('decline', 'Refuse', () =>
      log(game, 'alliance.refused', 'AMB-13', `${The(faction)} refused an alliance with Ecaz.`, { faction }),
    ),
  ]),
);

/** AMB-13, VIDAL-2 */
export const chooseFavour = decision('ambassador.favour', {
  obstacle: (table) =>
    !isVidalToBeHad(table) && !mayPropose(table) && 'neither Duke Vidal nor an alliance was to be had',
  ask: (game, faction) => {
    const { entrant } = audienceOf(game.public);
    return menu('Ecaz Ambassador: choose its effect', [
      isVidalToBeHad(game.public) &&
        offer({ id: 'vidal', label: 'Take Duke Vidal', ref: VIDAL }, [], () => takeVidal(game, faction, 'VIDAL-2')),
      mayPropose(game.public) &&
        offer({ id: 'alliance', label: `Offer ${the(entrant)} an alliance`, ref: `faction:${entrant}` }, [], () => {
          log(game, 'alliance.offered', 'AMB-13', `Ecaz offered ${the(entrant)} an alliance.`, {
            faction,
            data: { to: entrant },
          });
          return [answerProposal({ faction: entrant })];
        }),
    ]);
  },
});
