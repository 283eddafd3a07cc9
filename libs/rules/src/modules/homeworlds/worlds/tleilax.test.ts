import { withWorlds } from '../../../testing';

const DEPLOY = 'tleilax.deploy';
const seated = () => withWorlds(['tleilaxu', 'emperor', 'bene-gesserit']);

function reviving(built, reserves) {
  return built
    .faction('tleilaxu', { spice: 5 })
    .population('tleilax', reserves)
    .at('revival')
    .playUntil('revival.revive');
}

describe('Tleilax', () => {
  it('HOME-38 high: the free revivals alone may go out at once, for nothing and with no advisor', () => {
    const table = reviving(seated(), 9);
    const { tleilaxu, beneGesserit } = table.seats;
    tleilaxu.revives(4);
    const { spice } = tleilaxu;
    expect(tleilaxu.bounds(DEPLOY, 'forces', 'send')).toEqual([1, 2]);
    tleilaxu.chooses(DEPLOY, 'send', { to: 'carthag:11', forces: { 'reserves/normal': 2 } });

    expect([table.forcesIn('carthag'), tleilaxu.spice]).toEqual([{ tleilaxu: 2 }, spice]);
    expect(beneGesserit.asked).toBeUndefined();
    expect(table.playUntil('shipment.ship').seats.tleilaxu.options('shipment.ship').length).toBeGreaterThan(1);
  });

  it("HOME-38 HOME-12 to a homeworld too, but not into the storm, to its ally or to its ally's world", () => {
    const table = reviving(seated().allies('tleilaxu', 'emperor').forces('carthag', { emperor: 1 }), 9);
    const places = table.seats.tleilaxu.revives(2).options(DEPLOY, 'to', 'send');
    for (const barred of ['kaitain:0', 'carthag:11', 'cielago-north:1']) expect(places).not.toContain(barred);
    table.seats.tleilaxu.chooses(DEPLOY, 'send', { to: 'wallach-ix:0', forces: { 'reserves/normal': 1 } });

    expect(table.forcesIn('wallach-ix').tleilaxu).toBe(1);
  });

  it("HOME-39 low when Revival begins: others' free revivals earn nothing all phase, and the rest is paid", () => {
    const table = reviving(seated().faction('emperor', { spice: 2, tanks: 2 }), 8);
    const { tleilaxu, emperor } = table.seats;
    tleilaxu.revives(2);
    expect([tleilaxu.asked, tleilaxu.spice]).toEqual(['revival.revive', 5 + 1]);
    table.playUntil(() => emperor.asked === 'revival.revive');
    emperor.revives(2);

    expect(tleilaxu.spice).toBe(5 + 1 + 2);
  });

  it('HOME-39 occupied: no Face Dancer against the occupier or its ally', () => {
    const asked = (built) => {
      const table = built
        .faction('tleilaxu', { traitors: ['caid'] })
        .forces('carthag', { emperor: 2, tleilaxu: 1 })
        .population('tleilax', 0)
        .only('battle');
      return table.fights({ emperor: { leader: 'caid', dial: 1 }, tleilaxu: { leader: 'blin' } }).seats.tleilaxu.asked;
    };

    expect(asked(seated().occupied('tleilax', 'emperor'))).toBeUndefined();
    expect(asked(seated().occupied('tleilax', 'bene-gesserit'))).toBe('tleilaxu.faceDancer');
  });
});
