import type { FactionId, LeaderId } from '@sietch/contracts';
import { lookup } from './lookup';

export interface Leader {
  id: LeaderId;
  name: string;
  faction: FactionId;
  strength: number;
  /**
   * A companion has no traitor card, and fights only beside a leader. An officer fights as a leader does, but is not
   * one of its faction's five. A freelance has no traitor card either, and serves whoever has taken him.
   */
  role: 'leader' | 'companion' | 'officer' | 'freelance';
}

const STRENGTHS: Record<FactionId, Record<string, number>> = {
  atreides: { 'Lady Jessica': 5, 'Thufir Hawat': 5, 'Gurney Halleck': 4, 'Duncan Idaho': 2, 'Dr. Wellington Yueh': 1 },
  'bene-gesserit': { Alia: 5, 'Margot Lady Fenring': 5, 'Mother Ramallo': 5, 'Princess Irulan': 5, 'Wanna Yueh': 5 },
  choam: { 'Frankos Aru': 4, 'Lady Jalma': 4, 'Duke Verdun': 3, 'Rajiv Londine': 3, 'Viscount Tull': 2 },
  emperor: { 'Hasimir Fenring': 6, 'Captain Aramsham': 5, Burseg: 3, Caid: 3, Bashar: 2 },
  fremen: { Stilgar: 7, Chani: 6, Otheym: 5, 'Shadout Mapes': 3, Jamis: 2 },
  guild: { 'Staban Tuek': 5, 'Esmar Tuek': 3, 'Master Bewt': 3, 'Soo-Soo Sook': 2, 'Guild Rep.': 1 },
  harkonnen: { 'Feyd-Rautha': 6, 'Beast Rabban': 4, 'Piter de Vries': 3, 'Captain Iakin Nefud': 2, 'Umman Kudu': 1 },
  ixians: { "C'tair Pilru": 5, 'Tessia Vernius': 5, 'Dominic Vernius': 4, 'Kailea Vernius': 2, 'Cammar Pilru': 1 },
  tleilaxu: { 'Hidar Fen Ajidica': 4, 'Master Zaaf': 3, Zoal: 3, Wykk: 2, Blin: 1 },
  richese: { 'Ein Calimar': 5, 'Lady Helena': 4, 'Flinto Kinnis': 3, 'Haloa Rund': 2, 'Talis Balt': 2 },
  ecaz: { 'Sanya Ecaz': 4, 'Whitmore Bludd': 4, 'Ilesa Ecaz': 3, 'Rivvy Dinari': 3, 'Bindikk Narvi': 2 },
  moritani: { 'Lupino Ord': 5, 'Grieu Kronos': 4, 'Hiih Resser': 4, 'Trin Kronos': 2, 'Vando Terboli': 1 },
};

export const KWISATZ_HADERACH: LeaderId = 'kwisatz-haderach';

/** In battle he is as strong as the leader that he faces. His listed strength holds only outside it. */
export const ZOAL: LeaderId = 'zoal';

export const AUDITOR: LeaderId = 'auditor';

export const DUKE_VIDAL: LeaderId = 'duke-prad-vidal';

export const LEADERS: readonly Leader[] = [
  ...Object.entries(STRENGTHS).flatMap(([faction, leaders]) =>
    Object.entries(leaders).map(([name, strength]): Leader => {
      const id = name.toLowerCase().replaceAll(/[.']/g, '').replaceAll(' ', '-');
      return { id, name, faction: faction as FactionId, strength, role: 'leader' };
    }),
  ),
  { id: KWISATZ_HADERACH, name: 'Kwisatz Haderach', faction: 'atreides', strength: 2, role: 'companion' },
  { id: AUDITOR, name: 'Auditor', faction: 'choam', strength: 2, role: 'officer' },
  { id: DUKE_VIDAL, name: 'Duke Prad Vidal', faction: 'ecaz', strength: 6, role: 'freelance' },
];

export const leader: (id: LeaderId) => Leader = lookup('leader', LEADERS);

const OWN_LEADERS = new Map<FactionId, readonly LeaderId[]>();
for (const { id, faction, role } of LEADERS) {
  if (role === 'leader') OWN_LEADERS.set(faction, [...(OWN_LEADERS.get(faction) ?? []), id]);
}

/** A faction's own five leaders. */
export function leadersOf(faction: FactionId): LeaderId[] {
  return [...(OWN_LEADERS.get(faction) ?? [])];
}

/** The strength as the leader's disc shows it. */
export function discNumber(id: LeaderId): string {
  return id === ZOAL ? 'X' : String(leader(id).strength);
}
