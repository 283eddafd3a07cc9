import { EventEmitter } from 'node:events';
import type { Listener } from './link';

export type Responder = (request: string, respond: (reply: string) => void) => void;

/** Every pattern that matches a subject: each token may be `*`, and any tail `>`. */
function patternsOf([token, ...rest]: string[]): string[] {
  const heads = [String(token), '*'];
  if (rest.length === 0) return [...heads, '>'];
  return [...patternsOf(rest).flatMap((tail) => heads.map((head) => `${head}.${tail}`)), '>'];
}

/** The part of NATS that the services use, inside one process. Like a network, it carries only text, and later. */
export class Broker {
  private readonly subscriptions = new EventEmitter().setMaxListeners(0);
  private readonly groups = new Map<string, Responder[]>();

  publish(subject: string, text: string): void {
    for (const pattern of patternsOf(subject.split('.'))) {
      if (this.subscriptions.listenerCount(pattern) === 0) continue;
      setImmediate(() => this.subscriptions.emit(pattern, text, subject));
    }
  }

  subscribe(pattern: string, listener: Listener): () => void {
    this.subscriptions.on(pattern, listener);
    return () => this.subscriptions.off(pattern, listener);
  }

  /** Joins the queue group of a subject. Returns the way to leave. */
  answer(subject: string, responder: Responder): () => void {
    const group = this.groups.get(subject) ?? [];
    this.groups.set(subject, group);
    group.push(responder);
    return () => void group.splice(group.indexOf(responder), 1);
  }

  /** Gives the request to the group's members in turn. False if there is none. */
  request(subject: string, text: string, onReply: (reply: string) => void): boolean {
    const group = this.groups.get(subject) ?? [];
    const responder = group.shift();
    if (!responder) return false;
    group.push(responder);
    setImmediate(responder, text, (reply) => setImmediate(onReply, reply));
    return true;
  }
}
