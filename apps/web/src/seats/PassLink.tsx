import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { type PassKind, passPath } from '../route';
import { ShareLink } from '../ui/ShareLink';

function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = encode(text, { border: 4, ecc: 'M' });
  const dark = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg className="qr-code" role="img" aria-label="The link as a QR code" viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={dark} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}

export function PassLink({ code, kind, pass }: { code: string; kind: PassKind; pass: string }): ReactNode {
  const link = location.origin + passPath(code, kind, pass);
  return (
    <>
      <QrCode text={link} />
      <ShareLink label="Private link" link={link} />
    </>
  );
}
