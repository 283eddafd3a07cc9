import { LAST_TURN } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import type { Fact } from '../../cards/truthtrance/claims';
import { choice, number, prompt } from '../../kernel/forms';
import { behindShield, othersThan, type Table } from '../../kernel/game';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor } from '../../kernel/steps';
import { factionOption, the } from '../../table/words';
import { seated } from '../seated';

const owner = 'bene-gesserit';

/** BG-2 */
const predict = questionFor<{ faction: FactionId }>('bene-gesserit.prediction', (game) =>
  prompt(
    'Predict, in secret, who will win and on which turn. If you are right, you win instead',
    [
      choice('faction', 'Winner', othersThan(game.public, owner).map(factionOption)),
      number('turn', 'Turn', 1, LAST_TURN),
    ],
    ({ faction, turn }) => {
      behindShield(game, owner).prediction = { faction, turn };
      log(game, 'prediction.made', 'BG-2', 'The Bene Gesserit made their prediction.', { faction: owner });
      tell(game, [owner], 'prediction.own', 'BG-2', `You predicted a win by ${the(faction)} on turn ${turn}.`);
    },
  ),
);

function facts(table: Table): Fact[] {
  const count = { min: 1, max: LAST_TURN };
  return [
    {
      id: 'predicted-faction',
      label: 'Did you predict this faction?',
      what: { label: 'Faction', options: othersThan(table, owner).map(factionOption) },
      words: ({ what }) => `did you predict ${the(what as FactionId)}`,
      holds: (own, { what }) => own.prediction?.faction === what,
    },
    {
      id: 'predicted-turn',
      label: 'Did you predict this turn?',
      count,
      words: (terms) => `did you predict turn ${terms.count}`,
      holds: (own, terms) => own.prediction?.turn === terms.count,
    },
    {
      id: 'predicted-by',
      label: 'Did you predict this turn or an earlier one?',
      count,
      words: (terms) => `did you predict turn ${terms.count} or earlier`,
      holds: (own, terms) => (own.prediction?.turn ?? Infinity) <= terms.count,
    },
  ];
}

export const prediction: Plugin = {
  inPlay: seated(owner),
  triggers: [on('setup.start', 'bene-gesserit.prediction', () => [predict({ faction: owner })])],
  modifiers: {
    // BG-3, WIN-7
    victory: (victory, table, { secrets }) => {
      const foretold = secrets.find(({ faction }) => faction === owner)?.prediction;
      if (victory.by === 'special' || foretold?.turn !== table.turn || !victory.winners.includes(foretold.faction))
        return victory;
      const how = `by predicting that ${the(foretold.faction)} would win on turn ${foretold.turn}`;
      return { winners: [owner], by: 'prediction', rule: 'BG-3', how };
    },
    truthtranceFacts: (usual, table, { target }) => (target.faction === owner ? [...usual, ...facts(table)] : usual),
  },
};
