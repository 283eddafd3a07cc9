import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';

/** SHA-256, in characters that are safe in a key, a subject or a log. */
export function hashText(text: string): string {
  return hash('sha256', text, 'base64url');
}

/** 132 bits that identify JSON values, whatever the order of their keys. */
export function digest(...values: unknown[]): string {
  return hashText(stringify(values)).slice(0, 22);
}
