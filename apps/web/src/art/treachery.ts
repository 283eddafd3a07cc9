import type { CardId } from '@sietch/contracts';
import { type Drawing, drop, figure, oval, spark } from './drawing';

const FIELD = 'M30 4l15 9v20l-15 11-15-11V13z';
const GOBLET = 'M19 15h22c0 9-4 13-9 14v9l6 4H22l6-4v-9c-5-1-9-5-9-14z';

export const TREACHERY_ART: Record<CardId, Drawing> = {
  crysknife: {
    pale: 'M20 20c14 2 26 0 37-7-5 12-19 17-37 15z',
    gold: 'M4 21h13v-4h4v14h-4v-4H4z',
    dark: 'M7 21h1.5v6H7zm4 0h1.5v6H11zm13 3q14 1 24-4-9 6-24 5z',
    tilt: -24,
  },
  'maula-pistol': {
    pale: 'M12 15h30v3h5v4h-5v3H25l-3 15-11-1 4-15-5-3z',
    gold: 'M50 19h5l4 1-4 1h-5zM15 28h7l-2 9-7-1zM15 12h5v3h-5z',
    dark: 'M24 17h2l2 6h-2zm5 0h2l2 6h-2zm5 0h2l2 6h-2z',
    line: 'M32 25q0 7-8 6',
    tilt: -10,
  },
  'slip-tip': { pale: 'M22 21l36 3-36 3z', gold: `M7 22h11q0-6 6-9-3 11 0 22-6-3-6-9H7z${oval(6, 24, 3)}`, tilt: 32 },
  stunner: {
    pale: 'M8 17h22l9-5v20l-9-5h-8l-2 13h-9l2-13H8z',
    gold: 'M36 13l4-2v22l-4-2z',
    dark: oval(15, 22, 2) + oval(22, 22, 2),
    line: 'M44 17q3 5 0 10m4-14q6 9 0 18m4-22q9 13 0 26',
  },
  chaumas: {
    pale: 'M8 34h44q-3 6-12 6H20q-9 0-12-6zM14 32a16 14 0 0 1 32 0z',
    gold: drop(30, 12, 3.5),
    dark: `${oval(26, 25, 2)}${oval(34, 25, 2)}M30 27l1.5 3h-3z`,
  },
  chaumurky: { pale: GOBLET, gold: drop(30, 9, 3), dark: 'M21.5 18q4 2 8.5 0t8.5 0q-1 8-8.5 8t-8.5-8z' },
  'ellaca-drug': {
    pale: 'M26 10h8v9a12 12 0 1 1-8 0z',
    gold: 'M25 5h10v5H25zM21 29q5-3 9 0t9 0a9 9 0 1 1-18 0z',
    dark: oval(27, 34, 1.5) + oval(33, 32, 1),
    line: 'M12 34q-4-5 0-10t0-10m36 20q4-5 0-10t0-10',
  },
  'gom-jabbar': {
    pale: 'M21 22.5L55 24l-34 1.5z',
    gold: `M5 17l13 2q7 5 0 10L5 31z${drop(53, 32, 2.5)}`,
    dark: 'M8 18h1.5v12H8zm5 3h2v2h-2zm0 4h2v2h-2z',
    tilt: -18,
  },
  lasgun: {
    pale: 'M2 23l11-2 3-3h18v3h8v4H26l-2 8h-5l1-7-16 6z',
    gold: `M42 22h20v2H42zM19 14h12v3H19z${spark(44, 23, 9)}`,
    dark: 'M19 20h13v2H19z',
    tilt: -16,
  },
  shield: { pale: figure(30, 15, 3.2), line: `${FIELD}M10 15v16m40-16v16`, gold: spark(45, 13, 5) },
  snooper: {
    pale: 'M29 0h2v7a11 10 0 0 1 10 10H19A11 10 0 0 1 29 7zM17 38h26q-3 5-8 5H25q-5 0-8-5z',
    gold: drop(30, 32, 3),
    dark: oval(30, 13, 2.5),
    line: 'M22 18l-7 7 2 7m21-14l7 7-2 7M25 21q5 3 10 0',
  },
  'cheap-hero': {
    pale: figure(28, 13, 4.2),
    gold: `M23 12a5 6 0 0 1 10 0zM41 10l1.5-7L44 10h-1v33h-1V10z${oval(21, 30, 7)}`,
    dark: oval(21, 30, 2),
  },
  baliset: {
    pale: 'M32 22C24 20 22 13 14 13a11 11 0 0 0 0 22c8 0 10-7 18-9z',
    gold: 'M26 22h22l8-3v10l-8-3H26z',
    dark: `${oval(18, 24, 3.5)}M8 20h2v8H8zm1 3.6h44v.8H9z`,
    tilt: -28,
  },
  'jubba-cloak': {
    pale: 'M30 4q8 4 7 13 7 9 15 22-8-3-13 3-6-3-11 1-6-4-13-1 1-16 8-25-1-9 7-13z',
    gold: oval(30, 20, 2),
    dark: `${oval(30, 13, 3.5, 4)}M30 23l4 18-6 2z`,
  },
  kulon: {
    pale: 'M13 21h23l5-7-1-9 4 7 2-7 1 9 6 8-3 3-6-3-4 8v13h-3l-2-11H21l-3 11h-3V27l-4 7-2-1z',
    gold: 'M21 17h11l1 12H20z',
    dark: oval(46, 17, 1),
  },
  'la-la-la': {
    pale: `M22 12l20-5v24h-2V14l-16 4v18h-2z${oval(19, 36, 5, 3.5)}${oval(37, 31, 5, 3.5)}`,
    gold: spark(11, 17, 5) + spark(50, 20, 4),
  },
  'trip-to-gamont': {
    pale: oval(30, 23, 13),
    gold: `M19 21C-4 35 14 38 33 29S60 7 40 15c11-1 4 6-8 11S9 29 19 21z${spark(11, 10, 4)}`,
  },
  'family-atomics': {
    pale: 'M16 20a6 6 0 0 1 2-11 9 7 0 0 1 12-4 9 7 0 0 1 12 4 6 6 0 0 1 2 11H34q-2 14 8 21H18q10-7 8-21z',
    gold: `${oval(30, 28, 12, 2)}M12 42q18-11 36 0z`,
  },
  hajr: { pale: figure(16, 19, 3) + figure(30, 16, 2.4) + figure(41, 14, 1.8), line: 'M22 43q22-4 30-16m-6 1l6-1 1 6' },
  karama: {
    pale: spark(30, 23, 20),
    gold: oval(30, 23, 4),
    line: `${oval(30, 23, 13)}M16 9l3 3m25-3l-3 3M16 37l3-3m25 3l-3-3`,
  },
  'tleilaxu-ghola': {
    pale: figure(30, 16, 3),
    gold: 'M18 4h24v5H18zm0 34h24v5H18z',
    line: `M20 9v29M40 9v29${oval(24, 16, 0.8)}${oval(36, 21, 0.8)}`,
  },
  truthtrance: {
    pale: 'M7 26q23-23 46 0-23 21-46 0z',
    gold: oval(30, 25, 8),
    dark: oval(30, 25, 4),
    line: 'M30 4v6M17 7l3 5m23-5l-3 5M7 14l4 4m42-4l-4 4',
  },
  'weather-control': {
    pale: 'M8 8q22-6 44 0l-3 5q-19 3-38 0zm6 8q16 3 33 0l-4 6q-12 2-25-1zm7 8q9 2 20 1l-5 6-11-1zm6 9h8l-10 10z',
    gold: 'M48 20l-6 11h4l-3 10 10-14h-5l4-7z',
  },
  distrans: {
    pale: 'M27 19l1-6 2 3 2-3 1 6q10-1 16-8l8 15q-7-3-10 3-6-3-9 2-5-1-8 6-3-7-8-6-3-5-9-2-3-6-10-3l8-15q6 7 16 8z',
    line: 'M25 9q5-4 10 0M22 5q8-6 16 0',
  },
  'juice-of-sapho': {
    pale: 'M27 9h6v7l8 7-5 19H24l-5-19 8-7z',
    gold: `${spark(30, 6, 5)}${drop(48, 30, 3)}`,
    dark: 'M22 25h16l-4 14h-8z',
  },
  'mirror-weapon': {
    gold: `${oval(30, 19, 12, 15)}M28 33h4l1 12h-6z`,
    dark: `${oval(30, 19, 9.5, 12.5)}`,
    line: 'M26 22l7-10m-4 14l6-9M6 12l9 5-9 5m48-10l-9 5 9 5',
  },
  'nullentropy-box': {
    pale: 'M14 17l16 7v19l-16-8zm32 0l-15 7v19l15-8z',
    gold: 'M30 8l15 7.5L30 22l-15-6.5z',
    dark: 'M18 24l8 3-8 8v-1l8 3z',
  },
  ornithopter: {
    pale: 'M4 24l26 1q14-8 23 3-8 7-22 2L8 27l-4 3z',
    gold: 'M36 24Q14 18 10 5q18 4 26 19zm1 0Q28 12 32 3q8 8 5 21zm-1 5Q28 41 15 42q6-10 21-13z',
    dark: 'M43 24q5 0 7 4h-7z',
  },
  'portable-snooper': {
    pale: 'M18 17h20v25H18z',
    gold: 'M32 7h2v10h-2z' + oval(33, 7, 2),
    dark: 'M21 20h14v13H21zm0 16h4v3h-4zm7 0h7v3h-7z',
    line: `${drop(28, 28, 2.5)}M39 4q3 4 0 8m5-10q4 6 0 12`,
  },
  'residual-poison': {
    pale: 'M20 8h20q0 11-8 16 8 5 8 16H20q0-11 8-16-8-5-8-16z',
    gold: 'M17 5h26v3H17zm0 35h26v3H17z',
    dark: `M24 15h12l-6 7z${drop(30, 34, 3.5)}`,
  },
  'semuta-drug': {
    pale: 'M17 33h26q-2 9-13 9t-13-9z',
    gold: oval(30, 33, 13, 2),
    line: 'M30 29c-16-5-13-23 0-23 11 0 11 15 1 15-6 0-6-8 0-8M10 14q-3 6 0 12m40-12q3 6 0 12',
  },
  'stone-burner': {
    pale: 'M27 2h6l3 36H24z',
    gold: 'M8 41l11-5-7-12 11 6 1-13 6 14 6-14 1 13 11-6-7 12 11 5z',
    dark: oval(30, 39, 5, 3),
  },
  'hunter-seeker': {
    pale: 'M20 24q8-6 22-2l16 2-16 2q-14 4-22-2z',
    gold: 'M26 22l-8-8 15 7zm0 4l-8 8 15-7z',
    dark: oval(37, 24, 1.3),
    line: 'M16 24C4 24 2 36 10 38',
    tilt: 14,
  },
  'basilia-weapon': {
    pale: 'M16 42q-6-11 8-14 10-3 5-9-6-12 7-14 9 0 13 7l-11 2q8 17-10 20-6 2 0 3h18q-8 7-30 5z',
    gold: `M44 13l1 6 2-7z${drop(46, 26, 2)}`,
    dark: oval(39, 9, 1.2),
  },
  'poison-blade': {
    pale: 'M20 20q5-3 10 0t10 0l17 3-17 4q-5 3-10 0t-10 0z',
    gold: `M4 21h12v-6h4v17h-4v-6H4z${drop(46, 36, 3)}${drop(35, 36, 2)}`,
    tilt: -20,
  },
  'weirding-way': {
    pale: `${oval(23, 11, 3.5)}M22 15l6 1 13-4 1 2-11 7 2 4 19-3v3l-21 7-5 11h-5l4-14-4-8-9 4-1-3z`,
    line: 'M46 12q10 6 9 18M8 32q2 6 8 9',
  },
  'poison-tooth': {
    pale: 'M30 10c16-9 17 7 12 16-1 19-7 19-9 6q-3-5-6 0c-2 13-8 13-9-6-5-9-4-25 12-16z',
    dark: drop(30, 21, 3.5),
    line: 'M48 22q6-4 3-9t3-8M12 22q-6-4-3-9T6 5',
  },
  'artillery-strike': {
    pale: 'M9 30l29-18 4 6-27 20z',
    gold: `${oval(21, 35, 8)}${spark(48, 10, 9)}`,
    dark: oval(21, 35, 3),
  },
  'shield-snooper': { pale: drop(30, 28, 7), dark: oval(30, 28, 3), line: FIELD, gold: spark(45, 13, 5) },
  chemistry: {
    pale: 'M18 8h10v2h-2v10l10 21H10l10-21V10h-2zm23 8h8v21a4 4 0 0 1-8 0z',
    gold: `M18 29h10l5 10H13zm25-2h4v10a2 2 0 0 1-4 0z${oval(45, 10, 2)}`,
  },
  harvester: {
    pale: 'M8 33V22l8-5h12v-6h10l3 9 10 5 5 10z',
    gold: `M12 34h32a4 4 0 0 1 0 8H12a4 4 0 0 1 0-8z${oval(15, 11, 4)}${oval(8, 8, 3)}`,
    dark: `M30 13h6l2 5h-8zM13 25h28v2H13z${[13, 23, 33, 43].map((x) => oval(x, 38, 2)).join('')}`,
  },
  thumper: {
    pale: 'M25 8h10v14h-3v14l-2 7-2-7V22h-3z',
    gold: 'M23 4h14v5H23zm1 13h12v2H24z',
    line: 'M22 35q-6 4 0 8m16-8q6 4 0 8M15 31q-10 7-1 14m31-14q10 7 1 14',
  },
  amal: {
    pale: 'M26 9h8v6q11 5 9 15-2 9-8 11H25q-6-2-8-11-2-10 9-15z',
    gold: `M24 6h12v4H24z${spark(48, 36, 5)}`,
    dark: 'M33 16l-5 9 6 4-5 12 2-11-6-4z',
  },
  'kull-wahad': {
    pale: 'M30 3l5 9 12-4-3 10 11 5-11 5 3 11-12-4-5 9-5-9-12 4 3-11-11-5 11-5-3-10 12 4z',
    dark: `M27 13h6l-2 13h-2z${oval(30, 31, 2.3)}`,
  },
  recruits: { pale: figure(16, 22, 2.8) + figure(44, 22, 2.8), gold: figure(30, 17, 3.5), line: 'M25 9l5-5 5 5' },
  reinforcements: {
    pale: figure(14, 22, 2.8) + figure(26, 22, 2.8) + figure(46, 22, 2.8),
    gold: 'M35 4h1.5v38H35zm2 1h16l-4 5 4 5H37z',
  },
  'harass-and-withdraw': {
    pale: 'M22 10h14a14 14 0 0 1 0 28H22v6L9 35l13-9v6h14a8 8 0 0 0 0-16H22z',
    gold: spark(13, 13, 8),
  },
};
