import type { Battle, FactionId } from '@sietch/contracts';
import { liveTraitorCards } from '../../factions/tleilaxu/face-dancers';
import { prompt, subset } from '../../kernel/forms';
import { behindShield, certain, standing, type Table } from '../../kernel/game';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, step } from '../../kernel/steps';
import { battleOf, opponentOf } from '../../phases/battle/sides';
import { replaceTraitor, returnTraitors } from '../../table/traitors';
import { counted, inWords, leaderName, leaderOption, The } from '../../table/words';
import { confirming, nexusAction, nexusWindow } from './moments';
import { nexusUse } from './use';

const card = 'harkonnen';
const betrayal = nexusUse({ card, role: 'betrayal', rule: 'NXCARD-32' });
const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-33' });
const secretAlly = nexusUse({ card, role: 'secret-ally', rule: 'NXCARD-34' });

const theirCall = (table: Table): Battle['traitorCalls'][number] | undefined =>
  battleOf(table).traitorCalls.find(({ by }) => by === card);

const undoCall = step('nexus-card.undoCall', (game) => {
  const battle = battleOf(game.public);
  const { leader } = certain(theirCall(game.public), 'call to undo');
  battle.traitorCalls = battle.traitorCalls.filter(({ by }) => by !== card);
  replaceTraitor(game, card, leader, betrayal.rule);
  const text = `${leaderName(leader)} stayed loyal, and that traitor card was shuffled into the deck.`;
  log(game, 'traitor.undone', betrayal.rule, text, { faction: card, data: { leader } });
});

const called = nexusWindow(betrayal, {
  id: 'nexus-card.harkonnen.traitor',
  label: 'The Harkonnen call a traitor',
  purpose: 'undo the call of a traitor',
  aimed: true,
  then: () => [undoCall()],
});

interface Exchange {
  faction: FactionId;
  count: number;
  rule: string;
}

const giveBack = questionFor<Exchange>('nexus-card.returnTraitors', (game, { faction, count, rule }) =>
  prompt(
    `Shuffle ${counted(count, 'traitor card')} back into the deck`,
    [subset('leaders', 'Give up', liveTraitorCards(game, faction).map(leaderOption), count, count)],
    ({ leaders }) => {
      const shown = standing(game.public, faction).shownTraitors.filter((id) => leaders.includes(id));
      returnTraitors(game, faction, leaders);
      const text = `${The(faction)} drew ${counted(count, 'traitor card')}, and shuffled as many into the deck.`;
      log(game, 'traitors.exchanged', rule, text, { faction });
      if (shown.length === 0) return;
      // BATTLE-16: a card that was called lies face up.
      const seen = `${The(faction)} gave up the traitor card of ${inWords(shown.map(leaderName))}.`;
      log(game, 'traitors.shownReturned', rule, seen, { faction, data: { leaders: shown } });
    },
  ),
);

const exchange = step<Exchange>('nexus-card.drawTraitors', (game, { faction, count, rule }) => {
  const leaders = game.sealed.traitorDeck.splice(0, count);
  if (leaders.length === 0) return [];
  behindShield(game, faction).traitors.push(...leaders);
  const text = `From the traitor deck you drew ${inWords(leaders.map(leaderName))}.`;
  tell(game, [faction], 'traitors.seen', rule, text, { faction, data: { leaders } });
  return [giveBack({ faction, count: leaders.length, rule })];
});

const inMentatPause = nexusWindow(secretAlly, {
  id: 'nexus-card.harkonnen.mentat',
  label: 'The Mentat Pause has begun',
  purpose: 'draw two traitor cards, and give up any two',
  then: (_table, faction) => [exchange({ faction, count: 2, rule: secretAlly.rule })],
});

export const harkonnenCard: Plugin[] = [
  betrayal.plugin({
    ...called.parts,
    triggers: [
      on('battle.traitorsCalled', 'nexus-card.harkonnen.traitor', ({ public: table }) => {
        const call = theirCall(table);
        if (!call) return [];
        const text = `The Harkonnen called ${leaderName(call.leader)} a traitor.`;
        return [called.open({ text, aimedAt: [opponentOf(battleOf(table), call.side)] })];
      }),
    ],
  }),
  cunning.plugin({
    actions: [
      nexusAction(cunning, {
        kind: 'nexus-card.harkonnen.cunning',
        ask: confirming(cunning, 'draw a traitor card, and give up any one', (faction) => [
          exchange({ faction, count: 1, rule: cunning.rule }),
        ]),
      }),
    ],
  }),
  secretAlly.plugin({
    ...inMentatPause.parts,
    triggers: [
      on('mentat.start', 'nexus-card.harkonnen.mentat', () => [
        inMentatPause.open({ text: 'The Mentat Pause has begun.' }),
      ]),
    ],
  }),
];
