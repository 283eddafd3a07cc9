import type { DiscoveryId, TechTokenId, TerrorId } from '@sietch/contracts';
import type { Glyph } from './glyphs';

const DISCOVERY_GLYPHS: Record<DiscoveryId, Glyph> = {
  'jacurutu-sietch': 'sietch',
  'ecological-testing-station': 'storm',
  'treachery-card-stash': 'card',
  'spice-stash': 'spice',
  'orgiz-processing-station': 'works',
  cistern: 'cistern',
  shrine: 'shrine',
  ornithopter: 'wings',
};

export const discoveryGlyph = (face: DiscoveryId): Glyph => DISCOVERY_GLYPHS[face];

export const techGlyph = (id: TechTokenId): Glyph => (id === 'spice-production' ? 'spice' : id);

export const TERROR_GLYPHS: Record<TerrorId, Glyph> = {
  assassination: 'tanks',
  atomics: 'atomics',
  extortion: 'spice',
  robbery: 'mask',
  sabotage: 'card',
  'sneak-attack': 'reserves',
};
