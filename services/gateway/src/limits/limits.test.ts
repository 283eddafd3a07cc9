import { Refusal } from '@sietch/contracts';
import { Limits, RATES, UNANSWERED_BYTES } from './limits';

it.each([
  ['is found', () => 'the room'],
  ['is full', () => Promise.reject(new Refusal('conflict', 'The room is full.'))],
])('hides that a room %s from one who sent too many guesses together', async (_what, answer) => {
  const limits = new Limits(true);
  const wrong = Array.from({ length: RATES.wrongCodes.points }, () =>
    limits.lookUp('guesser', false, () => Promise.reject(new Refusal('not-found', 'No such room.'))),
  );
  const right = limits.lookUp('guesser', false, () => Promise.allSettled(wrong).then(answer));

  await expect(right).rejects.toThrow('wrong room codes');
});

it('holds only so much that is unanswered for each address, and frees each share once', () => {
  const limits = new Limits(true);
  const half = UNANSWERED_BYTES.fromAnAddress / 2;
  const answered = limits.accept('one', half);
  limits.accept('one', half);

  expect(() => limits.accept('one', 0)).toThrow('waiting for an answer');
  expect(() => limits.accept('another', half)).not.toThrow();
  answered();
  answered();
  limits.accept('one', half);
  expect(() => limits.accept('one', 0)).toThrow('waiting for an answer');
});
