import type { FactionId } from '@sietch/contracts';
import { behindShield, type Game } from './game';
import { removeKey } from './lists';

export interface Declaration<Value> {
  seal: (game: Game, faction: FactionId, value: Value) => void;
  peek: (game: Game, faction: FactionId) => Value | undefined;
  /** Reads it and forgets it. */
  take: (game: Game, faction: FactionId) => Value | undefined;
}

/** Declares where a secret answer waits, behind its maker's shield, for the step that acts on it. */
export function declaration<Value>(name: string): Declaration<Value> {
  const peek = (game: Game, faction: FactionId): Value | undefined =>
    behindShield(game, faction).declared[name] as Value | undefined;
  return {
    peek,
    seal: (game, faction, value) => {
      behindShield(game, faction).declared[name] = value;
    },
    take: (game, faction) => {
      const value = peek(game, faction);
      if (value !== undefined) removeKey(behindShield(game, faction).declared, name);
      return value;
    },
  };
}
