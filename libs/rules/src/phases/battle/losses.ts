import { territory } from '@sietch/catalog';
import { FORCE_KINDS, type FactionId, type Stack } from '@sietch/contracts';
import { choice, prompt } from '../../kernel/forms';
import type { Table } from '../../kernel/game';
import { modify, moment } from '../../kernel/plugins';
import { questionFor, step, type Steps } from '../../kernel/steps';
import { kill, killAll, lose, type Cause } from '../../table/forces';
import { destroySpice } from '../../table/spice';
import { ofKind } from '../../table/stacks';
import { forcesInWords } from '../../table/words';
import { outcomeOf } from './outcome';
import { battleOf, dialedMember, fightersOf, forcesInBattle, membersOf, sidesOf } from './sides';
import { possibleDials } from './undialed';

const IN_BATTLE: Cause = { words: 'in battle', rule: 'BATTLE-21', inBattle: true };
const EXPLOSION: Cause = { words: 'in the explosion', rule: 'BATTLE-17', inBattle: true };
const DEFEATS = { totals: 'BATTLE-21', traitor: 'BATTLE-14', traitors: 'BATTLE-15' };

/** BATTLE-21: the winner chooses which locations each kind comes from. */
function loseStack(table: Table, faction: FactionId, stack: Stack | undefined): Steps {
  return FORCE_KINDS.map((kind) => {
    const among = ofKind(forcesInBattle(table, faction), kind);
    return lose({ faction, among, count: stack?.[kind] ?? 0, cause: IN_BATTLE });
  });
}

const chooseAllocation = questionFor<{ faction: FactionId }>('battle.losses', ({ public: table }, { faction }) => {
  const dialed = dialedMember(battleOf(table), faction);
  const stacks = possibleDials(table, dialed);
  const options = [...stacks].map(([id, stack]) => ({ id, label: forcesInWords(dialed, stack) }));
  return prompt('You won. Which forces made up your dial?', [choice('losses', 'Lose', options)], ({ losses }) =>
    loseStack(table, dialed, stacks.get(losses)),
  );
});

export const takeLosses = step('battle.takeLosses', (game) => {
  const table = game.public;
  const battle = battleOf(table);
  const { by, winner } = outcomeOf(battle);
  if (by === 'explosion') {
    const { locations } = territory(battle.territory);
    const limited = table.order.flatMap((faction) => {
      const toll = modify(table, 'explosionToll', null, { faction });
      return toll
        ? [
            {
              faction,
              among: forcesInBattle(table, faction),
              count: toll.count,
              cause: { ...EXPLOSION, rule: toll.rule },
            },
          ]
        : [];
    });
    killAll(
      game,
      locations,
      EXPLOSION,
      limited.map(({ faction }) => faction),
    );
    destroySpice(game, locations, EXPLOSION);
    return [...limited.map((loss) => lose(loss)), moment('exploded', { territory: battle.territory })];
  }
  const defeat = { ...IN_BATTLE, rule: DEFEATS[by] };
  const beaten = sidesOf(battle).flatMap((side) => (side === winner ? [] : membersOf(battle, side)));
  for (const faction of beaten) kill(game, faction, forcesInBattle(table, faction), defeat);
  if (!winner || by === 'traitor') return [];
  return fightersOf(battle, winner).flatMap((member) => {
    const [only, another] = possibleDials(table, member).values();
    return another ? [chooseAllocation({ faction: winner })] : loseStack(table, member, only);
  });
});
