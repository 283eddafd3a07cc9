import type { FactionId } from '@sietch/contracts';
import { scenario, type Scenario, type Setting } from './scenario';

/** A scenario with homeworlds, each of which is high until the test says otherwise. */
export function withWorlds(factions: FactionId[], setting: Setting = {}): Scenario {
  return scenario({ ...setting, factions, modules: ['homeworlds', ...(setting.modules ?? [])] });
}
