import { type Field, findFrame, type View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { answerOf, totalOf } from '../forms/draft';
import { freeSpiceOf } from '../table/reading';
import { Button } from '../ui/Button';
import { AnyForm } from './AnyForm';
import type { Question } from './use-question';

/** Starts a shared bid at the least amount, from the bidder's own spice first. */
function withLeastShares(field: Field): Field {
  if (field.type === 'choice') {
    return { ...field, options: field.options.map((one) => ({ ...one, fields: one.fields?.map(withLeastShares) })) };
  }
  if (field.type !== 'counts') return field;
  const own = Math.min(field.min, field.slots.find(({ id }) => id === 'own')?.max ?? 0);
  return { ...field, default: { own, ally: field.min - own } };
}

/** The least raise and the pass each take one tap. */
export function Bid({ game, ...question }: Question & { game: View }): ReactNode {
  const form = question.form.map(withLeastShares);
  const { action, amount, shares } = answerOf(form, question.draft);
  const bid = typeof shares === 'object' && !Array.isArray(shares) ? totalOf(shares) : Number(amount);
  const verb = question.prompt.kind === 'bidding.silent' ? 'Seal a bid of' : 'Bid';
  const least = (findFrame(game.public, 'auction')?.high?.amount ?? 0) + 1;
  const purse = game.private ? freeSpiceOf(game.private, 'bid') : 0;
  const whyNot = purse < least ? `You have only ${purse} spice to bid` : 'A promise keeps you from bidding';
  const left = action === 'bid' && `leaves you ${purse - bid} if you win`;
  return (
    <AnyForm
      {...question}
      form={form}
      verb={action === 'bid' || action === 'bid-shared' ? `${verb} ${bid} spice` : undefined}
      hints={left ? { amount: left } : {}}
      beside={
        form.length === 0 && (
          <Button className="bold" whyNot={whyNot}>
            {verb} {least} spice
          </Button>
        )
      }
    >
      {form.length === 0 && <small>{whyNot}. You are asked anyway, so that nobody learns it.</small>}
    </AnyForm>
  );
}
