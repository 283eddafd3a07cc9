import { sectorAfter } from '@sietch/catalog';
import type { FactionId } from '@sietch/contracts';
import { menu, plainOffer, type Offer, type Question } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import type { Game } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { question } from '../../kernel/steps';
import { counted, The } from '../../table/words';
import { switchedOn } from '../switched-on';
import { soleOccupant } from './tokens';

function courses(game: Game, faction: FactionId): Question {
  const frame = frameOf(game.public, 'storm');
  const line = (id: string, label: string, did: string, distance: number): Offer => {
    const course = `${counted(distance, 'sector')}, to sector ${sectorAfter(game.public.storm, distance)}`;
    return plainOffer(id, `${label}: ${course}`, () => {
      frame.distance = distance;
      const text = `${The(faction)}, at the Ecological Testing Station, ${did} the storm's move: ${course}.`;
      log(game, 'discovery.stormSteered', 'DISC-42', text, { faction, data: { distance } });
    });
  };
  return menu('Ecological Testing Station: how far does the storm move?', [
    line('shorten', 'Shorten', 'shortened', frame.distance - 1),
    line('stay', 'Keep', 'kept', frame.distance),
    line('lengthen', 'Lengthen', 'lengthened', frame.distance + 1),
  ]);
}

const steer = question('discovery.testingStation', {
  who: (table) => {
    const faction = soleOccupant(table, 'ecological-testing-station');
    return faction && !frameOf(table, 'storm').controlled ? [faction] : [];
  },
  ask: (game, _args, faction) => courses(game, faction),
});

/** DISC-42, DISC-43 */
export const testingStation: Plugin = {
  inPlay: switchedOn('discovery'),
  triggers: [on('storm.measured', 'discovery.testingStation', () => [steer()])],
};
