import { leader, leadersOf } from '@sietch/catalog';
import { Refusal } from '@sietch/contracts';
import { scenario, type Scenario, type Setting, type TestTable } from '../../testing';

const REVEAL = 'tleilaxu.faceDancer';
const REPLACE = 'tleilaxu.replace';
const SWAP = 'tleilaxu.swap';
const DANCERS = ['caid', 'burseg', 'esmar-tuek'];

const seated = (setting: Setting = {}, traitors = DANCERS) => scenario(setting).faction('tleilaxu', { traitors });
const inCarthag = (position = seated()) => position.forces('carthag', { emperor: 6, guild: 1 });
const caidWins = (position: Scenario): TestTable =>
  position.at('battle').fights({ emperor: { leader: 'caid', dial: 2 }, guild: { leader: 'guild-rep' } });
const reveal = (table: TestTable) => table.playUntil(REVEAL).seats.tleilaxu.chooses(REVEAL, 'reveal');

describe('Tleilaxu: set-up', () => {
  const dealt = () => scenario({ factions: ['tleilaxu', 'guild', 'emperor'] }).at('setup');

  it('TLX-1 they start with 5 spice, a card and 20 forces in reserves', () => {
    const { tleilaxu } = dealt().playUntil('storm').seats;

    expect([tleilaxu.spice, tleilaxu.hand.length]).toEqual([5, 1]);
    expect([tleilaxu.standing.reserves, tleilaxu.standing.forces]).toEqual([{ normal: 20, elite: 0 }, {}]);
  });

  it('TLX-2 their five leaders all have traitor cards', () => {
    const { game } = dealt().playUntil('storm');
    const cards = [...game.sealed.traitorDeck, ...Object.values(game.private).flatMap(({ traitors }) => traitors)];

    expect(Object.fromEntries(leadersOf('tleilaxu').map((id) => [id, leader(id).strength]))).toEqual({
      'hidar-fen-ajidica': 4,
      'master-zaaf': 3,
      zoal: 3,
      wykk: 2,
      blin: 1,
    });
    expect(cards).toEqual(expect.arrayContaining(leadersOf('tleilaxu')));
  });

  it('TLX-3 they are dealt no traitors, and secretly draw 3 of the cards that nobody kept', () => {
    const table = dealt();
    const { tleilaxu, guild } = table.seats;
    expect([tleilaxu.asked, tleilaxu.private.dealtTraitors, tleilaxu.private.traitors]).toEqual([undefined, [], []]);

    table.playUntil('storm');

    expect(tleilaxu.private.traitors).toHaveLength(3);
    expect(table.game.sealed.traitorDeck).toHaveLength(15 - 2 - 3);
    expect(guild.log.map(({ kind }) => kind)).not.toContain('face-dancers.drawn');
  });

  it('TLX-3 they never call a traitor, though a Harkonnen ally may call one for them', () => {
    const table = seated()
      .faction('harkonnen', { traitors: ['bashar'] })
      .allies('tleilaxu', 'harkonnen')
      .forces('carthag', { tleilaxu: 1, emperor: 6 })
      .at('battle');
    table.seats.tleilaxu.plans({ leader: 'blin' });
    table.seats.emperor.plans({ leader: 'bashar', dial: 5 });

    expect(table.seats.tleilaxu.asked).toBeUndefined();
    table.seats.harkonnen.callsTraitor();
    table.seats.emperor.staysSilent();
    expect(table.forcesIn('carthag')).toEqual({ tleilaxu: 1 });
  });
});

describe('Tleilaxu: revealing a Face Dancer', () => {
  it('TLX-4 TLX-5 TLX-6 the leader dies unpaid, the survivors go home, and as many Tleilaxu take their place', () => {
    const table = caidWins(inCarthag().forces('arsunt:11', { tleilaxu: 2 }).forces('meridian:1', { tleilaxu: 1 }));
    const tleilaxu = reveal(table);

    expect(table.tanks('emperor')).toEqual({ forces: 2, leaders: ['caid'] });
    expect(table.seats.emperor.standing.reserves.normal).toBe(18);
    // Those in Meridian are in the storm.
    expect(tleilaxu.field(REPLACE, 'forces', 'place')).toMatchObject({
      max: 4,
      slots: [{ id: 'reserves/normal' }, { id: 'arsunt:11/normal' }],
    });
    tleilaxu.chooses(REPLACE, 'place', { to: 'carthag:11', forces: { 'reserves/normal': 3, 'arsunt:11/normal': 1 } });

    expect(table.forcesIn('carthag')).toEqual({ tleilaxu: 4 });
    expect(table.logged('battle.leaderSpice')).toEqual([]);
    expect(table.public.lastBattle?.outcome?.winner).toBe('emperor');
  });

  it('TLX-6 HMS-12 forces inside the Hidden Mobile Stronghold can be taken though its anchor is in the storm', () => {
    const inside = 'hidden-mobile-stronghold:0';
    const table = caidWins(inCarthag().faction('ixians').anchor('meridian:1').forces(inside, { tleilaxu: 2 }));

    reveal(table).chooses(REPLACE, 'place', { to: 'carthag:11', forces: { [`${inside}/normal`]: 2 } });

    expect([table.forcesIn('carthag'), table.forcesIn(inside)]).toEqual([{ tleilaxu: 2 }, {}]);
  });

  it('TLX-4 they are asked whatever they hold, and silence looks the same either way', () => {
    const [holding, lacking] = [DANCERS, ['bashar', 'burseg', 'esmar-tuek']].map((held) =>
      caidWins(inCarthag(seated({}, held))),
    );

    expect(lacking.seats.tleilaxu.options(REVEAL)).toEqual(['silent']);
    expect(holding.seats.emperor.sees).toEqual(lacking.seats.emperor.sees);
    for (const table of [holding, lacking]) table.seats.tleilaxu.chooses(REVEAL, 'silent');
    expect(holding.seats.emperor.sees).toEqual(lacking.seats.emperor.sees);
  });

  it('TLX-4 it works against their ally, after a win by traitor', () => {
    const table = inCarthag()
      .faction('emperor', { traitors: ['guild-rep'] })
      .allies('tleilaxu', 'emperor')
      .at('battle');

    reveal(table.fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }, 'emperor'));

    expect(table.seats.tleilaxu.bounds(REPLACE, 'forces', 'place')).toEqual([1, 6]);
  });

  it('TLX-4 TLX-5 it works on a leader who died, who does not die twice, and the winner keeps its spice and cards', () => {
    const table = inCarthag()
      .faction('guild', { hand: ['stunner'] })
      .faction('emperor', { hand: ['snooper'] })
      .at('battle');
    table.fights({
      emperor: { leader: 'caid', dial: 3, defense: 'snooper' },
      guild: { leader: 'guild-rep', weapon: 'stunner' },
    });
    table.seats.emperor.keeps('snooper');

    reveal(table);

    expect(table.public.leaders.caid).toMatchObject({ alive: false, deaths: 1 });
    expect([table.seats.emperor.spice, table.seats.emperor.hand]).toEqual([3, ['snooper']]);
    expect(table.forcesIn('carthag')).toEqual({});
  });

  it('TLX-4 TLX-5 the Kwisatz Haderach neither prevents it nor is harmed', () => {
    const table = seated({ mode: 'advanced' }, ['duncan-idaho', 'esmar-tuek', 'master-bewt'])
      .forces('carthag', { atreides: 3, guild: 1 })
      .kwisatzHaderach()
      .at('battle');

    reveal(
      table.fights({
        atreides: { leader: 'duncan-idaho', companion: 'kwisatz-haderach' },
        guild: { leader: 'guild-rep' },
      }),
    );

    expect(table.tanks('atreides').leaders).toEqual(['duncan-idaho']);
  });

  it('TLX-4 it never works when nobody won', () => {
    const table = inCarthag()
      .faction('emperor', { hand: ['lasgun', 'shield'] })
      .at('battle');

    table.fights({ emperor: { leader: 'caid', weapon: 'lasgun', defense: 'shield' }, guild: { leader: 'esmar-tuek' } });

    expect(table.seats.tleilaxu.asked).toBe(SWAP);
  });

  it('TLX-5 a Harkonnen capture comes first, and stands', () => {
    const table = seated({ mode: 'advanced' }, ['feyd-rautha', 'esmar-tuek', 'master-bewt'])
      .forces('carthag', { harkonnen: 3, guild: 1 })
      .at('battle');
    table.fights({ harkonnen: { leader: 'feyd-rautha' }, guild: { leader: 'guild-rep' } });
    table.seats.harkonnen.chooses('harkonnen.capture', 'capture').chooses('harkonnen.captive', 'keep');

    reveal(table);

    expect(table.public.hiddenLeaders).toEqual([{ owner: 'guild', heldBy: 'harkonnen', alive: true }]);
  });

  it('TLX-6 they may spread over the sectors of the field, up to the number returned', () => {
    const table = caidWins(seated().forces('pasty-mesa:6', { emperor: 5, guild: 1 }));
    const place = (to: string, count: number) =>
      table.seats.tleilaxu.chooses(REPLACE, 'place', { to, forces: { 'reserves/normal': count } });
    reveal(table);

    place('pasty-mesa:5', 2);
    expect(() => place('pasty-mesa:7', 2)).toThrow(Refusal);
    place('pasty-mesa:7', 1);

    expect(Object.keys(table.seats.tleilaxu.standing.forces)).toEqual(['pasty-mesa:5', 'pasty-mesa:7']);
  });

  it('TLX-7 the placement triggers nothing, and an enemy that remains is fought in this phase', () => {
    const table = seated({ factions: ['emperor', 'guild', 'bene-gesserit', 'tleilaxu'], mode: 'advanced' })
      .forces('arsunt:11', { emperor: 5, guild: 1, 'bene-gesserit': 1 })
      .at('battle');
    table.seats.emperor.answers('battle.choose', { battle: 'arsunt:11/guild' });
    table.fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });

    reveal(table).chooses(REPLACE, 'place', { to: 'arsunt:11', forces: { 'reserves/normal': 5 } });

    expect(table.seats.beneGesserit.asked).toBe('bene-gesserit.voice');
    expect(table.logged('battle.began').at(-1)?.data).toEqual({ defender: 'tleilaxu', territory: 'arsunt' });
  });

  it('TLX-7 nothing is placed where their ally still stands', () => {
    const table = seated({ factions: ['emperor', 'guild', 'atreides', 'tleilaxu'] })
      .allies('tleilaxu', 'atreides')
      .forces('arsunt:11', { emperor: 5, guild: 1, atreides: 1 })
      .at('battle');
    table.seats.emperor.answers('battle.choose', { battle: 'arsunt:11/guild' });

    const tleilaxu = reveal(table.fights({ emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }));

    expect(tleilaxu.asked).toBe(SWAP);
    expect(table.forcesIn('arsunt')).toEqual({ atreides: 1 });
  });

  const showing = (...shown: string[]) =>
    inCarthag().edit((game) => game.public.factions.tleilaxu.shownTraitors.push(...shown));

  it('TLX-8 a revealed one stays face up, and cannot be used again', () => {
    expect(reveal(caidWins(inCarthag())).standing.shownTraitors).toEqual(['caid']);
    expect(caidWins(showing('caid')).forcesIn('carthag')).toEqual({ emperor: 4 });
    expect(caidWins(showing('caid')).seats.tleilaxu.options(SWAP, 'leader', 'swap')).toEqual(['burseg', 'esmar-tuek']);
  });

  it('TLX-8 once the third is resolved, they draw three afresh', () => {
    const table = caidWins(showing('burseg', 'esmar-tuek'));
    const tleilaxu = reveal(table);
    expect(tleilaxu.standing.shownTraitors).toHaveLength(3);

    tleilaxu.chooses(REPLACE, 'done');

    expect(tleilaxu.standing.shownTraitors).toEqual([]);
    expect(tleilaxu.private.traitors).toHaveLength(3);
    expect(tleilaxu.private.traitors).not.toEqual(DANCERS);
    expect(table.game.sealed.traitorDeck).toHaveLength(12);
  });
});

describe('Tleilaxu: the Mentat Pause swap', () => {
  const pausing = () =>
    seated()
      .faction('emperor', { hand: ['karama'] })
      .faction('guild');

  it('TLX-9 one card is swapped, once, and nobody else learns which', () => {
    const [table, other] = ['caid', 'burseg'].map(
      (id) => pausing().at('mentat').seats.tleilaxu.chooses(SWAP, 'swap', { leader: id }).table,
    );
    const { traitors } = table.seats.tleilaxu.private;

    expect(traitors.slice(0, 2)).toEqual(['burseg', 'esmar-tuek']);
    expect([...traitors, ...table.game.sealed.traitorDeck]).toHaveLength(15);
    expect(table.game.sealed.traitorDeck).toContain('caid');
    expect(table.public.phase).toBe('storm');
    expect(table.seats.guild.sees).toEqual(other.seats.guild.sees);
  });

  it('TLX-9 it comes after the victory check', () => {
    expect(seated({ turn: 10 }).faction('guild').faction('emperor').at('mentat').public.winners).toEqual(['guild']);
  });

  it('TLX-24 Karama stops it for the turn', () => {
    const table = pausing().orders('emperor', SWAP, 'play').at('mentat');

    table.seats.tleilaxu.chooses(SWAP, 'swap', { leader: 'caid' });

    expect(table.seats.tleilaxu.private.traitors).toEqual(DANCERS);
    expect([table.public.phase, table.seats.emperor.hand]).toEqual(['storm', []]);
  });
});

describe('Tleilaxu: Zoal', () => {
  const facing = (emperor = {}) =>
    scenario().faction('emperor', emperor).forces('carthag', { emperor: 3, tleilaxu: 3 }).at('battle');

  it.each([
    ['hasimir-fenring', 6],
    ['bashar', 2],
    ['cheap-hero', 0],
  ])('TLX-10 against %s his strength is %i', (opposing, strength) => {
    const table = facing({ hand: ['cheap-hero'] }).fights({
      emperor: { leader: opposing },
      tleilaxu: { leader: 'zoal', dial: 1 },
    });

    expect(table.finishBattle().totals.tleilaxu).toBe(1 + strength);
  });

  it('TLX-10 he copies nothing of the Kwisatz Haderach', () => {
    const table = scenario({ mode: 'advanced' })
      .forces('carthag', { atreides: 1, tleilaxu: 1 })
      .kwisatzHaderach()
      .at('battle');
    table.fights({
      atreides: { leader: 'gurney-halleck', companion: 'kwisatz-haderach' },
      tleilaxu: { leader: 'zoal' },
    });

    expect(table.finishBattle().totals).toEqual({ atreides: 6, tleilaxu: 4 });
  });

  it('TLX-10 the copied strength is paid for him, killed or as a traitor', () => {
    const zoal = { tleilaxu: { leader: 'zoal' } };
    const killed = facing({ hand: ['stunner'] }).fights({
      emperor: { leader: 'hasimir-fenring', weapon: 'stunner' },
      ...zoal,
    });
    const called = facing({ traitors: ['zoal'] }).fights(
      { emperor: { leader: 'captain-aramsham' }, ...zoal },
      'emperor',
    );

    expect([killed, called].map((table) => table.logged('battle.leaderSpice')[0].data)).toEqual([
      { amount: 6 },
      { amount: 5 },
    ]);
  });
});
