import { findFrame, type Answer, type Battle, type FactionId, type Forecast, type Plan } from '@sietch/contracts';
import { extended } from '../../kernel/copies';
import { declaration } from '../../kernel/declarations';
import { menu, plainOffer, type Question } from '../../kernel/forms';
import { behindShield, certain, type Game } from '../../kernel/game';
import { log, tell } from '../../kernel/log';
import { moment } from '../../kernel/plugins';
import { reserve } from '../../kernel/reservations';
import { question, step } from '../../kernel/steps';
import { setLeader } from '../../table/leaders';
import { inPlace } from '../../table/stacks';
import { inWords, the, The } from '../../table/words';
import { aidFields, aidIn } from './aid';
import { armsInWords, discOf, planInWords } from './arms';
import { forecastOf } from './forecast';
import { armsFields, armsIn, commitmentFields, commitmentIn } from './plan-form';
import { cardsOf, legalPlans, ownSupport, PLAN, playableLeaders, type Arms } from './plans';
import { battleOf, dialedMember, escortOf, membersOf, opponentOf, sidesOf } from './sides';

const announceLeaderless = step('battle.announceLeaderless', (game) => {
  const battle = battleOf(game.public);
  for (const side of sidesOf(battle).filter((faction) => !battle.sealed.includes(faction))) {
    const leaderless = playableLeaders(game.public, behindShield(game, side)).length === 0;
    if (leaderless === battle.leaderless.includes(side)) continue;
    battle.leaderless = leaderless ? [...battle.leaderless, side] : battle.leaderless.filter((other) => other !== side);
    const text = `${The(side)} had ${leaderless ? 'no leader or Cheap Hero to play' : 'a leader to play again'}.`;
    log(game, 'battle.leaderless', 'BATTLE-10', text, { faction: side, data: { leaderless } });
  }
});

/** BATTLE-10: keeps the table told of which sides are leaderless, until they seal. */
export const noticeLeaders = step('battle.noticeLeaders', ({ public: table }) =>
  findFrame(table, 'battle') ? [moment('battle.leadersCounted'), announceLeaderless()] : [],
);

function commitPlan(game: Game, faction: FactionId, plan: Plan): void {
  behindShield(game, faction).plan = plan;
  reserve(game, faction, PLAN, {
    spice: ownSupport(game.public, faction, plan) + (plan.boost ?? 0),
    cards: cardsOf(plan),
  });
}

function seal(game: Game, faction: FactionId, plan: Plan): void {
  commitPlan(game, faction, plan);
  battleOf(game.public).sealed.push(faction);
  log(game, 'battle.sealed', 'BATTLE-7', `${The(faction)} sealed a plan.`, { faction });
  tell(game, [faction], 'battle.ownPlan', 'BATTLE-7', `Your plan: ${planInWords(plan)}.`, { faction });
}

/** Where a promise ties the dial to the cards, the arms are chosen first and wait here, unseen. */
const draftArms = declaration<Arms>('battle.arms');

function jointInWords(battle: Battle, side: FactionId): string {
  const escort = escortOf(battle, side);
  return escort > 0 ? `. You dial the forces of ${the(dialedMember(battle, side))}, and ${escort} is added` : '';
}

function askPlan(game: Game, faction: FactionId): Question {
  const table = game.public;
  const battle = battleOf(table);
  const own = behindShield(game, faction);
  const space = legalPlans(table, own);
  const foes = inWords(membersOf(battle, opponentOf(battle, faction)).map(the));
  const title = `Plan your battle against ${foes} ${inPlace(battle.territory)}${jointInWords(battle, faction)}`;
  const draft = draftArms.peek(game, faction);
  const drafted = draft && space.find(({ arms }) => JSON.stringify(arms) === JSON.stringify(draft));
  const finish = (arms: Arms, answer: Answer): void => {
    const plan = extended(arms, commitmentIn(answer));
    draftArms.take(game, faction);
    seal(game, faction, extended(plan, aidIn(table, own, plan, answer)));
  };

  if (drafted) {
    const asked = menu(`${title}: ${armsInWords(draft)}`, [
      {
        option: {
          id: 'seal',
          label: 'Seal the plan',
          fields: [...commitmentFields(drafted.commitments), ...aidFields(own)],
        },
        take: (answer) => finish(draft, answer),
      },
      plainOffer('back', 'Back', () => {
        draftArms.take(game, faction);
      }),
    ]);
    return { ...asked, forecast: () => forecastOf(table, own, [drafted]) };
  }
  const forecast = (): Forecast => forecastOf(table, own, space);
  const arms = armsFields(space.map((entry) => entry.arms));
  const { commitments } = certain(space[0], 'legal plan');
  if (space.some((entry) => entry.commitments !== commitments)) {
    return {
      title: `${title}: leader and cards first`,
      form: arms,
      forecast,
      resolve: (answer) => draftArms.seal(game, faction, armsIn(answer)),
    };
  }
  return {
    title,
    form: [...arms, ...commitmentFields(commitments), ...aidFields(own)],
    forecast,
    resolve: (answer) => finish(armsIn(answer), answer),
  };
}

/** BATTLE-7: asks those of the given sides that have yet to seal. */
export const sealPlans = question<FactionId[]>('battle.plan', {
  repeats: true,
  who: (table, sides) => sides.filter((side) => !battleOf(table).sealed.includes(side)),
  ask: (game, _sides, faction) => askPlan(game, faction),
});

export const revealPlans = step('battle.reveal', (game) => {
  const battle = battleOf(game.public);
  battle.plans = {};
  for (const side of sidesOf(battle)) {
    const own = behindShield(game, side);
    const plan = certain(own.plan, 'sealed plan');
    delete own.plan;
    battle.plans[side] = plan;
    const disc = discOf(plan);
    // Playing a hidden leader shows who has it.
    if (disc) setLeader(game, disc, {});
    log(game, 'battle.revealed', 'BATTLE-7', `${The(side)} revealed ${planInWords(plan)}.`, {
      faction: side,
      data: { plan },
    });
  }
});
