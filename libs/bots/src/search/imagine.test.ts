import { CLASSIC_FACTIONS, FACTION_IDS, MODULE_IDS } from '@sietch/contracts';
import { apply, awaited, battleOf, canImagine, decisionFor, imagine, imagineOpponent, opponentOf } from '@sietch/rules';
import { checkConserved } from '@sietch/rules/checks';
import { createRng, decide } from '..';
import { hunchesOf } from '../beliefs/hunches';
import { LEVELS } from '../levels';
import { mindOf } from '../mind';
import { playGame } from '../testing/play';

const NEWCOMERS = FACTION_IDS.filter((id) => !CLASSIC_FACTIONS.includes(id));
const MIXED = ['atreides', 'harkonnen', 'fremen', 'tleilaxu', 'richese', 'choam'];
const EVERYTHING = { mode: 'advanced', modules: [...MODULE_IDS] };

const imagined = (decision, seed) =>
  imagine(decision, hunchesOf(mindOf(decision, decision.prompts[0].kind, LEVELS.medium, createRng(seed))));

/** Plays on into the phase after the next. */
function playOn(game, seed) {
  const phases = new Set([game.public.phase]);
  for (let count = 0; phases.size < 3 && !game.public.result; count++) {
    const [{ faction }] = awaited(game);
    apply(game, faction, decide('random', decisionFor(game, faction), `${seed}/${count}`));
    phases.add(game.public.phase);
  }
}

describe('An imagined game', () => {
  it.each([
    ['the classic six', { mode: 'basic' }, CLASSIC_FACTIONS, 'medium'],
    ['the newer six', EVERYTHING, NEWCOMERS, 'random'],
    ['some of each', EVERYTHING, MIXED, 'easy'],
  ])('gives the same decision, is Conserved and plays on, with %s', (name, rules, factions, level) => {
    const kinds = new Set();
    playGame(`imagine/${name}`, rules, factions, (decision, seed) => {
      if (canImagine(decision)) {
        const before = JSON.stringify(decision);
        const game = imagined(decision, seed);
        expect(decisionFor(game, decision.private.faction)).toEqual(decision);
        checkConserved(game);
        if (!kinds.has(decision.prompts[0].kind) || createRng(seed).chance(0.1)) playOn(game, seed);
        checkConserved(game);
        expect(JSON.stringify(decision)).toBe(before);
        kinds.add(decision.prompts[0].kind);
      }
      return decide(level, decision, seed);
    });
    expect([...kinds].sort()).toEqual(['move.group', 'shipment.ship']);
  });
});

describe('An imagined opponent', () => {
  it.each([
    ['the classic six', { mode: 'advanced' }, CLASSIC_FACTIONS],
    ['the newer six', EVERYTHING, NEWCOMERS],
  ])('holds as many cards as the real one, and any that it has named, with %s', (name, rules, factions) => {
    let battles = 0;
    playGame(`opponent/${name}`, rules, factions, (decision, seed) => {
      if (decision.prompts[0].kind === 'battle.plan') {
        const before = JSON.stringify(decision);
        const mind = mindOf(decision, 'battle.plan', LEVELS.hard, createRng(seed));
        const battle = battleOf(mind.table);
        const foe = opponentOf(battle, mind.me);
        const { hand } = imagineOpponent(decision, foe, hunchesOf(mind)).private;
        expect(hand).toHaveLength(mind.table.factions[foe].handSize);
        const { weapon, defense } = (battle.prescience?.target === foe && mind.own.prescience) || {};
        expect(hand).toEqual(expect.arrayContaining([weapon, defense].filter(Boolean)));
        expect(JSON.stringify(decision)).toBe(before);
        battles++;
      }
      return decide('medium', decision, seed);
    });
    expect(battles).toBeGreaterThan(0);
  });
});
