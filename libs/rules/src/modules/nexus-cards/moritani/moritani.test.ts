import { scenario } from '../../../testing';

const DEFUSE = 'nexus-card.moritani.defuse';

const holding = (holder, holdings) =>
  scenario({ modules: ['nexus-cards'] }).faction(holder, { nexusCard: 'moritani', ...holdings });

describe('The Moritani Nexus card', () => {
  it('NXCARD-39 Betrayal returns one token there, unseen', () => {
    const table = holding('guild').terror('carthag', 'atomics', 'robbery').at('shipment');
    table.seats.guild.answers(DEFUSE, { territory: 'carthag' });

    expect(table.public.terror).toMatchObject({ supply: 5, placed: { carthag: 1 }, revealed: [] });
    expect(JSON.stringify(table.seats.guild.log)).not.toMatch(/atomics|robbery/i);
  });

  it('NXCARD-39 it comes before Moritani may reveal', () => {
    const table = holding('guild', { spice: 2 })
      .terror('carthag', 'atomics')
      .orders('guild', `${DEFUSE}Now`, 'play')
      .at('shipment');
    table.seats.guild.ships(2, 'carthag:11');

    expect([table.seats.moritani.asked, table.public.terror.supply]).toEqual([undefined, 6]);
  });

  it("NXCARD-40 Cunning hides a token in the desert, as the turn's one placement, and it triggers there", () => {
    const table = holding('moritani').faction('guild', { spice: 9 }).at('mentat');
    const { moritani, guild } = table.seats;
    moritani.chooses('terror.place', 'nexus-place', { token: 'atomics', to: 'arsunt' });

    expect(moritani.asked).not.toBe('terror.place');
    table.playUntil(() => guild.asked === 'shipment.ship');
    guild.ships(1, 'arsunt:11');
    expect(moritani.asked).toBe('terror.entry');
  });

  it('NXCARD-40 beside other Terror too, but never in the Hidden Mobile Stronghold', () => {
    const { moritani } = holding('moritani').faction('ixians').terror('carthag', 'robbery').at('mentat').seats;
    const sites = moritani.options('terror.place', 'to', 'nexus-place');

    expect(sites).toEqual(expect.arrayContaining(['carthag', 'polar-sink']));
    expect(sites).not.toContain('hidden-mobile-stronghold');
  });

  const defeat = (plan) => {
    const table = holding('guild', { hand: ['stunner', 'shield', 'cheap-hero'] })
      .forces('carthag', { guild: 1, emperor: 9 })
      .orders('guild', 'nexus-card.moritani.keep', 'play')
      .at('battle');
    return table.fights({ guild: { leader: 'cheap-hero', ...plan }, emperor: { leader: 'caid', dial: 5 } }).seats.guild;
  };

  it('NXCARD-41 a Secret Ally that loses keeps one card that a winner could', () => {
    const guild = defeat({ weapon: 'stunner', defense: 'shield' });

    expect(guild.options('nexus-card.moritani.which', 'card')).toEqual(['stunner', 'shield']);
    expect(guild.answers('nexus-card.moritani.which', { card: 'shield' }).hand).toEqual(['shield']);
  });

  it('NXCARD-41 with no such card it is not spent', () => {
    expect(defeat({}).private).toMatchObject({ hand: ['stunner', 'shield'], nexusCard: 'moritani' });
  });
});
