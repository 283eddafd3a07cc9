import { useEffect, useEffectEvent, useState } from 'react';

const REFRESH_MS = 5000;

/** What `read` last gave. It is read again now and then while the page is in view, and whenever `key` changes. */
export function useReading<Value>(read: () => Promise<Value>, key: string): { value?: Value; error: string | null } {
  const [reading, setReading] = useState<{ value?: Value; error: string | null }>({ error: null });
  const readNow = useEffectEvent(read);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let active = true;
    const refresh = async (): Promise<void> => {
      const next = document.hidden
        ? {}
        : await readNow().then(
            (value) => ({ value, error: null }),
            ({ message }: Error) => ({ error: message }),
          );
      if (!active) return;
      setReading((last) => ({ ...last, ...next }));
      timer = setTimeout(refresh, REFRESH_MS);
    };
    // A moment's wait, so that a search is not sent for each letter.
    timer = setTimeout(refresh, 150);
    return () => {
      active = false;
      clearTimeout(timer);
    };
  }, [key]);
  return reading;
}
