import { FACTIONS, leader, leadersOf } from '@sietch/catalog';
import { scenario } from '../../testing';

const CARTHAG = 'carthag:11';

describe('Moritani at set-up', () => {
  const atPlacement = () =>
    scenario({ mode: 'advanced', factions: ['moritani', 'fremen', 'bene-gesserit', 'atreides'] })
      .at('setup')
      .playUntil('moritani.placement');

  it('MOR-1 has 12 spice, five leaders and six Terror tokens', () => {
    const table = atPlacement();
    expect(table.seats.moritani.spice).toBe(12);
    expect(table.public.terror.supply).toBe(6);
    expect(leadersOf('moritani').map((id) => leader(id).strength)).toEqual([5, 4, 4, 2, 1]);
    expect(FACTIONS.moritani).toMatchObject({ freeRevivals: 2, handLimit: 4 });
  });

  it('MOR-2 places 6 forces last, in any territory that holds none', () => {
    const table = atPlacement();
    const { moritani, fremen, beneGesserit } = table.seats;
    const taken = [fremen, beneGesserit].flatMap(({ standing }) => Object.keys(standing.forces));
    const offered = moritani.options('moritani.placement', 'to');
    expect(taken.length).toBeGreaterThanOrEqual(2);
    for (const id of [...taken, 'arrakeen:10']) expect(offered.join()).not.toContain(`${id.split(':')[0]}:`);

    moritani.answers('moritani.placement', { to: CARTHAG });
    expect(moritani.standing).toMatchObject({ forces: { [CARTHAG]: { normal: 6 } }, reserves: { normal: 14 } });
  });
});

describe('Enemy of My Enemy', () => {
  const position = (entrant = 'emperor', setting = {}) =>
    scenario(setting).faction(entrant, { spice: 10 }).terror('carthag', 'extortion');

  function offered(setup) {
    const table = setup.at('shipment');
    table.seats.emperor.ships(3, CARTHAG);
    table.seats.moritani.chooses('terror.entry', 'offer', { token: 'extortion' });
    return table;
  }

  it.each([
    ['to Ecaz', () => position('ecaz').faction('atreides'), 'ecaz'],
    ['in a game of two', position, 'emperor'],
  ])('MOR-3 no alliance is offered %s', (_name, setup, entrant) => {
    const table = setup().at('shipment');
    table.seats[entrant].ships(1, CARTHAG);
    expect(table.seats.moritani.options('terror.entry')).toEqual(['reveal', 'skip']);
  });

  it('MOR-3 MOR-4 on acceptance both leave their alliances, and the token returns unseen', () => {
    const table = offered(position().allies('emperor', 'atreides').allies('moritani', 'harkonnen'));
    const { emperor, moritani, atreides, harkonnen } = table.seats;
    emperor.chooses('moritani.offer', 'accept');

    expect([emperor, moritani, atreides, harkonnen].map(({ standing }) => standing.ally)).toEqual([
      'moritani',
      'emperor',
      null,
      null,
    ]);
    expect(table.public.terror).toMatchObject({ supply: 6, revealed: [] });
    expect(JSON.stringify(emperor.sees)).not.toMatch(/extortion/i);
    expect(emperor.asked).toBe('move.group');
  });

  it('MOR-4 they may share the territory for the rest of the turn, and must part in the next', () => {
    const table = offered(position().faction('atreides').forces('carthag', { moritani: 2 }));
    table.seats.emperor.chooses('moritani.offer', 'accept');
    table.playUntil('mentat');
    expect(table.forcesIn('carthag')).toEqual({ emperor: 3, moritani: 2 });

    table.playUntil('shipment').playUntil('mentat');
    expect(Object.keys(table.forcesIn('carthag'))).toHaveLength(1);
  });

  it('MOR-4 the truce covers nothing that they come to share afterwards', () => {
    const setup = position().faction('moritani', { spice: 1 }).faction('atreides').forces('arrakeen', { emperor: 1 });
    const table = offered(setup);
    table.seats.emperor.chooses('moritani.offer', 'accept').endsTurn();
    table.seats.moritani.ships(1, 'arrakeen:10').endsTurn();
    expect(table.forcesIn('arrakeen')).toEqual({ emperor: 1 });
  });

  it('MOR-4 a shared stronghold counts once, and a shared pile is collected in storm order', () => {
    const setup = position()
      .faction('atreides')
      .forces('carthag', { moritani: 2 })
      .forces('sietch-tabr', { moritani: 1 })
      .forces('habbanya-sietch', { emperor: 1 })
      .forces('red-chasm', { moritani: 1, emperor: 1 })
      .spice('red-chasm', 4);
    const [three, four] = [offered(setup), offered(setup.forces('arrakeen', { moritani: 1 }))];
    for (const table of [three, four]) table.seats.emperor.chooses('moritani.offer', 'accept');

    three.playUntil('terror.place');
    expect([three.seats.emperor.spice, three.seats.moritani.spice]).toEqual([7 + 3, 1]);
    expect(four.playUntil('mentat').public.winners).toEqual(['emperor', 'moritani']);
  });

  it('MOR-5 a refusal reveals the token', () => {
    const table = offered(position().faction('atreides'));
    table.seats.emperor.chooses('moritani.offer', 'refuse');

    expect(table.public.terror.revealed).toEqual(['extortion']);
    expect(table.seats.moritani.standing).toMatchObject({ ally: null, heldSpice: 5 });
  });

  it('MOR-13 Karama withdraws the offer, and Moritani may then reveal the token or leave it', () => {
    const setup = position().faction('atreides', { hand: ['karama'] });
    const table = offered(setup.orders('atreides', 'moritani.offer', 'play'));
    const { moritani } = table.seats;
    expect(moritani.options('terror.entry')).toEqual(['reveal', 'skip']);
    moritani.chooses('terror.entry', 'skip');

    expect(table.public.terror.placed).toEqual({ carthag: 1 });
    expect(moritani.private.declared).toEqual({});
  });
});
