import { leader, LEADERS } from '@sietch/catalog';
import type { FactionId, LeaderId } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Mark } from '../ui/Icon';
import { Scene } from './Scene';

const WOMEN = /^(lady|alia|margot|mother|princess|wanna|chani|shadout|tessia|kailea|sanya|ilesa|haloa)/;
const SKINS = ['#f0cba4', '#b97f55', '#dcab7f', '#8a5a3a', '#e6b994'];
const HAIRS = ['#21160f', '#8a4a22', '#d9d2c4', '#47301e', '#b98a3e', '#2b2833', '#7d7468'];

const CROPS = [
  'M21 21q-2-14 9-14t9 14l-2-7q-8 1-13-2z',
  'M21 22v-8l2 1v7zm18 0v-8l-2 1v7z',
  'M20 23Q17 6 30 6t10 17l-3-9-7 2-7-2z',
];
const TRESSES = ['M30 6c14 0 10 16 15 29H15c5-13 1-29 15-29z', 'M25 8a5 5 0 1 1 10 0q8 5 4 17H21q-4-12 4-17z'];
const PARTING = 'M21 22q-2-15 9-15t9 15q-2-7-9-10-7 3-9 10z';
const BEARDS = ['', 'M22 22q2 4 8 3 6 1 8-3 0 11-8 13-8-2-8-13z', '', 'M25 27q5-4 10 0-5-1-10 0zm3 2h4l-2 5z'];

const COWL = 'M30 2q15 6 14 26l4 10H12l4-10Q15 8 30 2z';
const HIGH_COLLAR = 'M14 20l10 12h12l10-12-3 20H17z';
/** What a faction's people wear behind the head, and over it. */
const DRESS: Partial<Record<FactionId, { behind?: string; over?: string }>> = {
  'bene-gesserit': { behind: COWL },
  fremen: { behind: COWL, over: 'M21 24q9-3 18 0l-2 8-7 3-7-3z' },
  harkonnen: { behind: 'M6 42l2-14 6 7 3-10 7 9h12l7-9 3 10 6-7 2 14z' },
  emperor: { over: 'M20 16q0-11 8-11l2-4 2 4q8 0 8 11l-10-2z' },
  guild: { behind: 'M30 3a16 16 0 1 0 .1 0z' },
  choam: { over: 'M21 14L19 4h22l-2 10z' },
  ixians: { over: 'M20 17h20v5h-8l-2-2-2 2h-8z' },
  tleilaxu: { over: 'M21 15l9-15 9 15-9-2z' },
  richese: { behind: HIGH_COLLAR },
  ecaz: { over: 'M19 16l1-7 4 3 2-5 4 4 4-4 2 5 4-3 1 7q-11-4-22 0z' },
  moritani: { behind: HIGH_COLLAR, over: 'M19 15q0-10 13-10 10 1 11 7z' },
};

/** A likeness put together from parts, so that no two leaders of a faction look alike. */
export function Portrait({ id }: { id: LeaderId }): ReactNode {
  const { faction, role } = leader(id);
  const place = LEADERS.findIndex((other) => other.id === id);
  const pick = (from: string[]): string | undefined => from[place % from.length];
  const woman = WOMEN.test(id);
  const { behind, over } = (role === 'leader' && DRESS[faction]) || {};
  return (
    <Scene>
      <path className="cloth" d={behind} />
      {woman && <path fill={pick(HAIRS)} d={pick(TRESSES)} />}
      <path fill={pick(SKINS)} d="M26 28h8v10h-8z" />
      <path className="cloth" d="M7 60V48q1-9 12-11l6-4 5 4 5-4 6 4q11 2 12 11v12z" />
      <path fill={pick(SKINS)} d="M21.5 18a8.5 9 0 0 1 17 0q0 12-8.5 14-8.5-2-8.5-14z" />
      <path fill="#0002" d="M30 9a8.5 9 0 0 1 8.5 9q0 12-8.5 14v-7l2-1-2-5z" />
      <path fill={pick(HAIRS)} d={woman ? PARTING : `${pick(CROPS)}${pick(BEARDS)}`} />
      <path fill={faction === 'fremen' ? '#1c62e8' : '#21160f'} d="M23.5 19l5 .6q-3 2.4-5-.6zm13 0l-5 .6q3 2.4 5-.6z" />
      <path fill="#6b2a1ecc" d="M27.5 27.2h5q-2.5 1.6-5 0z" />
      <path className="cloth" d={over} />
      {role !== 'freelance' && <Mark name={faction} x={30} y={43} size={8} />}
    </Scene>
  );
}
