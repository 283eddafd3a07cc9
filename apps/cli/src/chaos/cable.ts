import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { LOOPBACK } from '../cluster/parts';

/** A link to one port on loopback. While it is cut, nothing passes and neither end is told, as when a cable is pulled. */
export class Cable {
  port = 0;
  private readonly sockets = new Set<Socket>();
  private isCut = false;

  static async to(port: number): Promise<Cable> {
    const cable = new Cable();
    const server = createServer({ noDelay: true }, (near) => {
      const far = connect({ port, host: LOOPBACK, noDelay: true });
      cable.carry(near, far);
      cable.carry(far, near);
    });
    await once(server.listen(0, LOOPBACK), 'listening');
    cable.port = (server.address() as AddressInfo).port;
    return cable;
  }

  cut(): void {
    this.isCut = true;
    for (const socket of this.sockets) socket.pause();
  }

  /** What was sent meanwhile arrives late, or else is lost with its connection. */
  mend(lose: boolean): void {
    this.isCut = false;
    for (const socket of this.sockets) socket[lose ? 'destroy' : 'resume']();
  }

  private carry(from: Socket, to: Socket): void {
    this.sockets.add(from);
    from.on('data', (data) => to.write(data));
    from.on('error', () => undefined);
    from.on('close', () => {
      this.sockets.delete(from);
      to.end();
    });
    if (this.isCut) from.pause();
  }
}
