import { completeRules } from '@sietch/contracts';
import { newGame, triggersFor } from '@sietch/rules';
import { playOrders } from './play';
import { giveOrdersBack, setOrdersAside } from './stand-ins';

it("gives a person back their orders in place of the bot's, once, but for those that they have just changed", () => {
  const { game } = newGame({ seed: '0'.repeat(64), rules: completeRules(), factions: ['atreides', 'guild'], bots: [] });
  const match = { game, factions: { s1: 'atreides' } };
  const seat = { id: 's1', tokenHash: 'hash', bot: 'easy' };
  const [kept, added, changed] = triggersFor(game, 'atreides').map(({ id }) => id);
  const [ask, pass, brief] = [{ do: 'ask' }, { do: 'pass' }, { do: 'brief' }];
  playOrders(match, 'atreides', { [kept]: ask, [changed]: ask });
  for (const trigger of [kept, added]) {
    setOrdersAside(match, seat);
    playOrders(match, 'atreides', { [trigger]: pass });
  }
  expect(giveOrdersBack(match, { seats: [seat] }, [])).toEqual([]);

  const table = { seats: [{ ...seat, bot: null }] };
  giveOrdersBack(match, table, [playOrders(match, 'atreides', { [changed]: brief })]);
  expect(game.private.atreides.orders).toEqual({ [kept]: ask, [changed]: brief });
  expect(giveOrdersBack(match, table, [])).toEqual([]);
});
