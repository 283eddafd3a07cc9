import { apiPath, type OpenTables, type OwnTable, ROUTES, type TableCard } from '@sietch/contracts';
import { useEffect, useState } from 'react';
import { post, request } from '../net/api';
import { recall } from '../net/storage';

const REFRESH_MS = 15_000;

export interface Tables {
  own: OwnTable[];
  open: TableCard[];
}

async function readTables(): Promise<Tables> {
  const seats = recall('seats').map(({ code, token }) => ({ code, token }));
  const [{ tables: own }, { tables: open }] = await Promise.all([
    seats.length > 0 ? post('ownTables', { seats }) : { tables: [] },
    request<OpenTables>(apiPath(ROUTES.openTables.path), null),
  ]);
  return { own, open: open.filter(({ code }) => !own.some((table) => table.code === code)) };
}

/** Kept fresh while the page is in view. Null until the server has answered. */
export function useTables(): { tables: Tables | null; error: string | null } {
  const [tables, setTables] = useState<Tables | null>(null);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    let isReading = false;
    const refresh = async (): Promise<void> => {
      if (isReading || document.hidden) return;
      isReading = true;
      try {
        setTables(await readTables());
        setError(null);
      } catch (failure) {
        setError((failure as Error).message);
      }
      isReading = false;
    };
    const stop = new AbortController();
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    document.addEventListener('visibilitychange', () => void refresh(), stop);
    void refresh();
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, []);
  return { tables, error };
}
