import type { AmbassadorId } from '@sietch/contracts';
import { scenario, type Scenario, type TestSeat, type TestTable } from '@sietch/rules/testing';
import { lastTurn, type Positions } from '../positions';

const TRIGGER = 'ambassador.trigger';
const GROUP = { from: 'red-chasm', forces: { 'red-chasm:7/normal': 2 } };

const waiting = (token: AmbassadorId, start = lastTurn('emperor', 'ecaz', 'choam')): Scenario =>
  start
    .faction('emperor', { spice: 9, hand: ['lasgun'], traitors: ['sanya-ecaz'] })
    .faction('ecaz', { spice: 9, hand: ['kulon', 'shield'], tanks: 5, dead: ['ilesa-ecaz'] })
    .forces('red-chasm', { ecaz: 3 })
    .ambassadors({ arrakeen: token }, []);

const entered = (start: Scenario): TestTable =>
  start.at('shipment').playUntil('shipment.ship').seats.emperor.ships(2, 'arrakeen:10').table.playUntil(TRIGGER);

const triggered = (start: Scenario): TestSeat => entered(start).seats.ecaz.chooses(TRIGGER, 'trigger');

const lifted = (start: Scenario): TestSeat => triggered(start).answers('ambassador.group', GROUP);
const toCarthag = (start: Scenario): TestSeat =>
  lifted(start).chooses('ambassador.destination', 'relocate', { to: 'carthag:11' });

const proposed = (): TestTable => triggered(waiting('ecaz')).chooses('ambassador.favour', 'alliance').table;

/**
 * The Emperor has entered Arrakeen, whose Terror has yet to have its turn. Ecaz is choosing the pile for its Sandmaster
 * in Carthag, where it will intrude on the Bene Gesserit and meet another Terror token.
 */
export const nestedEntry = (): TestTable =>
  toCarthag(
    waiting(
      'fremen',
      scenario({
        mode: 'advanced',
        turn: 10,
        modules: ['leader-skills'],
        factions: ['emperor', 'ecaz', 'bene-gesserit', 'moritani'],
      }),
    )
      .skill('sandmaster', 'sanya-ecaz')
      .spice('carthag', 2)
      .forces('carthag', { 'bene-gesserit': 1 })
      .terror('carthag', 'robbery')
      .terror('arrakeen', 'extortion'),
  ).table;

const placing = (): Scenario =>
  waiting('guild')
    .ambassadors({})
    .faction('choam', { hand: ['karama'] });

export const positions: Positions = {
  'an Ambassador to place': () => placing().at('revival').playUntil('ambassador.place'),
  'a placement to stop': () =>
    placing()
      .orders('choam', 'ecaz.ambassador', 'ask')
      .at('revival')
      .playUntil('ambassador.place')
      .seats.ecaz.chooses('ambassador.place', 'place', { token: 'atreides', territory: 'carthag' }).table,
  'a hand to see': () => entered(waiting('atreides')),
  'a traitor to see': () => entered(waiting('harkonnen')),
  'a card to buy': () => entered(waiting('richese')),
  'a token to copy': () => triggered(waiting('bene-gesserit')).table,
  'cards to sell': () => triggered(waiting('choam')).table,
  'a card to exchange': () => triggered(waiting('ixians')).table,
  'a revival by an Ambassador': () => triggered(waiting('tleilaxu')).table,
  'a shipment by an Ambassador': () => triggered(waiting('guild')).table,
  'the Duke or an alliance': () => triggered(waiting('ecaz')).table,
  'an alliance offered by an Ambassador': proposed,
  'the Duke to lend': () => proposed().seats.emperor.chooses('ambassador.proposal', 'accept').table,
  'a group to relocate': () => triggered(waiting('fremen')).table,
  'a destination for a relocation': () => lifted(waiting('fremen')).table,
  'a relocation that Baliset may bar': () =>
    toCarthag(
      waiting('fremen')
        .faction('choam', { hand: ['baliset'] })
        .forces('carthag', { choam: 1 })
        .orders('choam', 'choam.baliset', 'ask'),
    ).table,
  'a relocation with Sandmaster, an intrusion and Terror inside an entry': nestedEntry,
  'an Ambassador in an explosion': () =>
    waiting('guild')
      .faction('choam', { hand: ['shield'] })
      .forces('arrakeen', { emperor: 1, choam: 1 })
      .at('battle')
      .fights({ emperor: { leader: 'caid', weapon: 'lasgun' }, choam: { leader: 'frankos-aru', defense: 'shield' } }),
  'an Ambassador in the storm': () =>
    waiting('guild', scenario({ turn: 10, storm: 9 }))
      .shieldWallDestroyed()
      .at('storm'),
};
