import type { FactionId, LeaderId } from '@sietch/contracts';
import { declaration } from '../../kernel/declarations';
import { menu, offer, plainOffer } from '../../kernel/forms';
import { behindShield, certain, standing, type Table } from '../../kernel/game';
import { distinct } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { modify, moment } from '../../kernel/plugins';
import { question, step } from '../../kernel/steps';
import { couldBeTraitor } from '../../table/decks';
import { leaderName, leaderOption, The } from '../../table/words';
import { battleOf, opponentOf, revealedPlan, sidesOf } from './sides';

/** A faction that could, for all the table knows, call a leader on a side's behalf. */
interface Chance {
  by: FactionId;
  side: FactionId;
  leader: LeaderId;
}

function chances(table: Table): Chance[] {
  const battle = battleOf(table);
  return sidesOf(battle).flatMap((side) => {
    const opposingPlan = revealedPlan(battle, opponentOf(battle, side));
    const { leader } = opposingPlan;
    if (!leader || !couldBeTraitor(table, leader)) return [];
    return modify(table, 'traitorCallers', [side], { side, opposingPlan }).map((by) => ({ by, side, leader }));
  });
}

const calls = declaration<true>('battle.traitor');

/** BATTLE-12: everyone with a chance is asked, so that silence reveals nothing. */
const decide = question('battle.traitor', {
  who: (table) => chances(table).map(({ by }) => by),
  ask: (game, _args, faction) => {
    const { leader } = certain(
      chances(game.public).find(({ by }) => by === faction),
      'leader to call',
    );
    const name = leaderName(leader);
    if (!behindShield(game, faction).traitors.includes(leader)) {
      return menu(`The plans are revealed. ${name} is not your traitor`, [plainOffer('silent', 'Continue')]);
    }
    return menu(`The plans are revealed, and ${name} is your traitor`, [
      offer({ id: 'call', label: `Call ${name} a traitor`, ref: leaderOption(leader).ref }, [], () =>
        calls.seal(game, faction, true),
      ),
      plainOffer('silent', 'Stay silent'),
    ]);
  },
});

const announce = step('battle.announceTraitors', (game) => {
  const table = game.public;
  const made = chances(table).filter(({ by }) => calls.take(game, by));
  battleOf(table).traitorCalls = made;
  for (const { by, leader } of made) {
    const caller = standing(table, by);
    // BATTLE-16
    caller.shownTraitors = distinct([...caller.shownTraitors, leader]);
    log(game, 'battle.traitor', 'BATTLE-12', `${The(by)} called ${leaderName(leader)} a traitor!`, {
      faction: by,
      data: { leader },
    });
  }
  return [made.length > 0 && moment('battle.traitorsCalled')];
});

export const callTraitors = step('battle.traitors', () => [decide(), announce()]);
