import { Refusal, type Mode } from '@sietch/contracts';
import { prompt } from '../../kernel/forms';
import { questionFor } from '../../kernel/steps';
import { run } from '../../play';
import { scenario, type Setting } from '../../testing';

const dealing = (setting: Setting = { bribes: true }) =>
  scenario({ factions: ['guild', 'fremen', 'harkonnen'], ...setting }).faction('fremen', {
    spice: 5,
    hand: ['shield'],
  });

/** No base rule asks anything in the Mentat Pause, so this stands in for one that does. */
const pause = questionFor('test.pause', () => prompt('Go on?', [], () => []));

describe('Bribes', () => {
  it.each<[Mode, boolean | undefined, boolean]>([
    ['basic', undefined, false],
    ['advanced', undefined, true],
    ['basic', true, true],
    ['advanced', false, false],
  ])('DEAL-1 in the %s game with the option %s, bribes are legal: %s', (mode, bribes, legal) => {
    expect(dealing({ mode, bribes }).at('bidding').seats.fremen.can('bribe')).toBe(legal);
  });

  it('DEAL-2 a bribe is paid at once, out of turn, without acceptance and in public', () => {
    const table = dealing().at('bidding');
    const { fremen, harkonnen, guild } = table.seats;

    fremen.bribes('harkonnen', 3);

    expect([fremen.spice, harkonnen.standing.heldSpice]).toEqual([2, 3]);
    expect(guild.log.at(-1)?.text).toBe('The Fremen paid the Harkonnen a bribe of 3 spice.');
    expect(table.public.waitingFor).toEqual(['guild']);
  });

  it('DEAL-4 its terms are told to the whole table, and only the payment is enforced', () => {
    const { fremen, harkonnen, guild } = dealing().at('bidding').seats;

    fremen.bribes('harkonnen', 3, ' Stay out of Sietch Tabr ');

    expect(guild.log.at(-1)).toMatchObject({
      text: 'The Fremen paid the Harkonnen a bribe of 3 spice. The terms: “Stay out of Sietch Tabr”',
      data: { to: 'harkonnen', amount: 3, terms: 'Stay out of Sietch Tabr' },
    });
    expect(harkonnen.standing.heldSpice).toBe(3);
    expect(() => fremen.bribes('harkonnen', 1, 'x'.repeat(201))).toThrow('1 to 200 characters');
  });

  it("DEAL-2 it is of 1 spice or more, within the payer's means, and not to itself or its ally", () => {
    const { fremen, guild } = dealing().allies('fremen', 'guild').at('bidding').seats;

    expect(fremen.bounds('bribe', 'amount')).toEqual([1, 5]);
    expect(fremen.options('bribe', 'to')).toEqual(['harkonnen']);
    expect(guild.can('bribe')).toBe(false);
  });

  it('DEAL-2 it is illegal during the Mentat Pause', () => {
    const table = dealing().at('shipment');
    const canBribeIn = (phase: 'collection' | 'mentat') => {
      table.send((game) => {
        game.public.phase = phase;
        return run(game, [pause({ faction: 'guild' })]);
      });
      return table.seats.fremen.can('bribe');
    };

    expect([canBribeIn('collection'), canBribeIn('mentat')]).toEqual([true, false]);
  });

  it("DEAL-3 the payee cannot spend it until this turn's Mentat Pause", () => {
    const table = dealing().at('bidding');
    const { fremen, guild } = table.seats;

    fremen.bribes('guild', 2).bribes('guild', 3);
    expect(() => guild.bids(1)).toThrow(Refusal);
    expect(guild.can('bribe')).toBe(false);
    expect(table.playUntil('shipment').seats.guild.options('shipment.ship')).toEqual(['skip']);

    table.playUntil('storm');
    expect([guild.spice, guild.standing.heldSpice]).toEqual([5, 0]);
  });

  it('DEAL-4 a deal moves nothing but spice, and binds the payee to nothing', () => {
    const { fremen, guild } = dealing().faction('guild', { spice: 2 }).at('bidding').seats;
    const choices = guild.prompts;

    expect(fremen.prompts.map(({ kind }) => kind)).toEqual(['bribe']);
    expect(() => fremen.answers('bribe', { to: 'guild', amount: 1, deal: 'none', card: 'shield' })).toThrow(Refusal);
    fremen.bribes('guild', 1);

    expect(guild.prompts).toEqual(choices);
  });
});
