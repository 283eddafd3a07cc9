import type { FactionId } from '@sietch/contracts';
import { triggersFor } from '../../play';
import { scenario, type Holdings } from '../../testing';

const SIGHT = 'atreides.auctionSight';

// Each row is played out, cancelled and not, in the tests beside its faction.
const TABLE: { rule: string; owner: FactionId; rows: string[] }[] = [
  { rule: 'KARAMA-11', owner: 'atreides', rows: ['auctionSight', 'spiceSight', 'prescience', 'kwisatzHaderach'] },
  { rule: 'KARAMA-12', owner: 'bene-gesserit', rows: ['freeForce', 'voice', 'charity', 'worthlessKarama', 'flip'] },
  { rule: 'KARAMA-13', owner: 'emperor', rows: ['income', 'gift', 'allyRevivals', 'sardaukar'] },
  {
    rule: 'KARAMA-14',
    owner: 'fremen',
    rows: [
      'range',
      'wormSafety',
      'spareAlly',
      'allyRevivals',
      'stormSight',
      'placeWorm',
      'halfLosses',
      'stormLanding',
      'fedaykin',
      'freeSupport',
    ],
  },
  { rule: 'KARAMA-15', owner: 'guild', rows: ['income', 'halfPrice', 'crossShipment', 'timing'] },
  { rule: 'KARAMA-16', owner: 'harkonnen', rows: ['bonusCard', 'allyTraitor', 'capture'] },
];

const watchingAtreides = (emperor: Holdings, guild: Holdings = {}) =>
  scenario()
    .faction('emperor', emperor)
    .faction('atreides', { hand: ['shield'] })
    .faction('guild', guild);

describe('Karama: cancelling', () => {
  it.each(TABLE)(
    '$rule KARAMA-9 KARAMA-5 all but $owner may cancel its rows of the table, and nothing else',
    ({ owner, rows }) => {
      const factions = TABLE.map((row) => row.owner);
      const { game } = scenario({ mode: 'advanced', factions }).at('bidding');

      for (const faction of factions) {
        const cancellable = triggersFor(game, faction).filter((trigger) => trigger.owner === owner);
        expect(cancellable.map(({ id }) => id).sort()).toEqual(
          faction === owner ? [] : rows.map((row) => `${owner}.${row}`).sort(),
        );
      }
    },
  );

  it("KARAMA-5 the owner's ally may cancel, and the owner is not asked", () => {
    const table = watchingAtreides({ hand: ['karama'] })
      .allies('emperor', 'atreides')
      .orders('emperor', SIGHT, 'ask')
      .at('bidding');
    const { emperor, atreides } = table.seats;

    expect(table.public.waitingFor).toEqual(['emperor']);
    emperor.reacts('karama');

    expect([atreides.private.auctionCard, emperor.hand, table.public.treachery.top]).toEqual([undefined, [], 'karama']);
  });

  it('KARAMA-5 ORDER-4 of two Karamas against one use, only the first in storm order is spent', () => {
    const { emperor, guild } = watchingAtreides({ hand: ['karama'] }, { hand: ['karama'] })
      .orders('emperor', SIGHT, 'ask')
      .orders('guild', SIGHT, 'ask')
      .at('bidding').seats;

    guild.reacts('karama');
    emperor.reacts('karama');

    expect([emperor.hand, guild.hand]).toEqual([[], ['karama']]);
  });

  it('KARAMA-5 SECRET-3 a window looks the same to others whether or not the seat that is asked holds a Karama', () => {
    const [holder, bluffer] = (['karama', 'hajr'] as const).map((card) =>
      watchingAtreides({ hand: [card] })
        .orders('emperor', SIGHT, 'ask')
        .at('bidding'),
    );

    expect(bluffer?.seats.emperor.options('window')).toEqual(['pass']);
    expect(holder?.seats.guild.sees).toEqual(bluffer?.seats.guild.sees);
  });

  it('KARAMA-8 every advantage marked "start of battle" is settled before the Voice', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('bene-gesserit', { hand: ['karama'] })
      .allies('bene-gesserit', 'atreides')
      .kwisatzHaderach()
      .forces('pasty-mesa', { atreides: 1, fremen: [1, 1] })
      .orders('bene-gesserit', 'atreides.kwisatzHaderach', 'ask')
      .orders('bene-gesserit', 'fremen.fedaykin', 'ask')
      .orders('bene-gesserit', 'fremen.freeSupport', 'ask')
      .at('battle');

    expect(table.seats.beneGesserit.reacts('pass').reacts('pass').reacts('pass').asked).toBe('bene-gesserit.voice');
  });

  it("KARAMA-9 a seat that would cancel anything cannot touch a free revival, the Fremen's arrival or a card", () => {
    const table = scenario()
      .faction('fremen', { tanks: 3, hand: ['hajr'] })
      .faction('guild', { hand: ['karama'] })
      .at('revival');
    const { fremen, guild } = table.seats;
    for (const { id } of triggersFor(table.game, 'guild')) guild.orders(id, 'play');

    fremen.revives(3).ships(5, 'sietch-tabr:14').chooses('move.group', 'hajr');

    expect([table.forcesIn('sietch-tabr'), guild.hand]).toEqual([{ fremen: 5 }, ['karama']]);
  });
});
