import { choice, menu, offer, plainOffer } from '../../../kernel/forms';
import { behindShield } from '../../../kernel/game';
import { on, type Plugin } from '../../../kernel/plugins';
import { question, type StepMaker } from '../../../kernel/steps';
import type { Entry } from '../../../table/relocate';
import { territoryName, The } from '../../../table/words';
import { seated } from '../../seated';
import { mayOfferAlliance, offerAlliance } from '../enemy-of-my-enemy';
import { reveal } from './effects';
import { mayRevealTerror, owner, terrorAt, terrorOption } from './tokens';

/** `isFirst` until a token has been revealed, or an alliance offered, for this entry. */
const decide: StepMaker<{ entry: Entry; isFirst: boolean }> = question('terror.entry', {
  who: (table, { entry }) => (mayRevealTerror(table, entry) ? [owner] : []),
  ask: (game, { entry, isFirst }) => {
    const { faction: entrant, territory } = entry;
    const tokens = terrorAt(behindShield(game, owner), territory).map(terrorOption);
    const field = choice('token', 'Token', tokens);
    // TERROR-4
    const again = decide({ entry, isFirst: false });
    return menu(`${The(entrant)} entered ${territoryName(territory)}, where your Terror lies`, [
      offer({ id: 'reveal', label: 'Reveal a token' }, [field], ({ token }) => [
        reveal({ token, entrant, territory }),
        again,
      ]),
      isFirst &&
        mayOfferAlliance(game.public, entrant) &&
        offer({ id: 'offer', label: 'Offer an alliance, or else reveal it' }, [field], ({ token }) =>
          offerAlliance(game, token, { faction: entrant, territory, otherwise: again }),
        ),
      plainOffer('skip', 'Leave it hidden'),
    ]);
  },
});

/** TERROR-3 */
export const revealing: Plugin = {
  inPlay: seated(owner),
  triggers: [on('entry', 'moritani.terror', (_game, entry) => [decide({ entry, isFirst: true })])],
};
