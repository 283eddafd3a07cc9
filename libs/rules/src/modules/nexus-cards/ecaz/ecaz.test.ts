import { spendTraitor } from '../../../table/traitors';
import { scenario } from '../../../testing';

const PART = 'nexus-card.ecaz.part';
const TAKE = 'nexus-card.ecaz.vidal';
const VIDAL = 'duke-prad-vidal';

const holding = (holder, setting) =>
  scenario({ modules: ['nexus-cards'], ...setting }).faction(holder, { nexusCard: 'ecaz' });

describe('The Ecaz Nexus card: Betrayal', () => {
  const sharing = (ally = 'emperor') =>
    holding('guild')
      .allies('ecaz', ally)
      .forces('carthag', { ecaz: 2, [ally]: 4 })
      .forces('arrakeen', { [ally]: 1 });

  it("NXCARD-21 the ally's forces in one shared territory go home", () => {
    const table = sharing().at('bidding');

    expect(table.seats.guild.options(PART, 'territory')).toEqual(['carthag']);
    table.seats.guild.answers(PART, { territory: 'carthag' });
    expect(table.forcesIn('carthag')).toEqual({ ecaz: 2 });
    expect(table.seats.emperor.standing.reserves.normal).toBe(19);
  });

  it('NXCARD-21 the start of Shipment and Movement is the last chance', () => {
    const table = sharing().orders('guild', `${PART}Now`, 'play').at('shipment');

    expect(table.forcesIn('carthag')).toEqual({ ecaz: 2 });
    expect(sharing().at('shipment').seats.guild.can(PART)).toBe(false);
  });

  it('NXCARD-21 HOME-2 a homeworld that both have invaded is no territory', () => {
    const { guild } = holding('guild', { modules: ['nexus-cards', 'homeworlds'] })
      .allies('ecaz', 'emperor')
      .forces('carthag', { ecaz: 2, emperor: 4 })
      .forces('junction', { ecaz: 1, emperor: 1 })
      .at('bidding').seats;

    expect(guild.options(PART, 'territory')).toEqual(['carthag']);
  });

  it('NXCARD-21 a No-Field there is revealed, and goes too', () => {
    const table = sharing('richese').noField('carthag', 3).orders('guild', `${PART}Now`, 'play').at('shipment');

    expect(table.forcesIn('carthag')).toEqual({ ecaz: 2 });
    expect(table.seats.richese.standing).toMatchObject({ shownToken: 3, reserves: { normal: 19 } });
  });
});

describe('The Ecaz Nexus card: Cunning', () => {
  const vidal = (state) => (game) => Object.assign(game.public.leaders[VIDAL], state);

  it('NXCARD-22 takes Duke Vidal from the tanks, and keeps him through a battle until the turn ends', () => {
    const table = holding('ecaz')
      .edit(vidal({ alive: false, deaths: 1 }))
      .forces('carthag', { ecaz: 2, guild: 1 })
      .at('battle');
    table.seats.ecaz.chooses(TAKE, 'play');
    table.fights({ ecaz: { leader: VIDAL }, guild: { leader: 'esmar-tuek' } });

    expect(table.logged('vidal.setAside').map(({ phase, rule }) => [phase, rule])).toEqual([['mentat', 'NXCARD-22']]);
    expect(table.public.leaders[VIDAL]).toMatchObject({ alive: true, heldBy: null });
  });

  it('NXCARD-22 he is set aside even if taken as the Mentat Pause is ending', () => {
    const table = holding('ecaz')
      .faction('choam', { hand: ['kulon'] })
      .orders('choam', 'choam.phaseEnd', 'ask')
      .at('mentat');
    expect(table.public.frames.at(-1)).toMatchObject({ trigger: 'choam.phaseEnd' });
    table.seats.ecaz.chooses(TAKE, 'play');

    expect(table.playUntil('storm').public.leaders[VIDAL].heldBy).toBeNull();
  });

  it('NXCARD-22 Moritani cannot take him this turn', () => {
    const table = holding('ecaz')
      .forces('carthag', { moritani: 1, guild: 1 })
      .forces('arrakeen', { moritani: 1, guild: 1 })
      .at('shipment');
    table.seats.ecaz.chooses(TAKE, 'play');

    expect(table.playUntil('battle').public.leaders[VIDAL].heldBy).toBe('ecaz');
  });

  it('NXCARD-22 not from a side that has sealed, whatever its plan holds', () => {
    const { ecaz, moritani } = holding('ecaz')
      .edit(vidal({ heldBy: 'moritani', serves: 'moritani' }))
      .forces('carthag', { moritani: 1, guild: 1 })
      .at('battle').seats;

    expect(ecaz.can(TAKE)).toBe(true);
    moritani.plans({ leader: 'lupino-ord' });
    expect(ecaz.can(TAKE)).toBe(false);
  });

  it('NXCARD-22 not while the Ecaz homeworld is occupied', () => {
    const position = () => holding('ecaz', { modules: ['nexus-cards', 'homeworlds'] }).faction('guild');

    expect(position().at('shipment').seats.ecaz.can(TAKE)).toBe(true);
    expect(
      position().faction('ecaz', { tanks: 20 }).forces('ecaz', { guild: 1 }).at('shipment').seats.ecaz.can(TAKE),
    ).toBe(false);
  });
});

describe('The Ecaz Nexus card: Secret Ally', () => {
  it('NXCARD-23 MOR-9 counts a card shown for an assassination until it leaves the game', () => {
    const table = holding('guild')
      .faction('moritani', { traitors: ['esmar-tuek'] })
      .edit((game) => spendTraitor(game.public, 'moritani', 'esmar-tuek', 'STEPS-5'))
      .at('shipment');
    table.seats.guild.answers('nexus-card.ecaz.traitors', { target: 'moritani' });

    expect(table.seats.guild.private.traitorCheck.holds).toBe(true);
  });

  it.each([
    ['emperor', ['esmar-tuek'], [], true],
    ['emperor', ['caid'], [], false],
    ['tleilaxu', ['esmar-tuek'], [], true],
    ['tleilaxu', ['esmar-tuek'], ['esmar-tuek'], false],
  ])(
    'NXCARD-23 of %s with %j, having shown %j, the holder alone hears %s',
    (target, traitors, shownTraitors, holds) => {
      const table = holding('guild')
        .faction(target, { traitors })
        .edit((game) => Object.assign(game.public.factions[target], { shownTraitors }))
        .at('shipment');
      table.seats.guild.answers('nexus-card.ecaz.traitors', { target });

      expect(table.logged('traitors.checked')).toMatchObject([{ audience: ['guild'], data: { target, holds } }]);
      expect(table.seats.guild.private.traitorCheck).toEqual({ turn: 2, faction: target, holds });
    },
  );
});
