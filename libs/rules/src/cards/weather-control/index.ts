import { sectorAfter } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { number, preselect, prompt } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { log } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { questionFor } from '../../kernel/steps';
import { forcesInStormPath, stormWindow } from '../../phases/storm';
import { playCard } from '../../table/cards';
import { countOf } from '../../table/stacks';
import { The } from '../../table/words';

const chooseDistance = questionFor<{ faction: FactionId }>('weather-control.distance', (game, { faction }) => {
  const { storm } = game.public;
  const frame = frameOf(game.public, 'storm');
  const field = preselect(number('distance', 'Sectors', 0, 10), frame.distance);
  return prompt(`How far does the storm move from sector ${storm}?`, [field], ({ distance }) => {
    Object.assign(frame, { distance, controlled: true });
    const text = `${The(faction)} set the storm's distance to ${distance}, which ends in sector ${sectorAfter(storm, distance)}.`;
    log(game, 'storm.controlled', 'CARD-13', text, { faction, data: { distance } });
  });
});

/** CARD-13 */
export const weatherControl: Plugin = {
  inPlay: () => true,
  reactions: [
    {
      id: 'weather-control',
      label: "choose the storm's distance",
      fits: (kind) => kind === stormWindow,
      cards: () => ['weather-control'],
      stake: {
        label: "of your forces in the storm's path",
        of: (table, faction) => countOf(forcesInStormPath(table, faction)),
      },
      play: (game, faction) => {
        playCard(game, faction, 'weather-control', 'CARD-13', 'to steer the storm');
        return [chooseDistance({ faction })];
      },
    },
  ],
};
