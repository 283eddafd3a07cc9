import { PHASES, type Phase, type Step } from '@sietch/contracts';
import { expireEffects } from '../kernel/effects';
import type { Game } from '../kernel/game';
import { log } from '../kernel/log';
import { moment } from '../kernel/plugins';
import { step, type StepMaker } from '../kernel/steps';
import { battlePhase } from './battle/phase';
import { biddingPhase } from './bidding';
import { charityPhase } from './charity';
import { collectionPhase } from './collection';
import { revivalPhase } from './revival/phase';
import { setUp } from './setup';
import { shipmentPhase } from './shipment/phase';
import { spiceBlowPhase } from './spice-blow';
import { stormPhase } from './storm';
import { checkVictory } from './victory';

const BODIES: Record<Phase, () => Step> = {
  setup: setUp,
  storm: stormPhase,
  'spice-blow': spiceBlowPhase,
  charity: charityPhase,
  bidding: biddingPhase,
  revival: revivalPhase,
  shipment: shipmentPhase,
  battle: battlePhase,
  collection: collectionPhase,
  mentat: checkVictory,
};

export function stepsOfPhase(phase: Phase): Step[] {
  return [
    ...(phase === 'setup' ? [] : [moment('phase.opening')]),
    moment(`${phase}.start`),
    BODIES[phase](),
    moment(`${phase}.end`),
    ...(phase === 'setup' ? [] : [moment('phase.over')]),
    moment('cards.discarded'),
    ...(phase === 'mentat' ? [moment('turn.over')] : []),
  ];
}

function beginPhase({ public: table }: Game, phase: Phase): Step[] {
  expireEffects(table, 'phase');
  table.phase = phase;
  return stepsOfPhase(phase);
}

/** Plays the game from the start of a phase onward. */
export const playFrom: StepMaker<Phase> = step('phase', (game, phase) => [
  ...beginPhase(game, phase),
  afterPhase(phase),
]);

const nextTurn = step('turn', (game) => {
  const table = game.public;
  expireEffects(table, 'turn');
  table.turn++;
  table.phase = 'storm';
  log(game, 'turn.began', 'ORDER-1', `Turn ${table.turn} began.`);
  return [playFrom('storm')];
});

function afterPhase(phase: Phase): Step {
  const next = phase === 'setup' ? undefined : PHASES[PHASES.indexOf(phase) + 1];
  return next ? playFrom(next) : nextTurn();
}

/** As `playFrom`, but the game is left with nothing to do as a later phase of the same turn is about to begin. */
const playUntil: StepMaker<[Phase, Phase]> = step('phase.until', (game, [phase, end]) => {
  const steps = beginPhase(game, phase);
  const next = PHASES[PHASES.indexOf(phase) + 1];
  return phase === end || !next ? [] : [...steps, playUntil([next, end])];
});

/** For a game that a bot imagines or studies: if a phase of this turn is still ahead, the game will stop before it. */
export function stopBefore({ agenda, public: table }: Game, end: Phase): void {
  const next = PHASES[PHASES.indexOf(table.phase) + 1];
  if (!next || PHASES.indexOf(next) > PHASES.indexOf(end)) return;
  const stopping = playUntil([next, end]);
  if (agenda[0]?.kind === playFrom(next).kind || agenda[0]?.kind === stopping.kind) agenda[0] = stopping;
}
