import type { ComponentType } from 'react';
import { Announcer } from '../access/Announcer';
import { RaceWarning } from '../inspect/Race';
import { Guide } from '../learn/Guide';
import { TurnAlerts } from '../pace/TurnAlerts';
import { SeatNotice } from '../seats/SeatNotice';
import { UndoVote } from '../undo/UndoVote';
import type { TableProps } from './parts';

/** Always mounted, above the question: a vote, a lesson, or a watcher that draws nothing. */
export const NOTICES: ComponentType<TableProps>[] = [Announcer, TurnAlerts, SeatNotice, UndoVote, RaceWarning, Guide];
