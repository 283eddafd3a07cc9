import type { DiscoveryId, FactionId } from '@sietch/contracts';
import { scenario, type Scenario, type TestTable } from '@sietch/rules/testing';
import type { Positions } from '../positions';

const game = (turn = 10, factions: FactionId[] = ['fremen', 'guild', 'emperor']): Scenario =>
  scenario({ mode: 'advanced', turn, modules: ['discovery'], factions });

const holding = (face: DiscoveryId): Scenario => game().discovered(face).forces(face, { emperor: 2 });

const greatMaker = (): TestTable =>
  game()
    .lastBlows('oh-gap')
    .forces('oh-gap:10', { guild: 2 })
    .spiceDeck('great-maker', 'discovery-hagga-basin', 'red-chasm')
    .at('spice-blow');

const cardStash = (): TestTable =>
  game()
    .faction('emperor', { hand: ['shield', 'snooper', 'stunner', 'baliset'] })
    .token('treachery-card-stash', 'pasty-mesa:7')
    .forces('pasty-mesa:7', { emperor: 2 })
    .treacheryDeck('lasgun')
    .at('collection');

export const positions: Positions = {
  'a Great Maker vote': greatMaker,
  'a ride on the Great Maker': () => greatMaker().playUntil('discovery.ride'),
  'a Card Stash found with a full hand': cardStash,
  'the forced discard of a Card Stash': () => cardStash().seats.emperor.chooses('discovery.inspect', 'reveal').table,
  'free entry to a location': () =>
    game(9)
      .token('jacurutu-sietch')
      .token('cistern', 'meridian:1')
      .forces('gara-kulon', { guild: 3, emperor: [2, 1] })
      .at('collection')
      .seats.guild.chooses('discovery.inspect', 'reveal').table,
  'a storm for the Testing Station': () => holding('ecological-testing-station').at('storm'),
  'income from the Cistern': () => holding('cistern').at('collection'),
  'a pile for Orgiz': () =>
    holding('orgiz-processing-station').spice('oh-gap:10', 6).forces('oh-gap:10', { guild: 1 }).at('collection'),
  'Karama and Truthtrance at the Shrine': () =>
    holding('shrine')
      .faction('emperor', { hand: ['karama', 'truthtrance'], tanks: 4 })
      .at('bidding'),
  'a win in Jacurutu Sietch': () =>
    holding('jacurutu-sietch')
      .forces('jacurutu-sietch', { guild: 1 })
      .at('battle')
      .fights({ emperor: { leader: 'bashar' }, guild: { leader: 'staban-tuek' } }),
  'a flight with the Ornithopter token': () =>
    game(10, ['emperor', 'fremen'])
      .discovered('ornithopter', { holder: 'emperor' })
      .forces('tueks-sietch', { emperor: 2 })
      .at('shipment')
      .seats.emperor.skipsShipment()
      .chooses('move.group', 'token-fly')
      .moves({ 'tueks-sietch:5': 1 }, 'imperial-basin:9').table,
};
