import { AMBASSADORS } from '@sietch/catalog';
import type { AmbassadorId, FactionId, TerritoryId } from '@sietch/contracts';
import { choice, menu, offer, plainOffer, prompt } from '../../../kernel/forms';
import { within } from '../../../kernel/frames';
import { sideOf, type Game } from '../../../kernel/game';
import { log } from '../../../kernel/log';
import { on, type Plugin } from '../../../kernel/plugins';
import { question, type Next, type StepMaker } from '../../../kernel/steps';
import type { Entry } from '../../../table/relocate';
import { territoryName, the, The } from '../../../table/words';
import { seated } from '../../seated';
import { audienceOf } from './audience';
import { chooseFavour } from './favour';
import { chooseGroup } from './relocation';
import { revive } from './revival';
import { ship } from './shipment';
import { seeHand, seeTraitor } from './sight';
import { hiddenTokens, openTokens, owner, renewSpentSet, spendToken, tokenName, tokenOption } from './tokens';
import { buyCard, exchangeCard, sellCards, takeTribute } from './trade';

/** AMB-11 */
const copyToken: StepMaker<undefined> = question('ambassador.copy', {
  who: () => [owner],
  ask: (game) =>
    prompt(
      'Bene Gesserit Ambassador: which token in your pool does it copy?',
      [choice('token', 'Ambassador', hiddenTokens(game).pool.map(tokenOption))],
      ({ token }) => {
        audienceOf(game.public).effect = token;
        log(game, 'ambassador.copied', 'AMB-11', `Ecaz chose the effect of the ${tokenName(token)}.`, {
          faction: owner,
          data: { token },
        });
        return [EFFECTS[token]()];
      },
    ),
});

const EFFECTS: Record<AmbassadorId, StepMaker<undefined>> = {
  atreides: seeHand,
  'bene-gesserit': copyToken,
  choam: sellCards,
  ecaz: chooseFavour,
  emperor: takeTribute,
  fremen: chooseGroup,
  guild: ship,
  harkonnen: seeTraitor,
  ixians: exchangeCard,
  richese: buyCard,
  tleilaxu: revive,
};

interface Meeting {
  token: AmbassadorId;
  entrant: FactionId;
  territory: TerritoryId;
}

function trigger(game: Game, { token, entrant, territory }: Meeting, beneficiary: FactionId): Next {
  spendToken(game, territory);
  const [rule, gift] =
    beneficiary === owner ? ['AMB-4', ''] : ['AMB-5', `, and gave its effect to ${the(beneficiary)}`];
  const text = `Ecaz triggered the ${tokenName(token)} in ${territoryName(territory)}${gift}.`;
  log(game, 'ambassador.triggered', rule, text, { faction: owner, data: { token, territory, beneficiary, entrant } });
  return [
    within({ kind: 'ambassador', effect: token, beneficiary, entrant }, [EFFECTS[token]()]),
    token !== owner && renewSpentSet(),
  ];
}

/** AMB-4 to AMB-6 */
const decide = question<Meeting>('ambassador.trigger', {
  who: () => [owner],
  ask: (game, meeting) => {
    const { token, entrant, territory } = meeting;
    const place = territoryName(territory);
    const triggers = sideOf(game.public, owner).map((faction) => {
      const [id, label] = faction === owner ? ['trigger', 'Trigger it'] : ['gift', `Trigger it for ${the(faction)}`];
      return offer({ id, label, ref: `ambassador:${token}` }, [], () => trigger(game, meeting, faction));
    });
    const leave = (): Next =>
      log(game, 'ambassador.left', 'AMB-4', `Ecaz left the ${tokenName(token)} in ${place}.`, { faction: owner });
    return menu(`${The(entrant)} entered ${place}. Trigger the ${tokenName(token)}, to ${AMBASSADORS[token].gist}?`, [
      ...triggers,
      plainOffer('skip', 'Leave it in place', leave),
    ]);
  },
});

/** AMB-4 */
function meet({ public: table }: Game, { faction: entrant, territory, asAdvisors }: Entry): Next {
  const token = openTokens(table).placed[territory];
  if (!token || token === entrant || asAdvisors || sideOf(table, owner).includes(entrant)) return [];
  return [decide({ token, entrant, territory })];
}

export const triggering: Plugin = { inPlay: seated(owner), triggers: [on('entry', 'ambassador.trigger', meet)] };
