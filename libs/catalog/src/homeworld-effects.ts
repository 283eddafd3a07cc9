import type { HomeworldId } from '@sietch/contracts';

/** What a world does in each state. An occupied world is low as well, and pays its occupier its `income` besides. */
export type HomeworldEffects = Record<'high' | 'low' | 'occupied', string>;

/** HOME-4, HOME-5 */
const RELIEF = 'One more free revival, and 1 more spice with CHOAM Charity.';

export const HOMEWORLD_EFFECTS: Readonly<Record<HomeworldId, HomeworldEffects>> = {
  caladan: {
    high: 'After winning a battle elsewhere with a force left standing, the Atreides may add 1 force there from reserves, free.',
    low: `The Atreides do not see the next spice card. ${RELIEF}`,
    occupied: 'The occupier also sees each card up for auction, even if a Karama blinds the Atreides.',
  },
  'giedi-prime': {
    high: 'If the Harkonnen collect spice from the desert or a homeworld, they take 2 more, once in a Collection.',
    low: RELIEF,
    occupied: 'The bonus card for a Harkonnen purchase goes to the occupier or its ally, as the occupier picks.',
  },
  'southern-hemisphere': {
    high: 'A revived Fedaykin may go at once, free, to a territory where the Fremen have forces, out of the storm.',
    low: RELIEF,
    occupied: 'The Fremen give the occupier half of what they gain in Collection, rounded down.',
  },
  kaitain: {
    high: 'When Bidding ends, the Emperor may discard any of his cards, paying 2 spice for each.',
    low: `The Emperor keeps half of what he is paid for a card, rounded up, and the bank gets the rest. ${RELIEF}`,
    occupied: 'The occupier, not the bank, gets the rest of each payment for a card.',
  },
  'salusa-secundus': {
    high: 'Sardaukar fight at full strength without spice.',
    low: 'A Sardaukar cannot be a free revival, and must be paid for.',
    occupied: 'Sardaukar fight as ordinary forces.',
  },
  junction: {
    high: 'The Guild may offer any faction, at half or full price, a shipment from any territory or homeworld to another.',
    low: `The Guild keeps half of what it is paid for a shipment, rounded up, and the bank gets the rest. ${RELIEF}`,
    occupied: 'The occupier, not the bank, gets the rest of each payment for a shipment.',
  },
  'wallach-ix': {
    high: "The Bene Gesserit may send 2 free forces to the Polar Sink with another faction's shipment, not just 1.",
    low: `The Bene Gesserit send no free forces with others' shipments. ${RELIEF}`,
    occupied: 'The Voice cannot be used on the occupier or its ally.',
  },
  ix: {
    high: 'For each cyborg that the Ixians pay to revive, 2 suboids come back free, outside their limit.',
    low: `The Hidden Mobile Stronghold cannot be moved. ${RELIEF}`,
    occupied: 'The occupier, in place of the Ixians, sees the cards for auction and puts one back.',
  },
  tleilax: {
    high: 'The Tleilaxu may send their free revivals at once, free, to one territory or homeworld that they could ship to.',
    low: `If it is low when Revival begins, others' free revivals earn the Tleilaxu nothing. ${RELIEF}`,
    occupied: 'No Face Dancer can be revealed against the occupier or its ally.',
  },
  tupile: {
    high: 'CHOAM cannot discard worthless cards for spice, except by its special Karama.',
    low: `While it is unoccupied, CHOAM may question each faction once, if either has forces on the other's world: it learns its spice, and its number of weapons or of defenses. ${RELIEF}`,
    occupied: 'The occupier and its ally may each hold 1 more card.',
  },
  richese: {
    high: 'The Richese may ship forces together with a No-Field token, paying for each, and for the token as one more.',
    low: `A No-Field token cannot be moved, though it can be shipped and revealed. ${RELIEF}`,
    occupied:
      'The occupier sees the cache and picks the card to auction, and takes half of what the Richese are paid for a card, rounded down.',
  },
  ecaz: {
    high: 'Ecaz takes 3 spice from the bank whenever anyone discards a poison weapon. It also wins with its ally if they hold a stronghold together and occupy the homeworlds of two other factions.',
    low: `In a joint battle the opponent names the lead. ${RELIEF}`,
    occupied: 'Duke Vidal serves the occupier or its ally and stays after battles. Only the occupier can revive him.',
  },
  grumman: {
    high: "As Collection ends, Moritani may take back a placed Terror token for 4 spice. If it does not, this turn's new token may join another.",
    low: `Terror cannot be revealed unless at least 3 forces enter. ${RELIEF}`,
    occupied: 'Terror cannot be revealed against the occupier or its ally.',
  },
};
