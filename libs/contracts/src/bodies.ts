import { z } from 'zod';
import { Reply } from './game/decision';
import { GameEvent } from './game/events';
import { Count, FactionId } from './game/ids';
import { OrderChanges } from './game/orders';
import { RulesInput } from './game/rules';
import { BotLevel, MAX_SEATS, SeatId } from './room';

export const MAX_BODY_BYTES = 64 * 1024;
export const MAX_NAME_LENGTH = 48;
export const DEFAULT_BOT_DELAY_MS = 700;
export const MAX_BOT_DELAY_MS = 60_000;
export const DEFAULT_REACT_MS = 6000;
export const MAX_REACT_MS = 600_000;
export const MIN_CLOCK_MS = 1000;
export const MAX_CLOCK_MS = 14 * 24 * 60 * 60 * 1000;

export const PlayerName = z
  .string()
  .trim()
  .min(1, 'A name needs at least one character')
  .max(MAX_NAME_LENGTH, `A name has at most ${MAX_NAME_LENGTH} characters`)
  .refine((name) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name), 'A name is one line of text, without control characters')
  .refine((name) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name), 'A name needs a character that can be seen');

/** Null, like no value, leaves the faction to be dealt at the start. */
const WantedFaction = FactionId.nullish();

export const EmptyBody = z.object({});
export type EmptyBody = z.infer<typeof EmptyBody>;

/** What is left out keeps its value. */
export const PaceBody = z.object({
  botDelayMs: Count.max(MAX_BOT_DELAY_MS).optional(),
  reactMs: Count.max(MAX_REACT_MS).optional(),
  clockMs: Count.max(MAX_CLOCK_MS)
    .refine((ms) => ms === 0 || ms >= MIN_CLOCK_MS, `A clock is 0 for none, or at least ${MIN_CLOCK_MS} ms`)
    .optional(),
});
export type PaceBody = z.infer<typeof PaceBody>;

/** What is left out keeps its value. `rules` is replaced whole, with defaults for its missing parts. */
export const SettingsBody = z.object({
  rules: RulesInput.optional(),
  /** Whether anyone can find the lobby in the list of open tables. */
  listed: z.boolean().optional(),
  ...PaceBody.shape,
});
export type SettingsBody = z.infer<typeof SettingsBody>;

export const JoinBody = z.object({ name: PlayerName, faction: WantedFaction });
export type JoinBody = z.infer<typeof JoinBody>;

export const FactionBody = z.object({ faction: FactionId.nullable() });
export type FactionBody = z.infer<typeof FactionBody>;

export const AddBotBody = z.object({ level: BotLevel, faction: WantedFaction });
export type AddBotBody = z.infer<typeof AddBotBody>;

export const CreateRoomBody = JoinBody.extend({
  ...SettingsBody.shape,
  withBots: z
    .array(AddBotBody)
    .max(MAX_SEATS - 1)
    .optional(),
});
export type CreateRoomBody = z.infer<typeof CreateRoomBody>;

/** What is left out keeps its value. */
export const ChangeBotBody = AddBotBody.partial();
export type ChangeBotBody = z.infer<typeof ChangeBotBody>;

export const ReadyBody = z.object({ ready: z.boolean() });
export type ReadyBody = z.infer<typeof ReadyBody>;

export const CommandId = z.string().min(1).max(64);

export const CommandBody = z.object({ id: CommandId, ...Reply.shape });
export type CommandBody = z.infer<typeof CommandBody>;

export const OrdersBody = z.object({ orders: OrderChanges });
export type OrdersBody = z.infer<typeof OrdersBody>;

/** A seat in a room, and the token that proves it. */
export const Admission = z.object({ code: z.string(), seat: SeatId, token: z.string() }).meta({ id: 'Admission' });
export type Admission = z.infer<typeof Admission>;

export const AddedSeat = z.object({ seat: SeatId });
export type AddedSeat = z.infer<typeof AddedSeat>;

/** The version of the caller's snapshot once the request had taken effect. */
export const Accepted = z.object({ version: Count }).meta({ id: 'Accepted' });
export type Accepted = z.infer<typeof Accepted>;

/** `next` is the `after` of the following page. */
export const EventPage = z.object({ events: z.array(GameEvent), next: Count }).meta({ id: 'EventPage' });
export type EventPage = z.infer<typeof EventPage>;
