import { territory, TERROR_TOKENS } from '@sietch/catalog';
import { TERROR_IDS, TERROR_SUPPLY, type TerrorId, type View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { Facts } from '../ui/Facts';
import { Icon } from '../ui/Icon';
import { TERROR_GLYPHS } from '../ui/piece-glyphs';
import { pieceName, plural } from '../ui/words';
import { Inspect } from './subject';

function whereabouts(game: View, token: TerrorId): string {
  const place = game.private?.terror?.[token];
  if (place) return place === TERROR_SUPPLY ? 'in supply' : `in ${territory(place).name}`;
  const { revealed = [], extorting } = game.public.terror ?? {};
  if (!revealed.includes(token)) return 'hidden';
  return token === 'extortion' && extorting ? 'revealed this turn' : 'out of the game';
}

export function TerrorChip({ game, token }: { game: View; token: TerrorId }): ReactNode {
  const inspect = use(Inspect);
  return (
    <button type="button" className="chip" onClick={() => inspect({ kind: 'terror' })}>
      <Icon name={TERROR_GLYPHS[token]} />
      {TERROR_TOKENS[token].name}
      <small>{whereabouts(game, token)}</small>
    </button>
  );
}

export function TerrorText({ token, note }: { token: TerrorId; note?: string }): ReactNode {
  const { name, text } = TERROR_TOKENS[token];
  return (
    <li>
      <Icon name={TERROR_GLYPHS[token]} />
      <span>
        <strong>{name}</strong>
        {note && <small> ({note})</small>}: {text}
      </span>
    </li>
  );
}

export function TerrorSheet({ game }: { game: View }): ReactNode {
  const { terror, removedTraitors = [] } = game.public;
  if (!terror) return null;
  const places = Object.entries(terror.placed).map(
    ([id, count]) => `${territory(id).name}${count > 1 ? ` (${count})` : ''}`,
  );
  return (
    <>
      <p>
        Each Mentat Pause, Moritani may hide one token or move one. When anyone but its ally enters that territory,
        Moritani may reveal the token, leave it, or offer an alliance in its place.
      </p>
      <ul className="key">
        {TERROR_IDS.map((token) => (
          <TerrorText key={token} token={token} note={whereabouts(game, token)} />
        ))}
      </ul>
      <Facts
        facts={[
          ['Hidden in', places.join(', ')],
          ['In supply', plural(terror.supply, 'token')],
          ['Atomics Aftermath', terror.aftermath && territory(terror.aftermath).name],
          ['Traitor cards out of the game', removedTraitors.map(pieceName).join(', ')],
        ]}
      />
    </>
  );
}
