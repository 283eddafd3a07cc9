import { STRONGHOLDS } from '@sietch/catalog';
import { TERROR_IDS } from '@sietch/contracts';
import { scenario } from '../../../testing';

const position = (setting = {}) =>
  scenario(setting)
    .faction('moritani')
    .faction('guild', { hand: ['karama'] });

describe('Placing Terror', () => {
  it('TERROR-1 one token a turn goes, free, to a stronghold with none, in storm or not, and never the mobile one', () => {
    const table = position({ storm: 10 }).faction('ixians').terror('carthag', 'robbery').only('mentat');
    const { moritani } = table.seats;

    expect(moritani.options('terror.place', 'to', 'place')).toEqual(STRONGHOLDS.filter((id) => id !== 'carthag'));
    expect(moritani.options('terror.place', 'token', 'place')).toEqual(TERROR_IDS.filter((id) => id !== 'robbery'));
    moritani.chooses('terror.place', 'place', { token: 'atomics', to: 'arrakeen' });

    expect(table.public.terror).toMatchObject({ supply: 4, placed: { arrakeen: 1, carthag: 1 } });
    expect(moritani.private.terror).toMatchObject({ atomics: 'arrakeen', robbery: 'carthag' });
    expect(moritani.asked).toBeUndefined();
  });

  it('TERROR-1 Jacurutu Sietch may take one, and no other discovered location or homeworld', () => {
    const setup = position({ modules: ['discovery', 'homeworlds'] })
      .discovered('jacurutu-sietch')
      .discovered('cistern');
    const { moritani } = setup.only('mentat').seats;
    expect(moritani.options('terror.place', 'to', 'place')).toEqual([...STRONGHOLDS, 'jacurutu-sietch']);
  });

  it('TERROR-1 a placed token may be moved instead', () => {
    const table = position().terror('carthag', 'robbery').only('mentat');
    table.seats.moritani.chooses('terror.place', 'move', { from: 'carthag', token: 'robbery', to: 'sietch-tabr' });

    expect(table.public.terror.placed).toEqual({ 'sietch-tabr': 1 });
    expect(table.public.terror.supply).toBe(5);
  });

  it('TERROR-1 it comes after the victory check', () => {
    const won = ['arrakeen', 'carthag', 'sietch-tabr'].reduce(
      (setup, id) => setup.forces(id, { guild: 1 }),
      position().faction('emperor'),
    );
    expect(won.at('mentat').public.winners).toEqual(['guild']);
  });

  it('TERROR-2 the table sees the places and the size of the supply, and no face', () => {
    const [one, other] = [
      ['atomics', 'robbery'],
      ['sneak-attack', 'assassination'],
    ].map(([lying, token]) => {
      const table = position().terror('carthag', lying).only('mentat');
      table.seats.moritani.chooses('terror.place', 'place', { token, to: 'arrakeen' });
      return table.seats;
    });

    expect(JSON.stringify(one.guild.sees)).toBe(JSON.stringify(other.guild.sees));
    expect(one.guild.log.at(-1).text).toBe('Moritani hid a Terror token in Arrakeen.');
    expect(one.moritani.log.at(-1).text).toBe('That token is Robbery.');
  });

  it('MOR-12 Karama stops the placement, and there is no other try that turn', () => {
    const table = position().orders('guild', 'moritani.terror', 'ask').only('mentat');
    const { moritani, guild } = table.seats;
    moritani.chooses('terror.place', 'place', { token: 'atomics', to: 'arrakeen' });
    expect(guild.prompt('window').title).toBe('Moritani is about to hide a Terror token in Arrakeen.');
    guild.reacts('karama');

    expect(table.public.terror.placed).toEqual({});
    expect(moritani.asked).toBeUndefined();
    expect(moritani.private.declared).toEqual({});
  });

  it('TERROR-5 a storm, a worm, a Discovery blow and an explosion leave tokens where they lie', () => {
    const stormed = scenario({ mode: 'advanced', storm: 9 })
      .shieldWallDestroyed()
      .faction('fremen')
      .forces('arrakeen', { guild: 2 })
      .terror('arrakeen', 'robbery')
      .stormCard(2)
      .only('storm');
    const devoured = position()
      .forces('red-chasm', { guild: 2 })
      .terror('red-chasm', 'robbery')
      .lastBlows('red-chasm')
      .spiceDeck('shai-hulud')
      .only('spice-blow');
    const blown = position({ modules: ['discovery'] })
      .forces('oh-gap:10', { guild: 2 })
      .terror('oh-gap', 'robbery')
      .spiceDeck('discovery-oh-gap')
      .only('spice-blow');
    const blasted = scenario()
      .faction('guild', { hand: ['lasgun', 'shield'] })
      .forces('carthag', { guild: 2, moritani: 1 })
      .terror('carthag', 'robbery')
      .only('battle')
      .fights({
        guild: { leader: 'guild-rep', weapon: 'lasgun', defense: 'shield' },
        moritani: { leader: 'trin-kronos' },
      });

    for (const table of [stormed, devoured, blown, blasted]) {
      expect(table.tanks('guild').forces).toBe(2);
      expect(Object.values(table.public.terror.placed)).toEqual([1]);
    }
  });
});
