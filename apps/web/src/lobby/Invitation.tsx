import { type ReactNode, useRef, useState } from 'react';
import { roomPath } from '../route';

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export function Invitation({ code }: { code: string }): ReactNode {
  const link = location.origin + roomPath(code);
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // The clipboard API needs HTTPS.
      setCopied(document.execCommand('copy'));
    }
  };
  return (
    <section className="panel stack">
      <h2>Invite friends</h2>
      <div className="row">
        <input ref={input} readOnly aria-label="Invitation link" value={link} onFocus={(e) => e.target.select()} />
        <button type="button" onClick={() => void copy()}>
          {copied ? 'Copied' : 'Copy'}
        </button>
      </div>
      {LOOPBACK.test(location.hostname) && (
        <small>
          This link works only on this computer. For friends elsewhere, start Sietch with <code>--host 0.0.0.0</code>{' '}
          and put this computer's network address in the link.
        </small>
      )}
    </section>
  );
}
