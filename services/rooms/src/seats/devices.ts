import { type Caller, type DeviceList, MAX_DEVICES, Refusal, type RevokeBody } from '@sietch/contracts';
import { devicesOf, type TableSeat, type Ticket } from '@sietch/platform';
import { countRequest } from './news';

export function isLive(ticket: Ticket | undefined, now: number): ticket is Ticket {
  return ticket !== undefined && ticket.expiresAt > now;
}

export function listDevices(seat: TableSeat, caller: Caller, now: number): DeviceList {
  return {
    devices: devicesOf(seat).map(({ tokenHash, ...device }) => ({
      ...device,
      current: tokenHash === caller.tokenHash,
    })),
    passExpiresAt: isLive(seat.pass, now) ? new Date(seat.pass.expiresAt).toISOString() : null,
  };
}

/** A seat has one pass at a time, so a new one revokes the last. */
export function issuePass(seat: TableSeat, ticket: Ticket): void {
  if (devicesOf(seat).length >= MAX_DEVICES) {
    throw new Refusal('conflict', `Your seat is on ${MAX_DEVICES} devices. Sign one out first.`);
  }
  countRequest(seat);
  seat.pass = ticket;
}

export function addDevice(seat: TableSeat, tokenHash: string, name: string | undefined, now: number): void {
  // Each pass is a request, so no id returns.
  const id = (seat.requests ?? 0) + 1;
  seat.devices = [
    ...devicesOf(seat),
    { id, name: name ?? 'Another device', since: new Date(now).toISOString(), tokenHash },
  ];
  delete seat.pass;
}

/** The pass goes too, as the device that is being signed out may have made it. */
export function revoke(seat: TableSeat, { device }: RevokeBody): void {
  delete seat.pass;
  if (device === undefined) return;
  const devices = devicesOf(seat);
  if (!devices.some(({ id }) => id === device))
    throw new Refusal('conflict', 'That device is signed out already.', 'device');
  if (devices.length === 1) throw new Refusal('conflict', "Your seat's only device cannot be signed out.", 'device');
  seat.devices = devices.filter(({ id }) => id !== device);
  delete seat.offer;
}
