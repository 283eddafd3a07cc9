import { scenario } from '../../testing';

const RETURN = 'nexus-card.returnTraitors';
const position = () => scenario({ modules: ['nexus-cards'] });

describe('Harkonnen Nexus card', () => {
  it.each(['harkonnen', 'guild'])(
    'NXCARD-32 undoes a call for %s, and the card is replaced in the Mentat Pause',
    (side) => {
      const table = position()
        .faction('harkonnen', { traitors: ['caid'] })
        .faction('emperor', { nexusCard: 'harkonnen' })
        .allies('harkonnen', 'guild')
        .forces('carthag', { [side]: 1, emperor: 9 })
        .edit((game) => (game.private.emperor.orders['nexus-card.harkonnen.traitor'] = { do: 'play' }))
        .at('battle');
      const { harkonnen } = table.seats;
      const leader = side === 'guild' ? 'guild-rep' : 'umman-kudu';
      table.fights({ [side]: { leader }, emperor: { leader: 'caid', dial: 2 } }, 'harkonnen');

      expect(table.logged('traitor.undone')).toHaveLength(1);
      expect(table.forcesIn('carthag')).toEqual({ emperor: 7 });
      expect(table.tanks('emperor').leaders).toEqual([]);
      expect(table.logged('traitor.drawn')).toMatchObject([{ phase: 'mentat', audience: ['harkonnen'] }]);
      expect(harkonnen.private.traitors).toHaveLength(1);
      expect(harkonnen.standing.shownTraitors).toEqual([]);
    },
  );

  it('NXCARD-33 draws one traitor card at any time, and then gives up any one, in private', () => {
    const exchange = (kept) => {
      const table = position()
        .faction('harkonnen', { traitors: ['caid', 'burseg'], nexusCard: 'harkonnen' })
        .faction('emperor')
        .at('shipment');
      const [drawn] = table.game.sealed.traitorDeck;
      const { harkonnen } = table.seats;
      harkonnen.chooses('nexus-card.harkonnen.cunning', 'play');
      expect(harkonnen.options(RETURN, 'leaders')).toEqual(['caid', 'burseg', drawn]);
      harkonnen.answers(RETURN, { leaders: [kept ? 'caid' : drawn] });
      expect(harkonnen.private.traitors).toEqual(kept ? ['burseg', drawn] : ['caid', 'burseg']);
      expect(harkonnen.asked).toBe('shipment.ship');
      return table.seats.emperor.sees;
    };

    expect(exchange(true)).toEqual(exchange(false));
  });

  const inMentatPause = (holder, traitors, shown) =>
    position()
      .faction(holder, { traitors, nexusCard: 'harkonnen' })
      .faction('emperor')
      .edit((game) => (game.public.factions[holder].shownTraitors = shown))
      .orders(holder, 'nexus-card.harkonnen.mentat', 'play')
      .only('mentat').seats[holder];

  it('NXCARD-34 draws two in the Mentat Pause and gives up two, and the table sees a called one go', () => {
    const guild = inMentatPause('guild', ['caid'], ['caid']);
    const [, first, second] = guild.private.traitors;
    expect(guild.bounds(RETURN, 'leaders')).toEqual([2, 2]);
    guild.answers(RETURN, { leaders: ['caid', first] });

    expect(guild.private.traitors).toEqual([second]);
    expect(guild.standing.shownTraitors).toEqual([]);
    expect(guild.table.game.sealed.traitorDeck).toEqual(expect.arrayContaining(['caid', first]));
    expect(guild.table.logged('traitors.shownReturned')[0].data).toEqual({ leaders: ['caid'] });
  });

  it('NXCARD-34 does not let the Tleilaxu return a revealed Face Dancer', () => {
    const tleilaxu = inMentatPause('tleilaxu', ['caid', 'burseg', 'bashar'], ['caid']);

    expect(tleilaxu.options(RETURN, 'leaders')).toEqual(tleilaxu.private.traitors.slice(1));
    expect(tleilaxu.private.traitors).toHaveLength(5);
  });
});
