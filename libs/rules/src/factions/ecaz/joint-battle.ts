import type { JointSide } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { certain, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { step, type Next } from '../../kernel/steps';
import { commitPlanNeeds } from '../../phases/battle/plans';
import { battleOf, opponentOf } from '../../phases/battle/sides';
import { forcesAt } from '../../table/occupancy';
import { countOf } from '../../table/stacks';
import { the, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'ecaz';

const power = advantage({
  id: 'ecaz.occupy',
  owner,
  label: 'Ecaz adds half of its forces to a joint battle',
  rule: 'ECAZ-21',
  lasts: null,
  aimed: true,
  stake: 'added to the dial',
});

/** ECAZ-9: what some Ecaz forces add to a joint dial. */
export const escortFrom = (forces: number): number => Math.ceil(forces / 2);

const jointOf = (table: Table): JointSide => certain(battleOf(table).joint, 'joint side');

/** ECAZ-21 */
const standAlone = step('ecaz.standAlone', (game) => {
  const joint = jointOf(game.public);
  Object.assign(joint, { dialed: joint.lead, escort: 0 });
  const text = `${The(joint.lead)} had to dial alone, and the forces of ${the(joint.second)} added nothing.`;
  log(game, 'battle.alone', 'ECAZ-21', text, { faction: joint.lead });
  return [commitPlanNeeds()];
});

function announce(game: Game): Next {
  const battle = battleOf(game.public);
  if (!battle.joint) return [];
  const { lead, dialed, escort } = battle.joint;
  const text = `Ecaz is about to add ${escort} to the dial of ${the(dialed)}.`;
  const use = { text, stake: escort, aimedAt: [opponentOf(battle, lead)] };
  return [attempt(power, use, [escorted()], [standAlone()])];
}

const escorted = step('ecaz.escorted', (game) => {
  const { dialed, escort } = jointOf(game.public);
  const text = `Ecaz committed half of its forces, adding ${escort} to the dialed forces of ${the(dialed)}.`;
  log(game, 'battle.escort', 'ECAZ-9', text, { faction: owner, data: { escort } });
});

function tellOfLead(game: Game): void {
  const { joint } = battleOf(game.public);
  if (!joint) return;
  const { lead, namedBy } = joint;
  const text = namedBy === lead ? `${The(lead)} took the lead.` : `${The(namedBy)} gave the lead to ${the(lead)}.`;
  log(game, 'battle.lead', 'ECAZ-7', text, { faction: namedBy, data: { lead } });
}

export const jointBattle: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    // ECAZ-7
    leadChooser: (usual, _table, { members }) => (members.includes(owner) ? owner : usual),
    // ECAZ-9
    jointTerms: (usual, table, { members, field }) => {
      const dialed = members.find((member) => member !== owner);
      if (!dialed || !members.includes(owner)) return usual;
      return { dialed, escort: escortFrom(countOf(forcesAt(table, owner, field))) };
    },
  },
  triggers: [on('battle.begun', 'ecaz.lead', tellOfLead), on('battle.begun', 'ecaz.occupy', announce)],
};
