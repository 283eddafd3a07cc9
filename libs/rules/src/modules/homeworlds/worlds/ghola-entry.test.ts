import { withWorlds } from '../../../testing';

const CARTHAG = 'carthag:11';

const position = (factions, setting) =>
  withWorlds(factions, { mode: 'advanced', ...setting })
    .forces('carthag', { fremen: 1 })
    .faction('fremen', { tanks: [0, 1], hand: ['tleilaxu-ghola', 'baliset'] });

function sendFedaykin({ fremen }) {
  fremen.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/elite': 1 } });
  fremen.chooses('southern-hemisphere.fedaykin', 'place', { to: CARTHAG });
}

/** The Emperor keeps the window open. */
const terrorPosition = (window, setting) =>
  position(['fremen', 'moritani', 'emperor'], setting)
    .faction('emperor', { hand: ['karama'] })
    .orders('emperor', window, 'ask');

describe("A Ghola's Fedaykin meets only what was there when it arrived", () => {
  it('ENTRY-2 not an Ambassador that had only been announced', () => {
    const table = position(['fremen', 'ecaz', 'emperor'])
      .faction('ecaz', { spice: 1 })
      .faction('emperor', { hand: ['karama'] })
      .orders('emperor', 'ecaz.ambassador', 'ask')
      .only('revival')
      .playUntil('ambassador.place');
    const { ecaz, emperor } = table.seats;
    ecaz.chooses('ambassador.place', 'place', { token: 'ecaz', territory: 'carthag' });
    sendFedaykin(table.seats);
    emperor.reacts('pass');
    ecaz.chooses('ambassador.place', 'done');

    expect([table.public.ambassadors.placed, ecaz.asked]).toEqual([{ carthag: 'ecaz' }, undefined]);
  });

  it.each([
    ['a placement', 'moritani.terror', 'place'],
    ['a Cunning', 'nexus-card.moritani.cunning', 'nexus-place'],
  ])('ENTRY-2 not the Terror of %s that had only been announced', (_what, window, line) => {
    const table = terrorPosition(window, { modules: ['nexus-cards'] })
      .faction('moritani', { nexusCard: 'moritani' })
      .only('mentat');
    const { moritani, emperor } = table.seats;
    moritani.chooses('terror.place', line, { token: 'atomics', to: 'carthag' });
    sendFedaykin(table.seats);
    emperor.reacts('pass');

    expect([table.public.terror.placed, moritani.asked]).toEqual([{ carthag: 1 }, undefined]);
  });

  it('ENTRY-3 MOR-3 a token that lay there can be staked on an offer while another is announced', () => {
    const table = terrorPosition('moritani.terror').terror('carthag', 'extortion').only('mentat');
    const { moritani, emperor, fremen } = table.seats;
    moritani.chooses('terror.place', 'place', { token: 'atomics', to: 'arrakeen' });
    sendFedaykin(table.seats);
    moritani.chooses('terror.entry', 'offer', { token: 'extortion' });
    fremen.chooses('moritani.offer', 'accept');
    emperor.reacts('pass');

    expect(moritani.private.terror).toMatchObject({ atomics: 'arrakeen', extortion: 'supply' });
  });

  it('ENTRY-3 TERROR-1 a token that is revealed as it is about to be moved goes nowhere', () => {
    const table = terrorPosition('moritani.terror').terror('carthag', 'extortion').only('mentat');
    const { moritani, emperor } = table.seats;
    moritani.chooses('terror.place', 'move', { from: 'carthag', token: 'extortion', to: 'arrakeen' });
    sendFedaykin(table.seats);
    moritani.chooses('terror.entry', 'reveal', { token: 'extortion' });
    emperor.reacts('pass');

    expect(table.public.terror.placed).toEqual({});
    expect(table.logged('terror.gone')).toHaveLength(1);
  });

  it('BG-14 not Bene Gesserit fighters that came later in the turn that it interrupted', () => {
    const table = position(['bene-gesserit', 'fremen']).faction('bene-gesserit', { spice: 2 }).at('shipment');
    const { beneGesserit, fremen } = table.seats;
    sendFedaykin(table.seats);
    beneGesserit.ships(2, CARTHAG).endsTurn();

    expect([beneGesserit.asked, fremen.asked]).toEqual([undefined, 'shipment.ship']);
  });
});
