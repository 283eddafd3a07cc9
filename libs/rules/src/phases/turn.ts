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

/** Plays the game from the start of a phase onward. */
export const playFrom: StepMaker<Phase> = step('phase', ({ public: table }, phase) => {
  expireEffects(table, 'phase');
  table.phase = phase;
  return [...stepsOfPhase(phase), afterPhase(phase)];
});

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

const halt = step<Phase>('phase.halt', ({ public: table }, phase) => {
  table.phase = phase;
});

/** For a game that a bot imagines: if a phase is the next, the game will stop as it is about to begin. */
export function stopBefore({ agenda }: Game, phase: Phase): void {
  if (agenda[0]?.kind === playFrom(phase).kind && agenda[0].args === phase) agenda[0] = halt(phase);
}
