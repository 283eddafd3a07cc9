import { once } from 'node:events';
import { WebSocket } from 'ws';

/** Opens a socket whose messages are JSON. A benchmark's figures mean nothing once one has dropped, so that throws. */
export async function openSocket<Message>(
  url: string,
  hear: (message: Message, bytes: number) => void,
): Promise<WebSocket> {
  const socket = new WebSocket(url.replace(/^http/, 'ws'), { perMessageDeflate: false });
  socket.on('message', (data: Buffer) => hear(JSON.parse(data.toString()), data.length));
  await once(socket, 'open');
  socket.once('close', (code) => {
    throw new Error(`The server closed a socket with code ${code}.`);
  });
  return socket;
}

export function closeSocket(socket: WebSocket): void {
  socket.removeAllListeners('close').terminate();
}

/** Lets one waiter sleep until what it waits for is true. */
export class Latch {
  private check: (() => void) | null = null;

  until(isMet: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.check = () => {
        if (!isMet()) return;
        this.check = null;
        resolve();
      };
      this.check();
    });
  }

  stir(): void {
    this.check?.();
  }
}
