import type { FactionId, Step } from '@sietch/contracts';
import { lifetime, type Until } from './effects';
import { frameOf, leaveFrame, within } from './frames';
import type { Table } from './game';
import { modify, moment } from './plugins';
import { listed, step, type Steps } from './steps';
import { openWindow, type Announcement, type WindowKind } from './windows';

const CANCELLED = 'cancelled';

/** A faction's power that can be cancelled. Its id is also that of its window's trigger. */
export interface Advantage {
  window: WindowKind & { owner: FactionId };
  /** How long a cancellation holds, or null when it stops just the one use (KARAMA-6). */
  lasts: Until | null;
}

interface AdvantageDeclaration extends Omit<WindowKind, 'default'>, Pick<Advantage, 'lasts'> {
  owner: FactionId;
}

/** A seat that an advantage is aimed at would hate to miss the moment, so by default it is asked briefly. */
export function advantage({ lasts, ...window }: AdvantageDeclaration): Advantage {
  return { window: { ...window, default: window.aimed ? 'aimed' : 'pass' }, lasts };
}

export interface Use extends Announcement {
  /** Narrows a lasting cancellation, to one shipper for instance. */
  scope?: string;
}

function subjectOf({ window }: Advantage, scope?: string): string {
  return scope ? `${window.id}:${scope}` : window.id;
}

function hasLapsed(table: Table, subject: string): boolean {
  return table.effects.some(
    (entry) => entry.id === CANCELLED && (entry.subject === subject || subject.startsWith(`${entry.subject}:`)),
  );
}

export function isCancelled(table: Table, power: Advantage, scope?: string): boolean {
  return hasLapsed(table, subjectOf(power, scope));
}

const lapse = step<{ subject: string; until: Until }>('attempt.lapse', ({ public: table }, { subject, until }) => {
  table.effects.push({ id: CANCELLED, subject, ...lifetime(table, until) });
});

/** Cancels every use of an advantage for a time, whatever its scope. */
export const suspend = (power: Advantage, until: Until): Step => lapse({ subject: subjectOf(power), until });

/** For a reaction to call: the use that is being attempted will not happen. */
export const cancelAttempt = step('attempt.cancel', ({ public: table }) => {
  frameOf(table, 'attempt').cancelled = true;
});

interface Branches {
  subject: string;
  lasts: Until | null;
  then: Step[];
  otherwise: Step[];
}

const settle = step<Branches>('attempt.settle', ({ public: table }, { subject, lasts, then, otherwise }) => {
  const { cancelled } = frameOf(table, 'attempt');
  if (cancelled && lasts) table.effects.push({ id: CANCELLED, subject, ...lifetime(table, lasts) });
  return [leaveFrame('attempt', [moment('attempt.settled'), ...(cancelled ? otherwise : then)])];
});

const hearObjections = step<Announcement>('attempt.objections', ({ public: table }, announcement) => {
  const { advantage: id, cancelled } = frameOf(table, 'attempt');
  return cancelled ? [] : modify(table, 'objections', [], { advantage: id, announcement });
});

const announce = step<Branches & { id: string; text: string; window: Step; objections: Step }>(
  'attempt',
  (game, { id, text, window, objections, ...branches }) =>
    hasLapsed(game.public, branches.subject)
      ? branches.otherwise
      : [within({ kind: 'attempt', advantage: id, text, cancelled: false }, [window, objections, settle(branches)])],
);

/** Announces one use of an advantage, lets the table react, and runs one branch. */
export function attempt(
  power: Advantage,
  { scope, ...announcement }: Use,
  then: Steps = [],
  otherwise: Steps = [],
): Step {
  return announce({
    id: power.window.id,
    text: announcement.text,
    window: openWindow(power.window, announcement),
    objections: hearObjections(announcement),
    subject: subjectOf(power, scope),
    lasts: power.lasts,
    then: listed(then),
    otherwise: listed(otherwise),
  });
}
