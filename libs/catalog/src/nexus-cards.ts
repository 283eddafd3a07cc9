import type { FactionId } from '@sietch/contracts';

export const NEXUS_ROLES = { betrayal: 'Betrayal', cunning: 'Cunning', 'secret-ally': 'Secret Ally' } as const;
export type NexusRole = keyof typeof NEXUS_ROLES;

/** NXCARD-7: what a faction's card is in a holder's hand. */
export function nexusRole(card: FactionId, holder: FactionId, seated: readonly FactionId[]): NexusRole {
  if (card === holder) return 'cunning';
  return seated.includes(card) ? 'betrayal' : 'secret-ally';
}

/** When each role applies. */
export const NEXUS_ROLE_TERMS: Record<NexusRole, string> = {
  betrayal: 'if another player has this faction',
  cunning: 'if it is your own faction',
  'secret-ally': 'if this faction is not in the game',
};

export const NEXUS_CARDS: Record<FactionId, Record<NexusRole, string>> = {
  atreides: {
    betrayal: 'When the Atreides name a part of a plan for Prescience, they see nothing in that battle.',
    cunning: 'After your Prescience is answered in your own battle, ask for a second part of the plan.',
    'secret-ally': "In your battle, see your opponent's leader, weapon, defense or dial before you plan.",
  },
  'bene-gesserit': {
    betrayal: 'When the Voice is used, it binds nobody, and there is no other in that battle.',
    cunning: 'Advanced: on your turn to ship and move, turn your advisors into fighters in any territories.',
    'secret-ally': 'In your battle, use the Voice on your opponent.',
  },
  choam: {
    betrayal: 'At any time, CHOAM discards a random treachery card, and gets no spice for it.',
    cunning: 'Discard any treachery card for the power of any worthless one, when that power could be used.',
    'secret-ally':
      'In Collection, discard a worthless card for 2 spice. Or, after you win a battle, see a random card that your opponent did not play.',
  },
  ecaz: {
    betrayal:
      "Before Shipment and Movement, name a territory that Ecaz shares with its ally. The ally's forces there go to reserves.",
    cunning: 'At any time, take Duke Vidal for this turn, even from the tanks or a captor.',
    'secret-ally': 'At any time, learn whether one faction holds a traitor card of any of your leaders.',
  },
  emperor: {
    betrayal:
      "When the Emperor's ally wins a card, the Emperor pays for it. Or, in Advanced, Sardaukar fight one battle as ordinary forces.",
    cunning: 'Advanced: in a battle where you have no Sardaukar, five of your forces fight as if they were.',
    'secret-ally':
      'Pay nothing for a card that you win and could afford. Or, in Revival, revive 3 more forces for free.',
  },
  fremen: {
    betrayal:
      'When the Fremen are about to ride, they ride no worm this turn. Or, when they move two territories, they lose that range for the phase.',
    cunning:
      'When a worm appears where nobody has forces, ride it after the Nexus with your forces from any one sand territory.',
    'secret-ally':
      'When a worm appears where you have forces, they survive it. Or, in Revival, have 3 free revivals in all.',
  },
  guild: {
    betrayal: 'When any shipment is paid for, your own too, you receive the whole price.',
    cunning: 'After your move, make a second shipment at your usual price.',
    'secret-ally': 'Make your shipment at half price: from reserves, across the planet or back to reserves.',
  },
  harkonnen: {
    betrayal:
      'When the Harkonnen call a traitor, the call fails and they lose that card. They draw another in the Mentat Pause.',
    cunning: 'At any time, draw a traitor card, and then give up any one of yours.',
    'secret-ally': 'In the Mentat Pause, draw two traitor cards, and then give up any two of yours.',
  },
  ixians: {
    betrayal: "The Ixians do not see this turn's cards for auction. Or, in Advanced, their Technology swap fails.",
    cunning: 'Before you seal a battle plan: for the rest of the turn, each suboid counts 1 and needs no spice.',
    'secret-ally': 'When you have seen a card that you won at auction, discard it and draw another.',
  },
  moritani: {
    betrayal: 'At any time, even just before it could strike, send one Terror token back to the supply, unseen.',
    cunning: 'Place a Terror token from your supply in any territory, even one that has Terror already.',
    'secret-ally': 'When you lose a battle, keep one card that you could have kept by winning.',
  },
  richese: {
    betrayal:
      'When the Richese win a card from their own cache, it is discarded. Or, when they sell a card, the price goes to the bank.',
    cunning: 'When you ship a No-Field token, ship a second one for free, and reveal one of the two.',
    'secret-ally': 'As your shipment, send up to 5 forces from reserves for the price of one.',
  },
  tleilaxu: {
    betrayal: 'When a Face Dancer is revealed, it has no effect, and stays revealed.',
    cunning: 'At any time, replace your revealed Face Dancers with new ones.',
    'secret-ally':
      'In Revival, besides your usual revival, revive a leader for free and up to 5 forces at 1 spice each.',
  },
};
