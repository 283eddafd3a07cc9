import { createHmac, randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type Keyed, ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH, type RoomCode } from '@sietch/contracts';
import { RoomStore } from '@sietch/platform';

export const CONFIGURED_SECRET = Symbol('ConfiguredSecret');

/** Derives codes and tokens from a request's key, so that a resent request gets the same ones and none is stored. */
@Injectable()
export class Credentials {
  constructor(
    @Inject(RoomStore) private readonly store: RoomStore,
    @Inject(CONFIGURED_SECRET) private readonly configured: string | null,
  ) {}

  /** A later `attempt` gives another code, for when the first is taken. */
  async roomCode(key: string, attempt: number): Promise<RoomCode> {
    const bytes = (await this.derive('code', key, attempt)).subarray(0, ROOM_CODE_LENGTH);
    return Array.from(bytes, (byte) => ROOM_CODE_ALPHABET[byte % ROOM_CODE_ALPHABET.length]).join('');
  }

  async token(code: RoomCode, key: string): Promise<string> {
    return (await this.derive('token', code, key)).toString('base64url');
  }

  /** 128 bits, which keeps its QR code small. */
  async pass({ code, tokenHash, key }: Keyed): Promise<string> {
    return (await this.derive('pass', code, tokenHash ?? '', key)).subarray(0, 16).toString('base64url');
  }

  private async derive(...parts: (string | number)[]): Promise<Buffer> {
    const secret = this.configured ?? (await this.store.secret(randomBytes(32).toString('hex')));
    return createHmac('sha256', secret).update(JSON.stringify(parts)).digest();
  }
}
