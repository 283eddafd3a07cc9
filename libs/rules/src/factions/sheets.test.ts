import type { FactionId } from '@sietch/contracts';
import { scenario } from '../testing';

const ALL: FactionId[] = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'];

interface Sheet {
  rule: string;
  faction: FactionId;
  spice: number;
  board: Record<string, number>;
  reserves: number;
  cards: number;
  free: number;
  leaders: Record<string, number>;
}

const SHEETS: Sheet[] = [
  {
    rule: 'ATR-1',
    faction: 'atreides',
    spice: 10,
    board: { 'arrakeen:10': 10 },
    reserves: 10,
    cards: 1,
    free: 2,
    leaders: { 'lady-jessica': 5, 'thufir-hawat': 5, 'gurney-halleck': 4, 'duncan-idaho': 2, 'dr-wellington-yueh': 1 },
  },
  {
    rule: 'BG-1',
    faction: 'bene-gesserit',
    spice: 5,
    board: { 'polar-sink:0': 1 },
    reserves: 19,
    cards: 1,
    free: 1,
    leaders: { alia: 5, 'margot-lady-fenring': 5, 'mother-ramallo': 5, 'princess-irulan': 5, 'wanna-yueh': 5 },
  },
  {
    rule: 'EMP-1',
    faction: 'emperor',
    spice: 10,
    board: {},
    reserves: 20,
    cards: 1,
    free: 1,
    leaders: { 'hasimir-fenring': 6, 'captain-aramsham': 5, burseg: 3, caid: 3, bashar: 2 },
  },
  {
    rule: 'FRE-1',
    faction: 'fremen',
    spice: 3,
    board: { 'sietch-tabr:14': 10 },
    reserves: 10,
    cards: 1,
    free: 3,
    leaders: { stilgar: 7, chani: 6, otheym: 5, 'shadout-mapes': 3, jamis: 2 },
  },
  {
    rule: 'GUILD-1',
    faction: 'guild',
    spice: 5,
    board: { 'tueks-sietch:5': 5 },
    reserves: 15,
    cards: 1,
    free: 1,
    leaders: { 'staban-tuek': 5, 'esmar-tuek': 3, 'master-bewt': 3, 'soo-soo-sook': 2, 'guild-rep': 1 },
  },
  {
    rule: 'HARK-1',
    faction: 'harkonnen',
    spice: 10,
    board: { 'carthag:11': 10 },
    reserves: 10,
    cards: 2,
    free: 2,
    leaders: { 'feyd-rautha': 6, 'beast-rabban': 4, 'piter-de-vries': 3, 'captain-iakin-nefud': 2, 'umman-kudu': 1 },
  },
];

describe('Faction sheets', () => {
  it.each(SHEETS)('$rule $faction starts as the table shows', ({ faction, spice, board, reserves, cards }) => {
    const seat = scenario({ factions: ALL }).at('setup').playUntil('storm').seats[faction];

    expect(seat.spice).toBe(spice);
    expect(Object.entries(seat.standing.forces).map(([id, { normal }]) => [id, normal])).toEqual(Object.entries(board));
    expect(seat.standing.reserves).toEqual({ normal: reserves, elite: 0 });
    expect(seat.hand).toHaveLength(cards);
  });

  it.each(SHEETS)('$rule $faction revives $free of 3 forces for free', ({ faction, free }) => {
    const seat = scenario({ factions: ALL }).faction(faction, { spice: 10, tanks: 5 }).at('revival').seats[faction];

    expect(seat.revives(3).spice).toBe(10 - 2 * (3 - free));
  });

  it.each(SHEETS)('$rule each leader of $faction costs its printed strength to revive', ({ faction, leaders }) => {
    const allDead = scenario({ factions: ALL }).faction(faction, { spice: 10, dead: Object.keys(leaders) });

    for (const [id, strength] of Object.entries(leaders)) {
      expect(allDead.at('revival').seats[faction].revivesLeader(id).spice).toBe(10 - strength);
    }
  });
});
