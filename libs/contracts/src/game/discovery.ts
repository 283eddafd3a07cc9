import { z } from 'zod';
import { FactionId, LocationId } from './ids';

export const DISCOVERY_IDS = [
  'jacurutu-sietch',
  'cistern',
  'ecological-testing-station',
  'shrine',
  'orgiz-processing-station',
  'treachery-card-stash',
  'spice-stash',
  'ornithopter',
] as const;
/** The face of a Discovery token. That of a location is also the id of its territory. */
export const DiscoveryId = z.enum(DISCOVERY_IDS).meta({ id: 'DiscoveryId' });
export type DiscoveryId = z.infer<typeof DiscoveryId>;

export const DISCOVERY_TYPES = ['hiereg', 'smuggler'] as const;
export type DiscoveryType = (typeof DISCOVERY_TYPES)[number];

/** A Discovery token that has left its supply. */
export const DiscoveryToken = z
  .object({
    /** Its type and its place in the shuffled supply, such as `hiereg-1`. */
    id: z.string(),
    type: z.enum(DISCOVERY_TYPES),
    /** Where it was placed. Once it is revealed, only a location stays there. */
    at: LocationId,
    /** Null while it lies face down. */
    face: DiscoveryId.nullable(),
    /** Who carries it. */
    holder: FactionId.optional(),
  })
  .meta({ id: 'DiscoveryToken' });
export type DiscoveryToken = z.infer<typeof DiscoveryToken>;
