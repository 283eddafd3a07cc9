import { decisionFor } from '@sietch/rules';
import { scenario } from '@sietch/rules/testing';
import { LEVELS } from '../levels';
import { mindOf } from '../mind';
import { createRng } from '../rng';
import { paid, transferred, turnEnded, withHand } from './changes';
import { featuresOf } from './features';
import { shareIn, sharesIn } from './foresight';
import { Network } from './network';
import { openPosition, positionSeenBy } from './position';
import probes from './probes.json';
import weights from './weights.json';

const CLASSIC = ['atreides', 'harkonnen', 'emperor', 'fremen', 'guild', 'bene-gesserit'];

const open = ({ game }) => openPosition(game.public, game.private);
const mindAt = ({ game }, faction) => mindOf(decisionFor(game, faction), '', LEVELS.hard, createRng(''));
const total = (values) => values.reduce((all, value) => all + value, 0);

const midgame = () =>
  scenario({ mode: 'advanced', factions: CLASSIC, turn: 3 })
    .faction('atreides', { spice: 8, hand: ['baliset'] })
    .forces('arrakeen', { atreides: 8 })
    .forces('carthag', { harkonnen: 8 })
    .forces('tueks-sietch', { guild: 5 });

describe('The network', () => {
  it('agrees with the script that fitted it', () => {
    const network = new Network(weights);
    expect(probes.length).toBeGreaterThan(0);
    for (const { seats, fronts, now, later } of probes) {
      const near = (shares) => shares.map((share) => expect.closeTo(share, 3));
      expect(network.sharesOf({ seats, fronts })).toEqual({ now: near(now), later: near(later) });
    }
  });

  it('was fitted to as many features as a position has', () => {
    const widthsOf = ({ seats, fronts }) => [seats[0].values.length, fronts[0].values.length];
    expect(widthsOf(featuresOf(open(midgame().at('shipment'))))).toEqual(widthsOf(probes[0]));
  });
});

describe('The forecast', () => {
  it('shares out one win', () => {
    const { now, later } = sharesIn(open(midgame().at('shipment')));
    expect(total([...now, ...later])).toBeCloseTo(1);
  });

  it('sees the win of three strongholds that nobody can contest any more', () => {
    const table = midgame()
      .forces('habbanya-sietch', { atreides: 3 })
      .forces('sietch-tabr', { atreides: 3 })
      .at('shipment');
    const ended = CLASSIC.reduce(turnEnded, open(table));
    const place = table.public.order.indexOf('atreides');
    expect(sharesIn(ended).now[place]).toBeGreaterThan(0.9);
    expect(sharesIn(open(table)).now[place]).toBeLessThan(0.6);
  });

  it('prefers a weapon to a worthless card, and spice to none', () => {
    const mind = mindAt(midgame().at('bidding'), 'atreides');
    const position = positionSeenBy(mind);
    expect(shareIn(withHand(position, 'atreides', ['stunner']), mind)).toBeGreaterThan(shareIn(position, mind));
    expect(shareIn(paid(position, 'atreides', -8), mind)).toBeLessThan(shareIn(position, mind));
  });

  it('pictures a shipment and a move as the rules carry them out', () => {
    const table = scenario({ mode: 'advanced', factions: ['atreides', 'harkonnen', 'emperor'] })
      .faction('atreides', { spice: 8 })
      .forces('arrakeen', { atreides: 8 })
      .forces('carthag', { harkonnen: 4 })
      .at('shipment');
    table.playUntil(() => table.seats.atreides.asked === 'shipment.ship');
    const send = (position, from, to, count) =>
      transferred(position, 'atreides', { from, to, count, elitesFirst: true });
    const shipped = paid(send(open(table), 'reserves', 'sietch-tabr:14', 3), 'atreides', -3);
    const pictured = turnEnded(send(shipped, ['arrakeen:10'], 'carthag:11', 5), 'atreides');

    table.seats.atreides.ships(3, 'sietch-tabr:14');
    table.seats.atreides.moves({ 'arrakeen:10': 5 }, 'carthag:11');
    expect(featuresOf(pictured)).toEqual(featuresOf(open(table)));
  });
});
