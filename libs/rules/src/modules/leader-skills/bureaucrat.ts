import type { FactionId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { menu, plainOffer } from '../../kernel/forms';
import { within } from '../../kernel/frames';
import { standing, type Game } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, type Next } from '../../kernel/steps';
import { divert, type Payment } from '../../table/payments';
import { inWords, the, The } from '../../table/words';
import { normalBand, withSkills } from './bands';

const LEAST = 5;
const DIVERTED = 2;

const used = effect('skill.bureaucrat', 'phase');

interface Chance {
  faction: FactionId;
  recipients: FactionId[];
  held: boolean;
}

const choose = questionFor<Chance>('skill.bureaucrat', (game, { faction, recipients, held }) =>
  menu(`Bureaucrat: send ${DIVERTED} spice of this payment to the bank? It works once in a phase`, [
    ...recipients.map((recipient) =>
      plainOffer(recipient, `Take ${DIVERTED} from ${the(recipient)}`, () => {
        used.add(game.public, faction);
        if (held) standing(game.public, recipient).heldSpice -= DIVERTED;
        else divert(game, recipient, 'bank', DIVERTED);
        const text = `${The(faction)} used the Bureaucrat to send the bank ${DIVERTED} spice meant for ${the(recipient)}.`;
        log(game, 'bureaucrat.diverted', 'SKILL-23', text, { faction, data: { recipient, amount: DIVERTED } });
      }),
    ),
    plainOffer('skip', 'Let it pass'),
  ]),
);

function notice(game: Game, { payments }: { payments: Payment[] }): Next {
  const faction = normalBand(game.public, 'bureaucrat');
  if (!faction || used.has(game.public, faction)) return [];
  const recipients = distinct(
    payments.flatMap(({ payer, recipient, amount }) =>
      amount >= LEAST && recipient !== 'bank' && distinct([faction, payer, recipient]).length === 3 ? [recipient] : [],
    ),
  );
  if (recipients.length === 0) return [];
  const text = `The Bureaucrat of ${the(faction)} saw a payment of ${LEAST} or more to ${inWords(recipients.map(the))}.`;
  log(game, 'bureaucrat.noticed', 'SKILL-23', text, { faction });
  const held = payments.some((payment) => payment.held);
  // Closed to any-time actions, so that a bribe cannot raise the same question inside this one.
  return [within({ kind: 'interruption', faction }, [choose({ faction, recipients, held })])];
}

/** SKILL-23. The battle band is in `totals`. */
export const bureaucrat: Plugin = { inPlay: withSkills, triggers: [on('payment', 'skill.bureaucrat', notice)] };
