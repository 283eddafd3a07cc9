import type { FieldOf, View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { answerOf, countsOf, totalOf } from '../forms/draft';
import { FaceField } from '../forms/FaceField';
import type { FieldProps } from '../forms/Fields';
import { priceOf } from '../forms/price';
import { freeSpiceOf, knownLeaders } from '../table/reading';
import { Icon } from '../ui/Icon';
import { pieceName, plural, stackText } from '../ui/words';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

const MOST_TILES = 5;

/** One tile for each number of forces, with its whole price. */
function ForceTiles({ field, draft, onChange }: FieldProps<FieldOf<'counts'>>): ReactNode {
  const chosen = totalOf(countsOf(field, draft));
  const counts = Array.from({ length: field.max - field.min + 1 }, (_, n) => field.min + n);
  return (
    <div className="tiles">
      {counts.map((count) => (
        <button
          key={count}
          type="button"
          aria-pressed={count === chosen}
          onClick={() => onChange({ ...draft, [field.name]: { [field.slots[0]?.id ?? '']: count } })}
        >
          <strong>{count}</strong> <small>{field.prices?.[count] ? `${field.prices[count]} spice` : 'free'}</small>
        </button>
      ))}
    </div>
  );
}

function revivalControl({ field, ...rest }: FieldProps): ReactNode {
  if (field.type === 'choice' && field.name === 'leader') return <FaceField field={field} {...rest} />;
  const fitsTiles = field.type === 'counts' && field.prices && field.slots.length === 1 && field.max <= MOST_TILES;
  return fitsTiles ? <ForceTiles field={field} {...rest} /> : null;
}

function Tanks({ game }: { game: View }): ReactNode {
  const { private: own } = game;
  const tanks = own && game.public.factions[own.faction]?.tanks;
  if (!own || !tanks) return null;
  const dead = Object.entries(knownLeaders(game)).filter(([, { alive, heldBy }]) => !alive && heldBy === own.faction);
  return (
    <div className="chips holdings">
      <span>
        <Icon name="spice" /> <strong>{freeSpiceOf(own)}</strong> to spend
      </span>
      <span>
        <Icon name="tanks" /> <strong>{stackText(own.faction, tanks)}</strong> in the tanks
      </span>
      {dead.length > 0 && (
        <span>
          <Icon name="leader" /> <strong>{plural(dead.length, 'leader')}</strong> dead
        </span>
      )}
    </div>
  );
}

/** Its button names who comes back and the whole price, so that nobody learns it only from the log. */
export function Revival({ game, ...question }: Question & { game: View }): ReactNode {
  const price = priceOf(question.form, question.draft);
  const { forces, leader } = answerOf(question.form, question.draft);
  const count = typeof forces === 'object' && !Array.isArray(forces) ? totalOf(forces) : 0;
  const who = leader ? `${pieceName(String(leader))} ` : count > 0 ? `${plural(count, 'force')} ` : '';
  return (
    <>
      <Tanks game={game} />
      {question.form.length === 0 && (
        <small>You can revive nothing more. You are asked anyway, so that nobody learns what you can afford.</small>
      )}
      <AnyForm
        {...question}
        control={revivalControl}
        verb={price === null ? undefined : `Revive ${who}for ${price === 0 ? 'free' : `${price} spice`}`}
      />
    </>
  );
}
