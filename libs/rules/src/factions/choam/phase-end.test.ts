import type { CardId } from '@sietch/contracts';
import { scenario } from '../../testing';

const holding = (hand: CardId[], other: CardId[] = []) =>
  scenario({ people: true }).faction('choam', { hand }).faction('guild', { hand: other });
const finish = (table: ReturnType<ReturnType<typeof scenario>['at']>) => {
  table.seats.choam.endsTurn();
  table.seats.guild.endsTurn();
};

describe('CHOAM: discards for spice', () => {
  it('CHOAM-6 CHOAM-7 marked cards go when the phase ends: 2 for a worthless one, 3 for each spare copy', () => {
    const table = holding(['kulon', 'baliset', 'shield', 'shield', 'shield']).only('shipment');
    const { choam } = table.seats;
    expect(() => choam.answers('choam.sale', { cards: { shield: 3 } })).toThrow();

    choam.answers('choam.sale', { cards: { kulon: 1, shield: 2 } });
    expect(choam.spice).toBe(0);
    finish(table);

    expect([choam.spice, choam.hand]).toEqual([2 + 3 + 3, ['baliset', 'shield']]);
  });

  it('CHOAM-7 cards that only share a kind do not match', () => {
    expect(holding(['crysknife', 'stunner']).only('shipment').seats.choam.can('choam.sale')).toBe(false);
  });

  it('SECRET-3 no phase waits for a person playing CHOAM, and a mark shows nothing', () => {
    const [marked, plain] = [holding(['kulon']).only('shipment'), holding(['lasgun']).only('shipment')];
    marked.seats.choam.answers('choam.sale', { cards: { kulon: 1 } });

    expect(marked.seats.guild.sees).toEqual(plain.seats.guild.sees);
    expect(holding(['kulon']).only('collection').public.waitingFor).toEqual([]);
  });

  it('CHOAM-6 CHOAM-29 by order it is asked as the phase ends; a cancelled card stays, and the others still go', () => {
    const { choam } = holding(['kulon', 'baliset'], ['karama'])
      .orders('choam', 'choam.phaseEnd', 'play')
      .orders('guild', 'choam.sale', 'play')
      .only('collection').seats;

    choam.chooses('choam.trade', 'sell', { cards: { kulon: 1, baliset: 1 } });

    expect([choam.spice, choam.hand]).toEqual([2, ['kulon']]);
    expect(choam.options('choam.trade')).toEqual(['done']);
  });

  it('CHOAM-27 the special Karama discards any other cards for 3 each, once a game', () => {
    const { choam } = scenario({ mode: 'advanced', factions: ['choam', 'guild'] })
      .faction('choam', { hand: ['karama', 'karama', 'lasgun', 'kulon', 'shield'] })
      .only('shipment').seats;
    expect(() => choam.answers('choam.special', { card: 'karama', cards: { karama: 2 } })).toThrow();

    choam.answers('choam.special', { card: 'karama', cards: { lasgun: 1, kulon: 1 } });

    expect([choam.spice, choam.hand]).toEqual([6, ['karama', 'shield']]);
    expect(choam.can('choam.special')).toBe(false);
  });
});

describe('CHOAM: the swap', () => {
  const allied = () =>
    holding(['lasgun'], ['kulon', 'shield', 'snooper', 'stunner'])
      .faction('emperor', { hand: ['karama'] })
      .allies('choam', 'guild')
      .orders('choam', 'choam.phaseEnd', 'play');

  it('CHOAM-19 each picks its own card in secret, full hand or not, once a turn', () => {
    const table = allied().at('battle');
    const { choam, guild, emperor } = table.seats;

    choam.chooses('choam.trade', 'swap', { card: 'lasgun' });
    guild.chooses('choam.swapAnswer', 'accept', { card: 'shield' });

    expect([choam.hand, guild.hand]).toEqual([['shield'], ['kulon', 'snooper', 'stunner', 'lasgun']]);
    expect(emperor.log.map(({ kind }) => kind)).toContain('swap.made');
    expect(JSON.stringify(emperor.log)).not.toMatch(/lasgun|shield/i);
    expect(choam.chooses('choam.trade', 'done').options('choam.trade')).toEqual(['done']);
  });

  it('CHOAM-19 a refused swap may be proposed again only in a later phase, where a marked card proposes it', () => {
    const table = allied().at('battle');
    const { choam, guild } = table.seats;

    choam.chooses('choam.trade', 'swap', { card: 'lasgun' });
    guild.chooses('choam.swapAnswer', 'skip');
    expect(choam.options('choam.trade')).toEqual(['done']);

    choam.chooses('choam.trade', 'done').answers('choam.swap', { card: 'lasgun' }).chooses('choam.trade', 'done');
    expect([table.public.phase, guild.asked]).toEqual(['collection', 'choam.swapAnswer']);
  });

  it('CHOAM-32 under Karama there is no swap this turn', () => {
    const { choam, guild } = allied().orders('emperor', 'choam.swap', 'play').at('battle').seats;

    choam.chooses('choam.trade', 'swap', { card: 'lasgun' });
    guild.chooses('choam.swapAnswer', 'accept', { card: 'shield' });

    expect(choam.hand).toEqual(['lasgun']);
    expect(choam.chooses('choam.trade', 'done').options('choam.trade')).toEqual(['done']);
  });
});
