import type { FactionId, ForceKind } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../kernel/attempt';
import { on, type Plugin } from '../kernel/plugins';
import { worthOf } from '../phases/battle/allocation';
import { battleOf, dialedMember, forcesInBattle, opponentOf, sideDialing } from '../phases/battle/sides';
import { merged } from '../table/stacks';
import { eliteName } from '../table/words';
import { seatedInAdvanced } from './seated';

interface Elites {
  id: string;
  owner: FactionId;
  rule: string;
  /** The opponent against whom they are ordinary. */
  matchedBy?: FactionId;
}

/** The advantage of a faction whose elite forces fight at double value. */
export function doubleValue({ id, owner, rule, matchedBy }: Elites): Plugin {
  const name = eliteName(owner);
  const power = advantage({
    id,
    owner,
    label: `${name} fight at double value`,
    rule,
    lasts: 'battle',
    aimed: true,
    stake: `${name} in the battle`,
  });
  return {
    inPlay: seatedInAdvanced(owner),
    windows: [power.window],
    modifiers: {
      worth: (worth, table, { faction, kind, opponent }) =>
        faction === owner && kind === 'elite' && opponent !== matchedBy && !isCancelled(table, power)
          ? { alone: worth.alone * 2, supported: worth.supported && worth.supported * 2 }
          : worth,
    },
    triggers: [
      on('battle.begun', id, ({ public: table }) => {
        const battle = battleOf(table);
        const side = sideDialing(battle, owner);
        if (!side) return [];
        const opponent = opponentOf(battle, side);
        const { elite } = merged(forcesInBattle(table, owner));
        const atBest = (kind: ForceKind): number => {
          const { alone, supported } = worthOf(table, owner, kind, dialedMember(battle, opponent));
          return supported ?? alone;
        };
        if (elite === 0 || atBest('elite') === atBest('normal')) return [];
        return [
          attempt(power, {
            text: `${elite} ${name} will fight at double value in this battle.`,
            aimedAt: [opponent],
            stake: elite,
          }),
        ];
      }),
    ],
  };
}
