import { TERROR_IDS, TERROR_SUPPLY, type TerrorId } from '@sietch/contracts';
import { announcedToken, owner, setTerror, stakedToken, terrorAt } from '../factions/moritani/terror/tokens';
import { behindShield, certain, type Game } from '../kernel/game';
import { boardOf } from '../table/board';
import type { Scramble } from './twin';
import { requireSame } from './violation';

/** TERROR-2: each token is hidden in one place or face up, and the table's counts are true. */
export function checkTerror(game: Game): void {
  const { terror } = game.public;
  if (!terror) return;
  const own = behindShield(game, owner);
  const told = Object.entries({ [TERROR_SUPPLY]: terror.supply, ...terror.placed });
  for (const [place, count] of told) {
    requireSame('Conserved', 'the table is wrong about Terror', place, count, terrorAt(own, place).length);
  }
  const inPlay = [TERROR_SUPPLY, ...boardOf(game.public).territories.map(({ id }) => id)];
  const found = told.flatMap(([place]) => (inPlay.includes(place) ? terrorAt(own, place) : []));
  const tokens = [...found, ...terror.revealed].sort();
  requireSame('Conserved', 'a Terror token is lost or doubled', 'tokens', tokens, [...TERROR_IDS].sort());
}

/** TERROR-2: the hidden tokens trade faces. */
export function scrambleTerror({ game, dice, others }: Scramble): void {
  const places = { ...others.find(({ faction }) => faction === owner)?.terror };
  const hidden = TERROR_IDS.filter((token) => token in places);
  const renamed = new Map(dice.shuffled(hidden).map((token, place) => [token, hidden[place]]));
  const rename = (token: TerrorId): TerrorId => certain(renamed.get(token), 'hidden token');
  for (const token of hidden) setTerror(game, rename(token), certain(places[token], 'place'));
  for (const choice of hidden.length > 0 ? [announcedToken, stakedToken] : []) {
    const chosen = choice.peek(game, owner);
    // One that was about to be moved may have been revealed since.
    if (chosen && renamed.has(chosen)) choice.seal(game, owner, rename(chosen));
  }
}
