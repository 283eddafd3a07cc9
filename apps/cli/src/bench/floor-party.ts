import { CLASSIC_FACTIONS } from '@sietch/contracts';
import type { Party } from './load';
import { closeSocket, Latch, openSocket } from './sockets';

const COMMAND = JSON.stringify({ type: 'command', id: '1000', prompt: 'harkonnen-100', answer: { action: 'pass' } });

/** As many sockets as a game has, on one of the floor's rooms. */
export async function openFloorParty(url: string, room: number): Promise<Party> {
  const latch = new Latch();
  let heard = 0;
  const hear = (): void => {
    heard++;
    latch.stir();
  };
  const sockets = await Promise.all(CLASSIC_FACTIONS.map(() => openSocket(`${url}/${room}`, hear)));
  return {
    async play() {
      const start = performance.now();
      heard = 0;
      sockets[0]?.send(COMMAND);
      await latch.until(() => heard > sockets.length);
      return performance.now() - start;
    },
    close: () => sockets.forEach(closeSocket),
  };
}
