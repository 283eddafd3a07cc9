import type { DiscoveryId, DiscoveryType, LocationId, SpiceCardId, TerritoryId } from '@sietch/contracts';
import type { OpenPiece } from './module-pieces';

export interface Discovery extends OpenPiece {
  type: DiscoveryType;
  kind: 'location' | 'one-use' | 'carried';
}

export const DISCOVERIES: Record<DiscoveryId, Discovery> = {
  'jacurutu-sietch': {
    name: 'Jacurutu Sietch',
    type: 'hiereg',
    kind: 'location',
    rule: 'DISC-40',
    text: 'It counts as a stronghold. Whoever wins a battle in it gains 1 spice for each undialed opposing force that goes to the tanks.',
  },
  cistern: {
    name: 'Cistern',
    type: 'hiereg',
    kind: 'location',
    rule: 'DISC-35',
    text: 'A faction that is alone in it gains 2 spice in each Spice Collection.',
  },
  'ecological-testing-station': {
    name: 'Ecological Testing Station',
    type: 'hiereg',
    kind: 'location',
    rule: 'DISC-42',
    text: "A faction that is alone in it may make the storm's move 1 sector shorter or longer, unless Weather Control set it.",
  },
  shrine: {
    name: 'Shrine',
    type: 'hiereg',
    kind: 'location',
    rule: 'DISC-44',
    text: 'Any faction with fighters in it may play Truthtrance as Karama, and Karama as Truthtrance.',
  },
  'orgiz-processing-station': {
    name: 'Orgiz Processing Station',
    type: 'smuggler',
    kind: 'location',
    rule: 'DISC-36',
    text: 'A faction that is alone in it takes 1 spice from the collector of each pile that another faction collects from.',
  },
  'treachery-card-stash': {
    name: 'Treachery Card Stash',
    type: 'smuggler',
    kind: 'one-use',
    rule: 'DISC-19',
    text: 'Whoever reveals it draws a treachery card, and then discards one if over the hand limit.',
  },
  'spice-stash': {
    name: 'Spice Stash',
    type: 'smuggler',
    kind: 'one-use',
    rule: 'DISC-18',
    text: 'Whoever reveals it gains 7 spice.',
  },
  ornithopter: {
    name: 'Ornithopter token',
    type: 'smuggler',
    kind: 'carried',
    rule: 'DISC-21',
    text: 'Whoever reveals it keeps it, and may spend it on a later turn to move one group up to 3 territories.',
  },
};

const back = (name: string, seer: string): OpenPiece => ({
  name,
  rule: 'DISC-16',
  text: `Only ${seer} may look at it from afar. When Spice Collection ends, each faction with fighters in its territory sees its face, and may reveal it.`,
});

/** What a face-down token shows. */
export const DISCOVERY_BACKS: Record<DiscoveryType, OpenPiece> = {
  hiereg: back('Hiereg token', 'the Fremen'),
  smuggler: back('Smuggler token', 'the Guild'),
};

export interface DiscoveryCard {
  /** Where the blow falls. */
  territory: TerritoryId;
  type: DiscoveryType;
  /** Where the token goes. */
  site: LocationId;
}

/** DISC-3 */
export const DISCOVERY_BLOW = 6;

export const DISCOVERY_CARDS: Record<SpiceCardId, DiscoveryCard> = {
  'discovery-hagga-basin': { territory: 'hagga-basin', type: 'hiereg', site: 'gara-kulon:8' },
  'discovery-rock-outcroppings': { territory: 'rock-outcroppings', type: 'hiereg', site: 'meridian:1' },
  'discovery-sihaya-ridge': { territory: 'sihaya-ridge', type: 'hiereg', site: 'cielago-east:3' },
  'discovery-wind-pass-north': { territory: 'wind-pass-north', type: 'smuggler', site: 'plastic-basin:13' },
  'discovery-funeral-plain': { territory: 'funeral-plain', type: 'smuggler', site: 'pasty-mesa:7' },
  'discovery-oh-gap': { territory: 'oh-gap', type: 'smuggler', site: 'false-wall-west:17' },
};

/** The territory in which a spice card's blow falls. A creature's card gives its own id. */
export const blowTerritory = (card: SpiceCardId): TerritoryId => DISCOVERY_CARDS[card]?.territory ?? card;
