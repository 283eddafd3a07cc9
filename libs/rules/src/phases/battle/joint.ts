import type { Battle, FactionId, JointSide } from '@sietch/contracts';
import { choice, prompt, type Question } from '../../kernel/forms';
import type { Table } from '../../kernel/game';
import { modify } from '../../kernel/plugins';
import type { Next } from '../../kernel/steps';
import { countOf } from '../../table/stacks';
import { forcesAt } from '../../table/occupancy';
import { counted, factionOption, territoryName, the, The } from '../../table/words';
import type { Clash, Pair } from './clashes';

/** Who stands on each side of a battle. */
export type Lineup = Pick<Battle, 'territory' | 'field' | 'aggressor' | 'defender' | 'joint'>;

export interface Naming {
  faction: FactionId;
  clash: Clash;
  pair: Pair;
}

const opponentIn = ({ aggressor, defender }: Clash, pair: Pair): FactionId =>
  pair.includes(aggressor) ? defender : aggressor;

export function leadChooser(table: Table, clash: Clash, pair: Pair): FactionId {
  return modify(table, 'leadChooser', pair[0], { members: pair, opponent: opponentIn(clash, pair) });
}

/** The lead stands for its side in the order of battles, so it may lose the aggressor's place. */
export function lineupWith(table: Table, { faction, clash, pair }: Naming, lead: FactionId): Lineup {
  const { territory, field } = clash;
  const terms = modify(table, 'jointTerms', { dialed: lead, escort: 0 }, { members: pair, field });
  const joint: JointSide = { lead, second: pair[lead === pair[0] ? 1 : 0], namedBy: faction, ...terms };
  const opponent = opponentIn(clash, pair);
  const order = modify(table, 'turnOrder', table.order, { procedure: 'battles' });
  const [aggressor, defender] = order.indexOf(lead) < order.indexOf(opponent) ? [lead, opponent] : [opponent, lead];
  return { territory, field, aggressor, defender, joint };
}

export function askForLead(table: Table, naming: Naming, begin: (lineup: Lineup) => Next): Question {
  const { clash, pair } = naming;
  const options = pair.map((member) => {
    const forces = counted(countOf(forcesAt(table, member, clash.field)), 'force');
    const role = lineupWith(table, naming, member).aggressor === member ? 'aggressor' : 'defender';
    return { ...factionOption(member), label: `${The(member)}: ${forces} here, as ${role}` };
  });
  return prompt(
    `Who leads against ${the(opponentIn(clash, pair))} in ${territoryName(clash.territory)}? The lead uses its own leaders, cards and spice`,
    [choice('lead', 'Lead', options)],
    ({ lead }) => begin(lineupWith(table, naming, lead)),
  );
}
