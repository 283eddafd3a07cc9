import type { FactionId } from '@sietch/contracts';
import { scenario, type Setting, type TestTable } from '../../testing';

const TIMING = 'guild.timing';
const ORDER: FactionId[] = ['emperor', 'atreides', 'guild', 'harkonnen', 'fremen'];

const guildThird = (setting: Setting = {}) =>
  scenario({ mode: 'advanced', factions: ORDER, ...setting }).faction('emperor', { hand: ['karama'] });

/** Plays the phase, with the Guild waiting so many times, and returns who took a turn in which order. */
function turnsTaken(table: TestTable, waits: number): FactionId[] {
  const { guild } = table.seats;
  const turns: FactionId[] = [];
  let asked = 0;
  while (table.public.phase === 'shipment') {
    if (guild.asked === TIMING) guild.chooses(TIMING, asked++ < waits ? 'wait' : 'now');
    else turns.push(table.seats[table.public.waitingFor[0] ?? 'guild'].skipsShipment().faction);
  }
  return turns;
}

describe('Guild: turn timing', () => {
  it.each([0, 1, 2, 3, 4])('GUILD-8 it may act after %i others, who keep their order', (waits) => {
    const others = ORDER.filter((faction) => faction !== 'guild');

    expect(turnsTaken(guildThird().at('shipment'), waits)).toEqual(others.toSpliced(waits, 0, 'guild'));
  });

  it('GUILD-8 it takes its whole turn, and storm order still decides who attacks', () => {
    const table = guildThird().forces('tsimpo:11', { guild: 1 }).forces('carthag', { atreides: 1 }).at('shipment');

    table.seats.guild.chooses(TIMING, 'now').skipsShipment().moves({ 'tsimpo:11': 1 }, 'carthag:11');

    expect(table.playUntil('battle').logged('battle.began')).toMatchObject([{ faction: 'atreides' }]);
  });

  it('GUILD-8 not in the Basic game', () => {
    expect(turnsTaken(guildThird({ mode: 'basic' }).at('shipment'), 0)).toEqual(ORDER);
  });

  it.each([0, 1, 3, 4])(
    'KARAMA-15 KARAMA-6 a Karama holds it to its place this turn, when it meant to follow %i',
    (waits) => {
      const table = guildThird().orders('emperor', TIMING, 'play').at('shipment');

      expect(turnsTaken(table, waits)).toEqual(ORDER);
      expect(turnsTaken(table.playUntil(TIMING), 0)[0]).toBe('guild');
    },
  );

  it('KARAMA-15 there is nothing to cancel when it acts at its own place', () => {
    const table = guildThird().orders('emperor', TIMING, 'play').at('shipment');

    turnsTaken(table, 2);

    expect(table.seats.emperor.hand).toEqual(['karama']);
  });

  it('KARAMA-15 once it has waited at its own place unopposed, it is too late', () => {
    const { emperor, atreides, guild, harkonnen } = guildThird().at('shipment').seats;

    for (const seat of [emperor, atreides, harkonnen]) {
      guild.chooses(TIMING, 'wait');
      seat.skipsShipment();
    }
    emperor.orders(TIMING, 'play');

    expect([guild.chooses(TIMING, 'now').asked, emperor.hand]).toEqual(['shipment.ship', ['karama']]);
  });
});
