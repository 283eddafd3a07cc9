import { withWorlds } from '../../../testing';

const seated = () => withWorlds(['atreides', 'emperor', 'guild']);

function battle(place = 'carthag', dial = 1, reserves = 6) {
  return seated()
    .forces(place, { atreides: 3, emperor: 1 })
    .population('caladan', reserves)
    .only('battle')
    .fights({ atreides: { leader: 'thufir-hawat', dial }, emperor: { leader: 'bashar' } });
}

describe('Caladan', () => {
  it('HOME-23 high: the victors gain a free force, which is no shipment and no entry', () => {
    const table = battle();
    table.seats.atreides.chooses('caladan.reinforce', 'add', { to: 'carthag:11' });

    expect([table.forcesIn('carthag'), table.forcesIn('caladan')]).toEqual([{ atreides: 3 }, { atreides: 5 }]);
    expect(table.logged('forces.relocated')).toEqual([]);
  });

  it('HOME-23 on another homeworld too', () => {
    const table = seated()
      .forces('kaitain', { atreides: 6 })
      .population('kaitain', 1)
      .only('battle')
      .fights({ atreides: { leader: 'thufir-hawat', dial: 3 }, emperor: { leader: 'bashar' } });
    table.seats.atreides.chooses('caladan.reinforce', 'add', { to: 'kaitain:0' });

    expect(table.forcesIn('kaitain')).toEqual({ atreides: 4 });
  });

  it('HOME-23 not when it is low, when no victor is left, or at home', () => {
    const atHome = seated()
      .forces('caladan', { emperor: 1 })
      .only('battle')
      .fights({ atreides: { leader: 'thufir-hawat' }, emperor: { leader: 'bashar' } });
    const tables = [battle('carthag', 1, 5), battle('carthag', 3), atHome];

    expect(tables.map((table) => table.public.lastBattle.outcome.winner)).toEqual(Array(3).fill('atreides'));
    expect(tables.map((table) => table.seats.atreides.asked)).toEqual([undefined, undefined, undefined]);
  });

  it.each([
    ['their ally', 'guild', 'staban-tuek'],
    ['they', 'atreides', 'thufir-hawat'],
  ])('HOME-23 HOME-12 not when %s won on a world that both have invaded', (_who, winner, leader) => {
    const table = withWorlds([winner, 'emperor', winner === 'guild' ? 'atreides' : 'guild'])
      .allies('atreides', 'guild')
      .forces('kaitain', { atreides: 2, guild: 2 })
      .population('kaitain', 1)
      .only('battle')
      .fights({ [winner]: { leader, dial: 1 }, emperor: { leader: 'bashar' } });

    expect([table.public.lastBattle.outcome.winner, table.seats.atreides.asked]).toEqual([winner, undefined]);
  });

  it('HOME-23 not when their ally won beside them, in a battle that they did not fight', () => {
    const table = withWorlds(['guild', 'emperor', 'atreides'])
      .allies('atreides', 'guild')
      .forces('red-chasm', { atreides: 2, guild: 2, emperor: 1 })
      .only('battle')
      .fights({ guild: { leader: 'staban-tuek' }, emperor: { leader: 'bashar' } });

    expect([table.public.lastBattle.outcome.winner, table.seats.atreides.asked]).toEqual(['guild', undefined]);
  });

  it('HOME-24 low: the Atreides do not see the next spice card', () => {
    const seen = (reserves) =>
      seated().population('caladan', reserves).spiceDeck('red-chasm').at('shipment').seats.atreides.private
        .nextSpiceCard;

    expect([seen(6), seen(5)]).toEqual(['red-chasm', undefined]);
  });

  it('HOME-24 HOME-6 occupied: the occupier, and not its ally, sees the card even when Karama blinds the Atreides', () => {
    const table = seated()
      .occupied('caladan', 'emperor')
      .allies('emperor', 'guild')
      .faction('guild', { hand: ['karama'] })
      .orders('guild', 'atreides.auctionSight', 'play')
      .treacheryDeck('lasgun', 'shield')
      .at('bidding');
    const seen = () => Object.values(table.game.private).map(({ auctionCard }) => auctionCard);

    expect(seen()).toEqual([undefined, 'lasgun', undefined]);
    table.playUntil('shipment');
    expect(seen()).toEqual([undefined, undefined, undefined]);
  });
});
