import { INFLATION, inflationOf, type Inflation, type InflationFace } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { declaration } from '../../kernel/declarations';
import { effect } from '../../kernel/effects';
import { choice, preselect, prompt } from '../../kernel/forms';
import type { Game, Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import type { Action } from '../../kernel/prompts';
import { step, type Next } from '../../kernel/steps';
import { seated } from '../seated';

const owner = 'choam';

const RATES: Record<InflationFace, number> = { double: 2, cancel: 0 };
const NAMES: Record<InflationFace, string> = { double: 'Double', cancel: 'Cancel' };
const EFFECTS: Record<InflationFace, string> = {
  double: "next turn's charity is doubled, and no bribe can be paid",
  cancel: 'nobody gets any charity next turn',
};

/** CHOAM-31 */
const power = advantage({
  id: 'choam.placeInflation',
  owner,
  label: 'CHOAM places the Inflation token',
  rule: 'CHOAM-15',
  lasts: null,
});

const token = effect<Inflation>(INFLATION, 'game');

/** Chosen ahead, so that no Mentat Pause has to stop for a question that is answered once a game. */
const planned = declaration<InflationFace>('choam.inflation');

function setToken(table: Table, state: Inflation): void {
  token.remove(table, owner);
  token.add(table, owner, state);
}

const plan: Action = {
  kind: 'choam.inflation',
  available: ({ public: table }, faction) => faction === owner && table.phase !== 'setup' && !token.has(table, owner),
  ask: (game) => {
    const field = choice('face', 'Place it showing', [
      { id: 'double', label: `Double: ${EFFECTS.double}` },
      { id: 'cancel', label: `Cancel: ${EFFECTS.cancel}` },
      { id: 'none', label: 'Keep the token for now' },
    ]);
    return prompt(
      'Plan Inflation: it is placed in the next Mentat Pause, and shows its other face a turn later',
      [preselect(field, planned.peek(game, owner) ?? 'none')],
      ({ face }) => {
        planned.take(game, owner);
        if (face !== 'none') planned.seal(game, owner, face);
      },
    );
  },
};

const place = step<InflationFace>('choam.placeInflation', (game, face) => {
  // A plan made while the placement was being announced has nothing left to place.
  planned.take(game, owner);
  setToken(game.public, { face, flipped: false });
  log(game, 'inflation.placed', 'CHOAM-15', `Inflation shows ${NAMES[face]}: ${EFFECTS[face]}.`, {
    faction: owner,
    data: { face },
  });
});

function announce(game: Game): Next {
  const face = planned.take(game, owner);
  if (!face) return [];
  log(game, 'inflation.announced', 'CHOAM-15', `CHOAM brought out Inflation, showing ${NAMES[face]}.`, {
    faction: owner,
    data: { face },
  });
  return [attempt(power, { text: `CHOAM is about to place Inflation, showing ${NAMES[face]}.` }, [place(face)])];
}

function turnOver(game: Game): void {
  const state = inflationOf(game.public);
  if (!state?.face) return;
  const face = state.flipped ? null : state.face === 'double' ? 'cancel' : 'double';
  setToken(game.public, { face, flipped: true });
  const text = face ? `Inflation flipped to ${NAMES[face]}: ${EFFECTS[face]}.` : 'Inflation left the game.';
  log(game, 'inflation.turned', 'CHOAM-15', text, { faction: owner, data: { face } });
}

/** CHOAM-15 to CHOAM-18 */
export const inflation: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  actions: [plan],
  modifiers: {
    charityRate: (usual, table) => {
      const face = inflationOf(table)?.face;
      return face ? usual * RATES[face] : usual;
    },
    bribesAllowed: (usual, table) => usual && inflationOf(table)?.face !== 'double',
  },
  triggers: [on('mentat.start', 'choam.turnInflation', turnOver), on('mentat.start', 'choam.placeInflation', announce)],
};
