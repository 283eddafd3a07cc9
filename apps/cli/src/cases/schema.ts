import { LAST_TURN, LOCATIONS, SECTOR_COUNT, TERRITORIES } from '@sietch/catalog';
import { Count, FactionId, MAX_SEATS, MIN_SEATS, Mode, Prediction } from '@sietch/contracts';
import { z } from 'zod';

const oneOf = (what: string, entries: readonly { id: string }[]): z.ZodString =>
  z.string().refine((id) => entries.some((entry) => entry.id === id), {
    error: ({ input }) => `There is no ${what} called ${JSON.stringify(input)}`,
  });

const setOf = <Id extends string>(id: z.ZodType<Id>): z.ZodType<Id[]> => z.array(id).transform((ids) => ids.toSorted());

const Location = oneOf('location', LOCATIONS);
const Sector = z.int().min(1).max(SECTOR_COUNT);
const Amounts = z.record(Location, Count);
const Alliances = z.array(z.tuple([FactionId, FactionId]));

/** Ordinary forces, then elite ones. */
const Stack = z.tuple([Count, Count]);
export type Stack = z.infer<typeof Stack>;

const Pieces = z.strictObject({ forces: z.partialRecord(FactionId, z.record(Location, Stack)), advisors: Amounts });
export type Pieces = z.infer<typeof Pieces>;

/** Cards are plain strings, so that one which the rules lack fails its case and not the whole file. */
const Side = z.strictObject({
  faction: FactionId,
  forces: Stack,
  leader: z.string().nullable(),
  kwisatzHaderach: z.boolean(),
  dial: z.number().min(0),
  spice: Count,
  weapon: z.string().nullable(),
  defense: z.string().nullable(),
  callsTraitor: z.boolean(),
  usesPoisonTooth: z.boolean().optional(),
});
export type Side = z.infer<typeof Side>;

const named = { id: z.string().min(1), mode: Mode };

export const Case = z.discriminatedUnion('kind', [
  z.object({
    ...named,
    kind: z.literal('reach'),
    given: Pieces.extend({ storm: Sector, mover: FactionId, from: Location, alliances: Alliances }),
    expect: z.strictObject({ destinations: setOf(Location) }),
  }),
  z.object({
    ...named,
    kind: z.literal('storm'),
    given: Pieces.extend({ from: Sector, distance: Count, shieldWallDestroyed: z.boolean(), spice: Amounts }),
    expect: Pieces.extend({ storm: Sector, spice: Amounts }),
  }),
  z.object({
    ...named,
    kind: z.enum(['battle', 'battle-ix']),
    given: z.strictObject({ territory: oneOf('territory', TERRITORIES), aggressor: Side, defender: Side }),
    expect: z.strictObject({
      winner: FactionId.nullable(),
      explosion: z.boolean(),
      leadersKilled: setOf(z.string()),
      kwisatzHaderachKilled: z.boolean(),
      leaderSpice: Count,
      spicePaid: z.partialRecord(FactionId, Count),
      losses: z.partialRecord(FactionId, Stack.nullable()),
    }),
  }),
  z.object({
    ...named,
    kind: z.literal('collection'),
    given: Pieces.extend({ storm: Sector, spice: Amounts }),
    expect: z.strictObject({ gains: z.partialRecord(FactionId, Count), spice: Amounts }),
  }),
  z.object({
    ...named,
    kind: z.literal('victory'),
    given: Pieces.extend({
      turn: z.int().min(1).max(LAST_TURN),
      storm: Sector,
      factions: z.array(FactionId).min(MIN_SEATS).max(MAX_SEATS),
      alliances: Alliances,
      prediction: Prediction.nullable(),
    }),
    expect: z.strictObject({ winners: setOf(FactionId) }),
  }),
]);
export type Case = z.infer<typeof Case>;

type WithKind<Each, Kind> = Each extends { kind: infer Kinds } ? (Kind extends Kinds ? Each : never) : never;
export type CaseOf<Kind extends Case['kind']> = WithKind<Case, Kind>;
export type Outcome<Kind extends Case['kind']> = CaseOf<Kind>['expect'];
