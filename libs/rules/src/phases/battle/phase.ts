import type { Battle, FactionId } from '@sietch/contracts';
import { choice, prompt } from '../../kernel/forms';
import { within } from '../../kernel/frames';
import { certain } from '../../kernel/game';
import { log } from '../../kernel/log';
import { moment } from '../../kernel/plugins';
import { questionFor, step, type StepMaker } from '../../kernel/steps';
import { clearFoughtMarks } from '../../table/leaders';
import { fieldsOf } from '../../table/occupancy';
import { inPlace } from '../../table/stacks';
import { capitalised, inWords, locationName, territoryName, the } from '../../table/words';
import { armyIn, battleChooser, clashesOf, type Clash } from './clashes';
import { askForLead, leadChooser, type Lineup, type Naming } from './joint';
import { takeLosses } from './losses';
import { decideBattle } from './outcome';

import { settleCards } from './played-cards';
import { noticeLeaders, revealPlans, sealPlans } from './sealing';
import { battleOf } from './sides';
import { paySupport } from './support';
import { callTraitors } from './traitors';

const remember = step('battle.remember', ({ public: table }) => {
  table.lastBattle = battleOf(table);
});

/** BATTLE-6 */
const begin = step<Lineup>('battle.begin', (game, lineup) => {
  const { aggressor, defender } = lineup;
  // STORM-3
  game.public.dialers = [aggressor, defender];
  const battle: Battle = {
    kind: 'battle',
    ...lineup,
    leaderless: [],

    sealed: [],
    plans: null,
    traitorCalls: [],
    outcome: null,
  };
  return [
    within(battle, [
      moment('battle.begun'),

      noticeLeaders(),
      moment('battle.beforePlans'),
      sealPlans([aggressor, defender]),
      revealPlans(),
      moment('battle.revealed'),
      callTraitors(),
      decideBattle(),
      moment('battle.decided'),
      paySupport(),
      moment('battle.beforeLosses'),
      takeLosses(),
      moment('battle.afterLosses'),
      moment('battle.beforeCards'),
      settleCards(),
      moment('cards.discarded'),
      moment('battle.over'),
      remember(),
    ]),
    moment('board.settled'),
  ];
});

const nameLead = questionFor<Naming>('battle.lead', ({ public: table }, naming) =>
  askForLead(table, naming, (lineup) => [begin(lineup)]),
);

const armyInWords = (clash: Clash, faction: FactionId): string => inWords(armyIn(clash, faction).map(the));

const fight = step<Clash>('battle.fight', (game, clash) => {
  const { aggressor, defender, territory, pair } = clash;
  const text = `${capitalised(armyInWords(clash, aggressor))} attacked ${armyInWords(clash, defender)} ${inPlace(territory)}.`;
  log(game, 'battle.began', 'BATTLE-4', text, { faction: aggressor, data: { defender, territory } });
  return [pair ? nameLead({ faction: leadChooser(game.public, clash, pair), clash, pair }) : begin(clash)];
});

const chooseBattle = questionFor<{ faction: FactionId }>('battle.choose', ({ public: table }, { faction }) => {
  const clashes = new Map(clashesOf(table, faction).map((clash) => [`${clash.field[0]}/${clash.defender}`, clash]));
  const options = [...clashes].map(([id, clash]) => {
    const { territory, field, defender } = clash;
    const where = fieldsOf(table, territory).length > 1 ? field.map(locationName).join(', ') : territoryName(territory);
    return { id, label: `${where}, against ${armyInWords(clash, defender)}`, ref: `territory:${territory}` };
  });
  return prompt('Choose your next battle', [choice('battle', 'Battle', options)], ({ battle }) => [
    fight(certain(clashes.get(battle), 'such battle')),
  ]);
});

/** BATTLE-4 */
export const battlePhase: StepMaker<undefined> = step('battle', (game) => {
  const faction = battleChooser(game.public);
  if (!faction) return clearFoughtMarks(game);
  const [clash, another] = clashesOf(game.public, faction);
  return [another ? chooseBattle({ faction }) : fight(certain(clash, 'battle to fight')), battlePhase()];
});
