import type { MomentTrigger } from '../kernel/plugins';
import { questionKinds } from '../kernel/steps';
import { PLUGINS } from '../registry';

export interface Inventory {
  /** The kinds of required prompt, and of optional ones. */
  prompts: string[];
  windows: string[];
  triggers: MomentTrigger[];
}

/** All that the registry declares, whatever the game, so that a test can require each to be reached. */
export function inventory(): Inventory {
  return {
    prompts: [...questionKinds(), ...PLUGINS.flatMap(({ actions = [] }) => actions.map(({ kind }) => kind))],
    windows: PLUGINS.flatMap(({ windows = [] }) => windows.map(({ id }) => id)),
    triggers: PLUGINS.flatMap(({ triggers = [] }) => triggers),
  };
}
