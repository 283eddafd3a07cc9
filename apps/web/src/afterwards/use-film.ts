import { apiPath, type LogEntry, type Phase, type ReplayPage, ROUTES, type Scene } from '@sietch/contracts';
import { applyPatch } from 'fast-json-patch';
import { useEffect, useState } from 'react';
import { request } from '../net/api';

export interface Still {
  turn: number;
  phase: Phase;
  entries: LogEntry[];
  /** A `Scene` as JSON, which is smaller than the objects and safe from later patches. */
  scene: string;
}

export interface Film {
  stills: Still[];
  done: boolean;
  /** Why it is not the whole game as it was played. */
  warning?: string;
  error?: string;
}

/** A finished game's steps, which can be watched while the rest arrive. */
export function useFilm(code: string): [film: Film, retry: () => void] {
  const [film, setFilm] = useState<Film>({ stills: [], done: false });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    const load = async (): Promise<void> => {
      const stills: Still[] = [];
      const scene = {} as Scene;
      for (let done = false; !done;) {
        const path = `${apiPath(ROUTES.replay.path, { code })}?after=${stills.length}`;
        const page = await request<ReplayPage>(path, null);
        if (!wanted) return;
        for (const { patch, entries } of page.steps) {
          applyPatch(scene, patch);
          stills.push({ turn: scene.public.turn, phase: scene.public.phase, entries, scene: JSON.stringify(scene) });
        }
        ({ done } = page);
        setFilm({ stills: [...stills], done, warning: page.warning });
      }
    };
    load().catch(({ message }: Error) => wanted && setFilm((last) => ({ ...last, error: message })));
    return () => void (wanted = false);
  }, [code, attempt]);

  const retry = (): void => {
    setFilm({ stills: [], done: false });
    setAttempt(attempt + 1);
  };
  return [film, retry];
}
