import { Refusal, type FactionId } from '@sietch/contracts';
import { scenario, type TestSeat } from '../testing';

const NEXUS = 'nexus.negotiate';

const wormAt = (...factions: FactionId[]) =>
  scenario({ factions }).lastBlows('red-chasm').spiceDeck('shai-hulud', 'shai-hulud', 'south-mesa');
const fourPlayers = () => wormAt('emperor', 'guild', 'harkonnen', 'fremen');

function declareDone(...seats: TestSeat[]) {
  for (const seat of seats) seat.chooses(NEXUS, 'done');
}

describe('Nexus', () => {
  it('NEXUS-1 one Nexus follows the spice, however many worms came, and the rides follow it', () => {
    const table = fourPlayers().forces('red-chasm', { fremen: 2 }).at('spice-blow');
    const { emperor, guild, harkonnen, fremen } = table.seats;

    expect(table.public.spice).toEqual({ 'south-mesa:5': 10 });
    declareDone(fremen, guild, emperor, harkonnen);
    expect(fremen.asked).toBe('fremen.wormRide');

    expect(table.playUntil('bidding').logged('nexus.opened')).toHaveLength(1);
  });

  it('NEXUS-1 NEXUS-5 without a worm there is none, and no way to change an alliance', () => {
    const table = fourPlayers().spiceDeck('broken-land').allies('emperor', 'guild').at('spice-blow');

    expect(table.public.phase).toBe('bidding');
    expect(table.public.order.filter((faction) => table.seats[faction].can(NEXUS))).toEqual([]);
  });

  it('NEXUS-2 a faction leaves without consent, and both may ally anew at once', () => {
    const table = fourPlayers().allies('emperor', 'guild').at('spice-blow');
    const { emperor, guild, harkonnen, fremen } = table.seats;

    guild.chooses(NEXUS, 'leave');
    expect([emperor.standing.ally, guild.standing.ally]).toEqual([null, null]);
    expect(fremen.log.at(-1)?.text).toBe('The Guild left the alliance with the Emperor.');

    guild.offersAllianceTo('fremen');
    fremen.accepts('guild');
    harkonnen.offersAllianceTo('emperor');
    emperor.accepts('harkonnen');
    expect([emperor.standing.ally, guild.standing.ally]).toEqual(['harkonnen', 'fremen']);
  });

  it('NEXUS-2 an alliance that nobody leaves continues', () => {
    const { emperor, guild } = fourPlayers().allies('emperor', 'guild').at('spice-blow').playUntil('bidding').seats;

    expect([emperor.standing.ally, guild.standing.ally]).toEqual(['guild', 'emperor']);
  });

  it('NEXUS-3 only an unallied faction makes an offer, and only to another that is unallied', () => {
    const { emperor, harkonnen } = fourPlayers().allies('emperor', 'guild').at('spice-blow').seats;

    expect(emperor.options(NEXUS)).toEqual(['done', 'leave']);
    expect(harkonnen.options(NEXUS, 'to', 'offer')).toEqual(['fremen']);
  });

  it('NEXUS-3 an offer is public, and must be answered even by a faction that was done', () => {
    const table = fourPlayers().at('spice-blow');
    const { emperor, guild, harkonnen, fremen } = table.seats;

    declareDone(guild, harkonnen, fremen);
    emperor.offersAllianceTo('guild');

    expect(fremen.log.at(-1)?.text).toBe('The Emperor offered the Guild an alliance.');
    expect(table.public.waitingFor).toEqual(['guild']);
    expect(guild.options(NEXUS)).toEqual(expect.arrayContaining(['accept:emperor', 'refuse:emperor']));
    expect(() => declareDone(guild)).toThrow(Refusal);
  });

  it('NEXUS-3 a faction has one offer out at a time, and may withdraw it', () => {
    const { emperor, guild, fremen } = fourPlayers().at('spice-blow').seats;

    emperor.offersAllianceTo('guild');
    fremen.offersAllianceTo('emperor');
    expect(emperor.options(NEXUS)).toEqual(['accept:fremen', 'refuse:fremen']);

    emperor.chooses('nexus.withdraw', 'withdraw');
    expect(() => guild.accepts('emperor')).toThrow(Refusal);
    expect(emperor.options(NEXUS, 'to', 'offer')).toEqual(['harkonnen']);
  });

  it("NEXUS-3 an accepted offer forms an alliance of two, and ends both partners' other offers", () => {
    const { emperor, guild, harkonnen, fremen } = fourPlayers().at('spice-blow').seats;

    guild.offersAllianceTo('fremen');
    harkonnen.offersAllianceTo('emperor');
    emperor.offersAllianceTo('guild');
    guild.accepts('emperor');

    expect([emperor.standing.ally, guild.standing.ally]).toEqual(['guild', 'emperor']);
    expect(fremen.options(NEXUS)).toEqual(['done', 'offer']);
    expect(harkonnen.options(NEXUS, 'to', 'offer')).toEqual(['fremen']);
    expect(emperor.asked).toBeUndefined();
  });

  it('NEXUS-3 an offer cannot be repeated until some alliance has formed', () => {
    const { emperor, guild, harkonnen, fremen } = fourPlayers().at('spice-blow').seats;

    emperor.offersAllianceTo('guild');
    guild.refuses('emperor');
    expect(() => emperor.offersAllianceTo('guild')).toThrow(Refusal);
    expect(guild.options(NEXUS, 'to', 'offer')).toContain('emperor');

    harkonnen.offersAllianceTo('fremen');
    fremen.accepts('harkonnen');
    expect(emperor.options(NEXUS, 'to', 'offer')).toEqual(['guild']);
  });

  it('NEXUS-3 NEXUS-5 a broken alliance reopens refused offers, and those who were done are asked again', () => {
    const table = fourPlayers().allies('harkonnen', 'fremen').at('spice-blow');
    const { emperor, guild, harkonnen, fremen } = table.seats;

    emperor.offersAllianceTo('guild');
    guild.refuses('emperor');
    declareDone(emperor, guild, fremen);
    harkonnen.chooses(NEXUS, 'leave');

    expect(table.public.waitingFor).toEqual(['emperor', 'guild', 'harkonnen', 'fremen']);
    expect(emperor.options(NEXUS, 'to', 'offer')).toContain('guild');
  });

  it('NEXUS-4 a new alliance cannot be left until the next Nexus', () => {
    const table = fourPlayers().spiceDeck('shai-hulud', 'broken-land', 'shai-hulud', 'oh-gap').at('spice-blow');
    const { emperor, guild } = table.seats;

    emperor.offersAllianceTo('guild');
    guild.accepts('emperor');
    expect(table.public.waitingFor).toEqual(['harkonnen', 'fremen']);

    table.playUntil('bidding').playUntil(NEXUS);
    expect(guild.options(NEXUS)).toContain('leave');
  });

  it('NEXUS-5 it ends when all have declared themselves done since the last alliance formed', () => {
    const table = fourPlayers().at('spice-blow');
    const { emperor, guild, harkonnen, fremen } = table.seats;

    declareDone(harkonnen, fremen);
    emperor.offersAllianceTo('guild');
    guild.accepts('emperor');
    declareDone(harkonnen);
    expect(table.public.waitingFor).toEqual(['fremen']);

    declareDone(fremen);
    expect(table.public.phase).toBe('bidding');
  });

  it('NEXUS-6 two players have no Nexus, but worms and rides still happen', () => {
    const table = wormAt('guild', 'fremen').forces('red-chasm', { guild: 2, fremen: 2 }).at('spice-blow');

    expect(table.logged('nexus.opened')).toEqual([]);
    expect(table.tanks('guild').forces).toBe(2);
    expect(table.seats.fremen.asked).toBe('fremen.wormRide');
  });
});
