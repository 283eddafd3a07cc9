import type { TerrorId } from '@sietch/contracts';
import { scenario, type Scenario, type TestTable } from '@sietch/rules/testing';
import { lastTurn, type Positions } from '../positions';

/** The Emperor is the first player, and the Harkonnen are Moritani's ally. */
function armed(setup: Scenario = lastTurn('emperor', 'moritani', 'harkonnen')): Scenario {
  return setup
    .faction('emperor', { spice: 9, hand: ['karama', 'shield', 'stunner', 'baliset'] })
    .faction('moritani', { spice: 5, hand: ['karama', 'snooper', 'kulon', 'lasgun'], traitors: ['caid', 'burseg'] })
    .faction('harkonnen', { spice: 5, hand: ['shield'] })
    .allies('moritani', 'harkonnen');
}

function entered(tokens: TerrorId[], setup = armed()): TestTable {
  return setup
    .terror('carthag', ...tokens)
    .at('shipment')
    .seats.emperor.ships(3, 'carthag:11').table;
}

const revealed = (token: TerrorId): TestTable =>
  entered([token]).seats.moritani.chooses('terror.entry', 'reveal', { token }).table;

const offered = (setup = armed()): TestTable =>
  entered(['atomics'], setup).seats.moritani.chooses('terror.entry', 'offer', { token: 'atomics' }).table;

function beaten(loser: 'moritani' | 'harkonnen', setup = armed(), ...callers: 'moritani'[]): TestTable {
  const plan =
    loser === 'moritani' ? { leader: 'vando-terboli' } : { leader: 'umman-kudu', defense: 'shield' as const };
  return setup
    .forces('carthag', { emperor: 6, [loser]: 1 })
    .at('battle')
    .fights({ emperor: { leader: 'burseg', dial: 2, defense: 'shield' }, [loser]: plan }, ...callers);
}

/** The last turn has no placement. */
const ninthTurn = (): Scenario => scenario({ mode: 'advanced', turn: 9 });

const placing = (): TestTable =>
  armed(ninthTurn()).terror('carthag', 'robbery').orders('emperor', 'moritani.terror', 'ask').at('mentat');

export const positions: Positions = {
  "Moritani's starting forces": () =>
    scenario({ turn: 9, factions: ['moritani', 'guild'] })
      .at('setup')
      .playUntil('moritani.placement'),
  'Terror to place': placing,
  'Terror about to be moved': () =>
    placing().seats.moritani.chooses('terror.place', 'move', { from: 'carthag', token: 'robbery', to: 'arrakeen' })
      .table,
  'an entry on three Terror tokens': () => entered(['assassination', 'atomics', 'sabotage']),
  'an Extortion round': () => revealed('extortion').playUntil('terror.extortion'),
  'a Robbery': () => revealed('robbery'),
  'a Robbery with a full hand': () => revealed('robbery').seats.moritani.chooses('terror.robbery', 'card').table,
  'a Sabotage': () => revealed('sabotage'),
  'a Sneak Attack': () => revealed('sneak-attack'),
  'an alliance about to be offered for Terror': () => offered(armed().orders('emperor', 'moritani.offer', 'ask')),
  'an alliance offered for Terror': offered,
  'an alliance made after Atomics': () => {
    const setup = armed().edit(({ public: { terror } }) => terror && (terror.aftermath = 'arrakeen'));
    return offered(setup).seats.emperor.chooses('moritani.offer', 'accept').table;
  },
  "a defeat of Moritani's ally": () => beaten('harkonnen'),
  "a card that Moritani's ally would keep": () =>
    beaten('harkonnen', armed().orders('emperor', 'moritani.allyKeeps', 'ask')).seats.harkonnen.chooses(
      'moritani.allyKeeps',
      'keep',
      { card: 'shield' },
    ).table,
  'a leader to assassinate': () => beaten('moritani'),
  'a traitor replaced after an assassination': () =>
    beaten('moritani', armed(ninthTurn()))
      .seats.moritani.chooses('moritani.assassinate', 'assassinate', { leader: 'caid' })
      .table.playUntil('terror.place'),
  'a traitor called by Moritani': () => beaten('moritani', armed(), 'moritani'),
  "Moritani's special Karama": () =>
    beaten('moritani', armed().orders('moritani', 'moritani.special', 'ask')).playUntil('window'),
  "the winner's cards at Moritani's mercy": () =>
    beaten('moritani', armed().orders('moritani', 'moritani.special', 'play')).playUntil('moritani.special'),
};
