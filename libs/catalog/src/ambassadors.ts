import type { AmbassadorId } from '@sietch/contracts';
import { FACTIONS } from './factions';
import type { OpenPiece } from './module-pieces';

export interface Ambassador extends OpenPiece {
  /** What its beneficiary does, in a few words. */
  gist: string;
}

function ambassador(id: AmbassadorId, rule: string, gist: string, text: string): Ambassador {
  return { name: `${FACTIONS[id].name} Ambassador`, rule, gist, text };
}

export const AMBASSADORS: Record<AmbassadorId, Ambassador> = {
  atreides: ambassador(
    'atreides',
    'AMB-10',
    "see the entrant's hand",
    "The beneficiary sees the entrant's treachery cards.",
  ),
  'bene-gesserit': ambassador(
    'bene-gesserit',
    'AMB-11',
    'copy a token in the pool',
    'Ecaz picks a token in its pool, and that effect is carried out. This one then leaves the game.',
  ),
  choam: ambassador(
    'choam',
    'AMB-12',
    'sell cards for 3 spice each',
    'The beneficiary discards any of its treachery cards, and takes 3 spice from the bank for each.',
  ),
  ecaz: ambassador(
    'ecaz',
    'AMB-13',
    'take Duke Vidal, or offer an alliance',
    'The beneficiary takes Duke Vidal or, if neither has an ally, Ecaz offers the entrant an alliance. This one then returns to the supply.',
  ),
  emperor: ambassador('emperor', 'AMB-14', 'take 5 spice', 'The beneficiary takes 5 spice from the bank.'),
  fremen: ambassador(
    'fremen',
    'AMBFRE-1',
    'relocate a group to anywhere',
    "The beneficiary must take some of its forces from one territory straight to any sector that has room for them, at any distance. None may leave or enter the storm. It is free, and is nobody's move.",
  ),
  guild: ambassador(
    'guild',
    'AMB-15',
    'ship up to 4 forces for free',
    'The beneficiary ships 1 to 4 forces from its reserves for free, and keeps its own shipment.',
  ),
  harkonnen: ambassador(
    'harkonnen',
    'AMB-17',
    "see one of the entrant's traitors",
    "The beneficiary sees one of the entrant's traitor cards, drawn at random. The entrant learns which.",
  ),
  ixians: ambassador(
    'ixians',
    'AMB-18',
    'exchange a card',
    'The beneficiary discards a treachery card of its choice, and draws another.',
  ),
  richese: ambassador(
    'richese',
    'AMB-19',
    'buy a card for 3 spice',
    'The beneficiary pays the bank 3 spice and draws a treachery card, if it has the spice and room in its hand.',
  ),
  tleilaxu: ambassador(
    'tleilaxu',
    'AMB-20',
    'revive a leader or up to 4 forces',
    'The beneficiary revives one of its leaders or up to 4 forces, for free and outside the usual limits.',
  ),
};
