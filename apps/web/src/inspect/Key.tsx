import type { ModuleId, View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { Glyph } from '../ui/glyphs';
import { Icon } from '../ui/Icon';
import { FanNotice } from '../ui/Page';
import { TOPICS } from './topics';

const SIGNS: [Glyph, string][] = [
  ['sietch', 'A stronghold, drawn in red. Arrakeen and Carthag also let your forces move three territories.'],
  [
    'spice',
    'Spice pays for cards, shipments and revivals. A bright mark is spice to collect; a faint one is where it can blow.',
  ],
  [
    'storm',
    'The storm turns counterclockwise and destroys forces and spice on open sand. Brown rock, strongholds and places with a dotted border are safe.',
  ],
  ['card', 'Treachery cards in the hand.'],
  ['reserves', 'Forces in reserve, ready to ship.'],
  ['tanks', 'Forces and leaders in the tanks, waiting to be revived.'],
];

const ADVANCED_SIGNS: [Glyph, string][] = [
  ['elite', 'Sardaukar or Fedaykin, counted apart from the ordinary forces beside them.'],
  ['eye', 'Bene Gesserit advisors, on a pale square token. They neither fight nor hold a place.'],
];

const MODULE_SIGNS: Partial<Record<ModuleId, [Glyph, string]>> = {
  'tech-tokens': ['heighliners', 'Tech Tokens held.'],
  'nexus-cards': ['nexus', 'A Nexus card held, face down.'],
};

export function Key({ game: { public: table } }: { game: View }): ReactNode {
  const { mode, modules } = table.rules;
  const signs = [
    ...SIGNS,
    ...(mode === 'advanced' ? ADVANCED_SIGNS : []),
    ...modules.map((id) => MODULE_SIGNS[id]).filter((sign) => sign !== undefined),
  ];
  return (
    <>
      <p>{TOPICS.victory.text} A game lasts at most ten turns.</p>
      <ul className="key">
        {signs.map(([glyph, text]) => (
          <li key={glyph}>
            <Icon name={glyph} />
            {text}
          </li>
        ))}
      </ul>
      <FanNotice />
    </>
  );
}
