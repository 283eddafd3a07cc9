import type { ReactNode } from 'react';
import { figure, oval } from './drawing';

/** Scattered by multiples of two irrational numbers, which never fall into rows. */
const STARS = Array.from({ length: 70 }, (_, n) =>
  oval(Math.round((n * 1087.1) % 1440), Math.round((n * n * 37.3) % 430), n % 5 === 0 ? 1.5 : 0.8),
).join('');
const WALKERS = [0, 1, 2, 3].map((n) => figure(880 + 26 * n, 742 - 5 * n, 3.4)).join('');

/** Dusk over the deep desert, behind every page but the table. */
export function Desert(): ReactNode {
  return (
    <svg className="desert" viewBox="0 0 1440 900" preserveAspectRatio="xMidYMax slice" aria-hidden>
      <path fill="#fff3dcaa" d={STARS} />
      <path fill="#f6d9a8" d={oval(1270, 130, 46)} />
      <path fill="#e2bd88" d={oval(1256, 118, 11) + oval(1286, 146, 7) + oval(1288, 112, 4)} />
      <path fill="#d99a6c" d={oval(1352, 204, 17)} />
      <path
        fill="#7d3a2a"
        d="M0 660l70-8 26-70 50-14 20 34 44-6 30 62 420 14 40-30 46-4 24 30 440-10 30-84 58-12 22 40 50 4 30 52 40 6v240H0z"
      />
      <path fill="#c8722f" d="M0 700c200-70 330-50 520 0s360-70 540-50 260 60 380 30v220H0z" />
      <path
        fill="#9a4c25"
        d="M1060 650c-60 40 40 70-120 130h500V680c-120 30-200-10-380-30zM240 656c-30 40 60 60-40 110l320-66c-110-28-190-44-280-44z"
      />
      <path fill="#6a331d" d="M0 770c200 30 340-70 560-30s300 40 460 5 260-20 420 25v130H0z" />
      <path fill="#24140d" d={WALKERS} />
      <path fill="#24140d" d="M0 830c240-70 420 20 680 5s480-70 760-5v70H0z" />
    </svg>
  );
}
