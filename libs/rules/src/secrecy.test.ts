import type { CardId } from '@sietch/contracts';
import { decisionFor, viewOf } from './play';
import { scenario, type Holdings } from './testing';

describe('Secrecy', () => {
  /** A whole turn in which the Emperor's holdings never come into play, as another seat and a spectator see it. */
  function watched(emperor: Holdings, ...deck: CardId[]) {
    const table = scenario({ mode: 'advanced', people: true, factions: ['emperor', 'guild', 'fremen'] })
      .faction('emperor', { tanks: 3, ...emperor })
      .faction('guild', { spice: 2, hand: ['kulon'] })
      .forces('sietch-tabr', { emperor: 2, fremen: 1 })
      .treacheryDeck(...deck)
      .spiceDeck('shai-hulud', 'red-chasm', 'oh-gap')
      .at('storm');
    const views: unknown[] = [];
    table.playUntil(() => {
      views.push([table.seats.guild.sees, decisionFor(table.game, 'guild'), viewOf(table.game, null)]);
      return table.public.turn === 3;
    });
    return views;
  }

  it("SECRET-1 SECRET-3 nothing that others see, or are asked, depends on a faction's spice, cards or traitors", () => {
    const plain = watched({ spice: 2, hand: ['baliset', 'snooper', 'shield'], traitors: ['guild-rep'] });

    expect(watched({ spice: 30, hand: ['karama', 'weather-control', 'hajr'], traitors: ['stilgar'] })).toEqual(plain);
  });

  it('SECRET-1 nobody knows the order of the deck or the cards of the row', () => {
    expect(watched({}, 'lasgun', 'hajr', 'karama', 'stunner')).toEqual(watched({}, 'shield', 'baliset', 'chaumas'));
  });

  it('SECRET-1 SECRET-3 a shipment that can still be taken back discloses no card or price, not even to a bot', () => {
    const considering = (way: string, card?: CardId) => {
      const table = scenario({ factions: ['emperor', 'harkonnen', 'atreides'] })
        .allies('emperor', 'harkonnen')
        .faction('emperor', { spice: 5, hand: ['karama'] })
        .at('shipment');
      const rest = { to: 'carthag:11', forces: { 'reserves/normal': 2 }, ...(card && { card }) };
      table.seats.emperor.chooses('shipment.ship', `${way}/stronghold`, rest);
      return decisionFor(table.game, 'atreides');
    };

    expect(considering('reserves+karama', 'karama')).toEqual(considering('reserves'));
  });

  it('SECRET-2 hand sizes are public, each discard is shown, and of the pile only its size and top', () => {
    const table = scenario()
      .faction('emperor', { hand: ['stunner', 'snooper', 'lasgun'] })
      .forces('sietch-tabr', { emperor: 1, guild: 1 })
      .at('battle');
    const { emperor, guild } = table.seats;
    expect(emperor.standing.handSize).toBe(3);

    table.fights({
      emperor: { leader: 'caid', weapon: 'stunner', defense: 'snooper' },
      guild: { leader: 'guild-rep' },
    });
    emperor.keeps();

    expect(emperor.standing.handSize).toBe(1);
    expect(guild.log.map(({ text }) => text)).toContain('The Emperor discarded Stunner and Snooper.');
    expect(table.public.treachery).toEqual({ deck: 30, discards: 2, top: 'snooper', removed: [] });
  });

  it('SECRET-2 the spice discards stay open', () => {
    const table = scenario({ factions: ['emperor', 'guild'] })
      .lastBlows('oh-gap')
      .spiceDeck('shai-hulud', 'red-chasm')
      .at('spice-blow');

    expect(table.public.spiceDeck.piles[0]?.cards).toEqual(['oh-gap', 'shai-hulud', 'red-chasm']);
  });
});
