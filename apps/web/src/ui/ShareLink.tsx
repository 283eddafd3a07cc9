import { type ReactNode, useRef, useState } from 'react';

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** A link to this server, to be copied. */
export function ShareLink({ label, link }: { label: string; link: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | false>(false);
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // The clipboard API needs HTTPS.
      setCopied(document.execCommand('copy') && link);
    }
  };
  return (
    <>
      <div className="row">
        <input ref={input} readOnly aria-label={label} value={link} onFocus={(e) => e.target.select()} />
        <button type="button" aria-live="polite" onClick={() => void copy()}>
          {copied === link ? 'Copied' : 'Copy'}
        </button>
        {'share' in navigator && (
          // It fails when the person closes the system's sheet, which needs no remark.
          <button type="button" onClick={() => void navigator.share({ url: link }).catch(() => undefined)}>
            Share
          </button>
        )}
      </div>
      {LOOPBACK.test(location.hostname) && (
        <small>
          This link works only on this computer. For other devices, start Sietch with <code>--host 0.0.0.0</code> and
          put this computer's network address in the link.
        </small>
      )}
    </>
  );
}
