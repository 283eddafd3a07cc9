import { z } from 'zod';
import { Count, Phase } from './game/ids';

/** How often one seat may ask in one game, as each undo replays the game so far. */
export const MAX_UNDO_REQUESTS = 100;

/** `answer` is just before the asker's own last answer, whatever others have done since. */
export const UndoTarget = z.enum(['answer', 'phase']);
export type UndoTarget = z.infer<typeof UndoTarget>;

/** A moment that the game can go back to. */
export const UndoPoint = z
  .object({
    to: UndoTarget,
    turn: Count,
    phase: Phase,
    /** How many lines the public log had. Those that follow are taken back. */
    after: Count,
    /** Whether anyone has since seen something that was hidden then. */
    secretsSeen: z.boolean(),
  })
  .meta({ id: 'UndoPoint' });
export type UndoPoint = z.infer<typeof UndoPoint>;

export const UndoPoints = z.object({ points: z.array(UndoPoint) });
export type UndoPoints = z.infer<typeof UndoPoints>;

/** A request to go back, which awaits the other people. `by` and `agreed` are seats. */
export const UndoOffer = UndoPoint.extend({ id: Count, by: z.string(), agreed: z.array(z.string()) }).meta({
  id: 'UndoOffer',
});
export type UndoOffer = z.infer<typeof UndoOffer>;

/** With `after` or `secretsSeen`, the request is refused unless the point is still as the asker saw it. */
export const AskUndoBody = UndoPoint.pick({ after: true, secretsSeen: true }).partial().extend({ to: UndoTarget });
export type AskUndoBody = z.infer<typeof AskUndoBody>;

export const VoteUndoBody = z.object({ offer: Count, agree: z.boolean() });
export type VoteUndoBody = z.infer<typeof VoteUndoBody>;
