import { idleAnswer, scenario } from '../../testing';

const FACTIONS = ['emperor', 'guild', 'fremen', 'bene-gesserit', 'tleilaxu'];
const game = (factions = FACTIONS, setting = {}) => scenario({ modules: ['tech-tokens'], factions, ...setting });
const finish = (table) => table.playUntil(() => table.game.agenda.length === 0);
const incomes = (table) => table.logged('tech.income').map(({ faction, data }) => [faction, data.token, data.amount]);

describe('Tech Tokens: the deal', () => {
  it('TECH-1 tokens start with their own factions', () => {
    expect(game(['ixians', 'tleilaxu', 'fremen', 'guild']).at('setup').public.techTokens).toEqual({
      'spice-production': 'fremen',
      'axlotl-tanks': 'tleilaxu',
      heighliners: 'ixians',
    });
  });

  it('TECH-1 with two factions no token is in the game', () => {
    expect(game(['fremen', 'guild']).at('setup').playUntil('bidding').public.techTokens).toBeUndefined();
  });

  it('TECH-2 after the first storm the others go at random, in storm order, to factions that have none', () => {
    const firsts = [1, 2, 3, 4, 5, 6].map((seed) => {
      const table = game(['fremen', 'guild', 'emperor', 'atreides'], { seed }).at('setup').playUntil('storm.dial');
      expect(Object.values(table.public.techTokens)).toEqual(['fremen']);
      const dealt = table.playUntil('bidding').logged('tech.dealt');
      expect(dealt.map(({ faction }) => faction)).toEqual(
        table.public.order.filter((id) => id !== 'fremen').slice(0, 2),
      );
      return dealt[0].data.token;
    });
    expect(new Set(firsts)).toEqual(new Set(['axlotl-tanks', 'heighliners']));
  });
});

describe('Tech Tokens: income', () => {
  /** The Emperor holds two tokens, and only the factions named are poor. */
  function held(...poor) {
    const position = game().techTokens('emperor', 'emperor', 'guild');
    for (const faction of FACTIONS) position.faction(faction, { spice: poor.includes(faction) ? 0 : 10, tanks: 3 });
    return position;
  }

  it('TECH-3 TECH-4 charity pays Spice Production once, 1 for each token held, whoever claims', () => {
    const table = held('emperor', 'guild').only('charity');
    expect([incomes(table), table.seats.emperor.spice]).toEqual([[['emperor', 'spice-production', 2]], 4]);
  });

  it("TECH-4 the Bene Gesserit's charity does not", () => {
    const table = held('bene-gesserit').only('charity');
    expect([table.seats.beneGesserit.spice, incomes(table)]).toEqual([2, []]);
  });

  const withChoam = () =>
    game(['choam', 'emperor', 'guild'])
      .faction('choam', { spice: 5, tanks: 2 })
      .faction('emperor', { spice: 5 })
      .faction('guild', { spice: 5 })
      .techTokens('emperor', 'emperor', 'guild');

  it("TECH-4 nor does CHOAM's opening income", () => {
    const table = finish(withChoam().only('charity'));
    expect([table.seats.choam.spice, incomes(table)]).toEqual([11, []]);
  });

  it('TECH-5 a paid revival does not trigger Axlotl Tanks', () => {
    const table = withChoam().only('revival').seats.choam.revives(2).table;
    expect([finish(table).tanks('choam').forces, incomes(table)]).toEqual([0, []]);
  });

  it('TECH-3 TECH-5 a free revival pays Axlotl Tanks, at the end of the phase', () => {
    const table = held().only('revival').playUntil('revival.revive');
    table.seats.guild.revives(1);
    expect(table.seats.emperor.spice).toBe(10);
    expect(finish(table).seats.emperor.spice).toBe(12);
  });

  it("TECH-5 the Tleilaxu's does not", () => {
    const table = held().only('revival').playUntil('revival.revive');
    table.seats.tleilaxu.revives(2);
    expect(incomes(finish(table))).toEqual([]);
  });

  it.each([
    ['emperor', 'carthag:11', [['guild', 'heighliners', 1]]],
    ['guild', 'carthag:11', []],
    ['fremen', 'sietch-tabr:14', []],
  ])('TECH-6 Heighliners and a shipment of %s', (faction, to, paid) => {
    const table = held().only('shipment');
    table.playUntil(() => table.seats[faction].asked === 'shipment.ship').seats[faction].ships(1, to);
    expect(incomes(finish(table))).toEqual(paid);
  });

  it('TECH-6 a No-Field token does', () => {
    const table = game(['richese', 'emperor', 'atreides'])
      .faction('richese', { spice: 1 })
      .techTokens('atreides', 'atreides', 'emperor')
      .only('shipment');
    const { richese } = table.playUntil('shipment.ship').seats;
    const way = richese.field('shipment.ship', 'action').options.find(({ label }) => label.includes('No-Field'));
    richese.chooses('shipment.ship', way.id, idleAnswer(way.fields));
    expect(incomes(finish(table))).toEqual([['emperor', 'heighliners', 1]]);
    expect(richese.standing.reserves.normal).toBe(20);
  });

  it('TECH-6 a free Bene Gesserit force does not count', () => {
    const table = held().only('shipment');
    table.playUntil(() => table.seats.guild.asked === 'shipment.ship').seats.guild.ships(1, 'carthag:11');
    const { beneGesserit } = table.seats;
    const [send] = beneGesserit.options(beneGesserit.asked).filter((id) => id !== 'skip');
    beneGesserit.chooses(beneGesserit.asked, send);
    expect([table.forcesIn('polar-sink'), incomes(finish(table))]).toEqual([{ 'bene-gesserit': 1 }, []]);
  });
});

describe('Tech Tokens: battles and victory', () => {
  const three = (...holders) => game(['emperor', 'guild', 'fremen']).techTokens(...holders);
  const PLANS = { emperor: { leader: 'hasimir-fenring' }, guild: { leader: 'guild-rep' } };
  const battle = (position) => position.forces('arsunt', { emperor: 2, guild: 2 }).only('battle');
  const holders = (table) => Object.values(table.public.techTokens);

  it("TECH-7 the winner takes the loser's one token, by traitor too", () => {
    const table = battle(three('emperor', 'fremen', 'guild').faction('guild', { traitors: ['hasimir-fenring'] }));
    expect(holders(table.fights(PLANS, 'guild'))).toEqual(['guild', 'fremen', 'guild']);
  });

  it('TECH-7 it chooses one among several, after the cards', () => {
    const table = battle(three('guild', 'fremen', 'guild').faction('emperor', { hand: ['shield'] }));
    const { emperor } = table.fights({ ...PLANS, emperor: { ...PLANS.emperor, defense: 'shield' } }).seats;
    expect(emperor.keeps('shield').options('tech-tokens.take', 'token')).toEqual(['spice-production', 'heighliners']);
    emperor.answers('tech-tokens.take', { token: 'heighliners' });
    expect(holders(table)).toEqual(['guild', 'fremen', 'emperor']);
  });

  it('TECH-7 with no winner nothing changes hands', () => {
    const table = battle(three('guild', 'fremen', 'emperor').faction('emperor', { hand: ['lasgun', 'shield'] }));
    table.fights({ ...PLANS, emperor: { ...PLANS.emperor, weapon: 'lasgun', defense: 'shield' } });
    expect(holders(table)).toEqual(['guild', 'fremen', 'emperor']);
  });

  const twoCities = (position) => position.forces('arrakeen', { emperor: 1 }).forces('carthag', { emperor: 1 });
  const allied = (position) => twoCities(position).allies('emperor', 'guild').forces('tueks-sietch', { guild: 1 });

  it('TECH-8 all three count as a stronghold, for an alliance too', () => {
    expect(twoCities(three('emperor', 'emperor', 'emperor')).only('mentat').public.result.text).toContain(
      'all three Tech Tokens',
    );
    expect(allied(three('guild', 'guild', 'guild')).only('mentat').public.winners).toEqual(['emperor', 'guild']);
  });

  it('TECH-8 tokens split between allies count for nothing', () => {
    expect(allied(three('guild', 'guild', 'emperor')).only('mentat').public.winners).toEqual([]);
  });

  it('TECH-8 they count when the most strongholds decide', () => {
    const table = game(['emperor', 'atreides', 'harkonnen'], { turn: 10 }).techTokens(
      'atreides',
      'atreides',
      'atreides',
    );
    expect(table.only('mentat').public.winners).toEqual(['atreides']);
  });
});
