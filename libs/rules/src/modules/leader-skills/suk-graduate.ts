import { FORCE_KINDS, type FactionId, type Group } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { choice, counts, leadingTo, menu, offer, plainOffer, preselect, prompt, type Counts } from '../../kernel/forms';
import { certain, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, type Next } from '../../kernel/steps';
import { outcomeOf } from '../../phases/battle/outcome';
import { battleOf, forcesInBattle } from '../../phases/battle/sides';
import { transfer } from '../../table/forces';
import { countOf, forceSlots, groupOf, inPlace, merged, RESERVES, stackOf, TANKS } from '../../table/stacks';
import { forcesInWords, the } from '../../table/words';
import { battleBand, normalBand, withSkills } from './bands';

const MOST_SENT_HOME = 2;

/** The winner's forces before its losses. */
const mustered = effect<Group>('skill.sukGraduate', 'battle');

function lossesOf(table: Table, faction: FactionId): Group {
  const [before = {}] = mustered.values(table, faction);
  const left = forcesInBattle(table, faction);
  const lost = Object.entries(before).flatMap(([place, stack]) =>
    FORCE_KINDS.map((kind) => [`${place}/${kind}`, Math.max(0, stack[kind] - (left[place]?.[kind] ?? 0))] as const),
  );
  return groupOf(Object.fromEntries(lost));
}

/** SKILL-41: they have been counted as lost, and come back from the tanks. */
function save(game: Game, faction: FactionId, forces: Group, to: string, rule: string): void {
  if (countOf(forces) === 0) return;
  transfer(game.public, faction, { [TANKS]: merged(forces) }, to);
  const where = to === RESERVES ? 'for the reserves' : inPlace(to);
  const text = `The Suk Graduate of ${the(faction)} saved ${forcesInWords(faction, merged(forces))} ${where}.`;
  log(game, 'suk.saved', rule, text, { faction, data: { forces, to } });
}

/** SKILL-39 */
const saveOne = questionFor<{ faction: FactionId }>('skill.sukOne', (game, { faction }) => {
  const options = FORCE_KINDS.map((id) => ({ id, label: forcesInWords(faction, { ...stackOf(), [id]: 1 }) }));
  return prompt(
    'Suk Graduate: which lost force goes to your reserves?',
    [choice('kind', 'Save', options)],
    ({ kind }) => save(game, faction, groupOf({ [`${TANKS}/${kind}`]: 1 }), RESERVES, 'SKILL-39'),
  );
});

/** SKILL-40 */
const saveThree = questionFor<{ faction: FactionId }>('skill.sukThree', (game, { faction }) => {
  const lost = lossesOf(game.public, faction);
  const options = forceSlots(faction, lost).map(({ id, label }) => {
    const rest = merged(lost);
    rest[id.endsWith('elite') ? 'elite' : 'normal']--;
    const most = Math.min(MOST_SENT_HOME, countOf(lost) - 1);
    const elite = Math.min(most, rest.elite);
    const usual = Object.fromEntries(
      forceSlots(faction, { [TANKS]: stackOf(most - elite, elite) }).map((slot) => [slot.id, slot.max]),
    );
    const field = counts('forces', 'To your reserves', forceSlots(faction, { [TANKS]: rest }), 0, most);
    return leadingTo({ id, label }, [most > 0 && preselect(field, usual)]);
  });
  return menu('Suk Graduate: save up to three of the forces that you lost', [
    offer({ id: 'save', label: 'Save' }, [choice('stays', 'The one that stays', options)], ({ stays, forces }) => {
      const staying = groupOf({ [stays]: 1 });
      const home: Counts = forces ?? {};
      save(game, faction, staying, certain(Object.keys(staying)[0], 'sector'), 'SKILL-40');
      save(game, faction, groupOf(home), RESERVES, 'SKILL-40');
    }),
    plainOffer('skip', 'Save none'),
  ]);
});

function muster({ public: table }: Game): void {
  const { winner } = outcomeOf(battleOf(table));
  if (winner && [normalBand, battleBand].some((band) => band(table, 'suk-graduate') === winner))
    mustered.add(table, winner, forcesInBattle(table, winner));
}

function tend(game: Game): Next {
  const { winner: faction } = outcomeOf(battleOf(game.public));
  const lost = faction ? merged(lossesOf(game.public, faction)) : stackOf();
  const [kind, another] = FORCE_KINDS.filter((each) => lost[each] > 0);
  if (!faction || !kind) return [];
  if (battleBand(game.public, 'suk-graduate') === faction) return [saveThree({ faction })];
  return another
    ? [saveOne({ faction })]
    : save(game, faction, groupOf({ [`${TANKS}/${kind}`]: 1 }), RESERVES, 'SKILL-39');
}

export const sukGraduate: Plugin = {
  inPlay: withSkills,
  triggers: [on('battle.beforeLosses', 'skill.sukMuster', muster), on('battle.afterLosses', 'skill.sukGraduate', tend)],
};
