import { z } from 'zod';
import { Count } from './game/ids';
import { RoomCode } from './room-code';
import { SERVICE_NAMES, type ServiceName } from './subjects';

// All that operators may watch is under `trace.>`. None of it holds anything of a message's content.

/** Published after each request and each change. */
export const Trace = z.object({
  subject: z.string(),
  from: z.enum(SERVICE_NAMES),
  room: RoomCode.optional(),
  bytes: Count,
  /** The time until the reply. A change has none. */
  ms: z.number().optional(),
  /** `ok`, or a problem's code. */
  outcome: z.string(),
  traceId: z.string().optional(),
});
export type Trace = z.infer<typeof Trace>;

/** The changes of all rooms are traced as one subject. */
export const CHANGE_TRACE = 'room.change';

export const traceSubject = (subject: string): string => `trace.${subject}`;

/** A replica's sign of life. Memory and CPU are those of its whole process. */
export const Pulse = z.object({
  service: z.enum(SERVICE_NAMES),
  id: z.string(),
  host: z.string(),
  pid: Count,
  startedAt: Count,
  memoryBytes: Count,
  cpuSeconds: z.number(),
  /** `requests` being answered, `sockets` open and `bots` awaited. */
  inProgress: z.record(z.string(), Count),
});
export type Pulse = z.infer<typeof Pulse>;

export const PULSE_MS = 2000;

export const pulseSubject = (service: ServiceName | '*'): string => `trace.pulse.${service}`;
