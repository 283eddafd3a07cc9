import { leader, leadersOf } from '@sietch/catalog';
import type { FactionId, LeaderId } from '@sietch/contracts';
import type { Fact } from '../../cards/truthtrance/claims';
import { advantage, attempt } from '../../kernel/attempt';
import { declaration } from '../../kernel/declarations';
import { menu, plainOffer } from '../../kernel/forms';
import { certain, othersThan, type Game, type Table } from '../../kernel/game';
import { log, tell } from '../../kernel/log';
import { modify, moment, on, type Plugin } from '../../kernel/plugins';
import { pick } from '../../kernel/random';
import { questionFor, step, type Next } from '../../kernel/steps';
import { outcomeOf, wonByTraitor } from '../../phases/battle/outcome';
import { discOf } from '../../phases/battle/arms';
import { battleOf, opponentOf, revealedPlan, sidesOf } from '../../phases/battle/sides';
import {
  availableLeaders,
  isCaptive,
  isFreelance,
  leadersKnownTo,
  leaderState,
  leadersWhere,
  masterOf,
  setLeader,
  tanksOf,
  trueLeaders,
  type Leaders,
} from '../../table/leaders';
import { pay } from '../../table/spice';
import { leaderName, leaderOption, the } from '../../table/words';
import { seatedInAdvanced } from '../seated';

const owner = 'harkonnen';
const BOUNTY = 2;

const power = advantage({
  id: 'harkonnen.capture',
  owner,
  label: 'The Harkonnen capture a leader',
  rule: 'HARK-5',
  lasts: null,
  aimed: true,
});

interface Capture {
  faction: FactionId;
  loser: FactionId;
}

const drawn = declaration<LeaderId>('harkonnen.captive');

const isInPlainSight = (table: Table, id: LeaderId): boolean => modify(table, 'isInPlainSight', false, { leader: id });

const shownBy = (id: LeaderId): string => (isFreelance(id) ? 'VIDAL-1' : 'SKILL-10');

/** CHOAM-26: an officer cannot be taken. */
function exposed(table: Table, leaders: Leaders, loser: FactionId): LeaderId[] {
  return availableLeaders(leaders, loser, battleOf(table).territory).filter((id) => leader(id).role !== 'officer');
}

const capturable = (game: Game, loser: FactionId): LeaderId[] => exposed(game.public, trueLeaders(game), loser);

/** Lets a captive go, and says where to. VIDAL-7: a freelance is set aside. */
function free(game: Game, id: LeaderId): string {
  const heldBy = isFreelance(id) ? null : masterOf(leaderState(game, id), id);
  setLeader(game, id, { heldBy });
  return heldBy ? `returned to ${the(heldBy)}` : 'was set aside';
}

/** HARK-10 */
const freeIfLeaderless = step('harkonnen.freeCaptives', (game) => {
  if (
    leadersOf(owner)
      .map((id) => leaderState(game, id))
      .some(({ alive, serves }) => alive && !serves)
  )
    return;
  for (const id of leadersWhere(
    trueLeaders(game),
    (state, held) => state.heldBy === owner && masterOf(state, held) !== owner,
  )) {
    const faction = masterOf(leaderState(game, id), id);
    log(game, 'captive.returned', 'HARK-10', `With every Harkonnen leader dead, a captive ${free(game, id)}.`, {
      faction,
    });
  }
});

/** HARK-6, HARK-7 */
const decideFate = questionFor<Capture>('harkonnen.captive', (game, { loser }) => {
  const id = certain(drawn.peek(game, owner), 'captive');
  return menu(`You captured ${leaderOption(id).label}`, [
    plainOffer('keep', 'Keep the captive, to lead one battle for you', () => {
      drawn.take(game, owner);
      log(game, 'captive.kept', 'HARK-6', 'The Harkonnen kept their captive.', { faction: owner });
      return [freeIfLeaderless()];
    }),
    plainOffer('execute', `Execute the captive, for ${BOUNTY} spice`, () => {
      drawn.take(game, owner);
      const deaths = Math.max(2, leaderState(game, id).deaths + 1);
      const faction = tanksOf(id);
      // TLX-22: one that served another faction goes to its own faction's tanks, which cannot be hidden.
      const isSeen = isInPlainSight(game.public, id);
      const knownTo: FactionId[] | undefined = faction === loser && !isSeen ? [owner, loser] : undefined;
      setLeader(game, id, { alive: false, deaths, heldBy: faction, foughtIn: null }, knownTo);
      if (!knownTo) {
        const text = `The captive was ${leaderName(id)}, and went to the tanks${faction ? ` of ${the(faction)}` : ''}.`;
        log(game, 'captive.shown', isSeen ? shownBy(id) : 'TLX-22', text, {
          faction: faction ?? loser,
          data: { leader: id },
        });
      }
      pay(game, 'bank', owner, BOUNTY);
      log(game, 'captive.executed', 'HARK-7', `The Harkonnen executed their captive, and gained ${BOUNTY} spice.`, {
        faction: owner,
      });
      return [isSeen && moment('leader.killed', { leader: id })];
    }),
  ]);
});

const seize = step<Capture>('harkonnen.seize', (game, capture) => {
  const { loser } = capture;
  const id = pick(game.sealed.random, capturable(game, loser));
  const isSeen = isInPlainSight(game.public, id);
  setLeader(game, id, { heldBy: owner }, isSeen ? undefined : [owner, loser]);
  drawn.seal(game, owner, id);
  log(game, 'captive.taken', 'HARK-5', `The Harkonnen captured a leader of ${the(loser)}.`, {
    faction: owner,
    data: { loser },
  });
  const text = `The captive is ${leaderName(id)}.`;
  if (isSeen) log(game, 'captive.shown', shownBy(id), text, { data: { leader: id } });
  else tell(game, [owner, loser], 'captive.named', 'HARK-6', text, { data: { leader: id } });
  return [decideFate(capture)];
});

/** HARK-5 */
const chooseToCapture = questionFor<Capture>('harkonnen.capture', (game, capture) =>
  menu(`You won. Capture a random leader of ${the(capture.loser)}?`, [
    capturable(game, capture.loser).length > 0 &&
      plainOffer('capture', 'Capture one', () => [
        attempt(
          power,
          { text: `The Harkonnen are about to capture a leader of ${the(capture.loser)}.`, aimedAt: [capture.loser] },
          [seize(capture)],
        ),
      ]),
    plainOffer('skip', 'Let them go'),
  ]),
);

/** HARK-8 */
function returnPlayedCaptive(game: Game): void {
  const battle = battleOf(game.public);
  const id = sidesOf(battle).includes(owner) && !wonByTraitor(battle, owner) && discOf(revealedPlan(battle, owner));
  if (!id) return;
  const faction = masterOf(leaderState(game, id), id);
  if (!isCaptive(leaderState(game, id), id)) return;
  log(game, 'captive.returned', 'HARK-8', `${leaderName(id)} ${free(game, id)}.`, {
    faction,
    data: { leader: id },
  });
}

function offerCapture(game: Game): Next {
  const battle = battleOf(game.public);
  const loser = opponentOf(battle, owner);
  // Judged by the leaders that the table can see, or being asked would show which are already captives.
  const seen = exposed(game.public, game.public.leaders, loser);
  return [outcomeOf(battle).winner === owner && seen.length > 0 && chooseToCapture({ faction: owner, loser })];
}

function captiveFact(table: Table): Fact {
  return {
    id: 'captive',
    label: 'Is this leader your captive?',
    what: { label: 'Leader', options: othersThan(table, owner).flatMap(leadersOf).map(leaderOption) },
    words: ({ what }) => `is ${leaderName(what)} your captive`,
    holds: (own, { what }) => leadersKnownTo(table, own)[what]?.heldBy === owner,
  };
}

export const captives: Plugin = {
  inPlay: seatedInAdvanced(owner),
  windows: [power.window],
  modifiers: {
    truthtranceFacts: (facts, table, { target }) => (target.faction === owner ? [...facts, captiveFact(table)] : facts),
  },
  triggers: [
    on('battle.over', 'harkonnen.returnCaptive', returnPlayedCaptive),
    on('battle.over', 'harkonnen.capture', offerCapture),
    on('leader.killed', 'harkonnen.freeCaptives', () => [freeIfLeaderless()]),
  ],
};
