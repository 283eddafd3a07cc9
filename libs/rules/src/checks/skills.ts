import { leader } from '@sietch/catalog';
import type { FactionId, LeaderId, PrivateState } from '@sietch/contracts';
import { certain, type Game } from '../kernel/game';
import { distinct } from '../kernel/lists';
import { drawnSkills, keptSkill, skillDeck, teachableLeaders } from '../modules/leader-skills/dealing';
import { drawnTraitors } from '../modules/leader-skills/rihani-decipherer';
import { leaderState } from '../table/leaders';
import type { Dice } from './chance';
import { Violation } from './violation';

/** SKILL-1, SKILL-8, SKILL-11: no skill is out of the deck twice, and a faction has at most one, on a living leader. */
export function checkSkills(game: Game): void {
  const { skills = {}, order } = game.public;
  const out = [...Object.keys(skills), ...order.flatMap((faction) => drawnSkills.peek(game, faction) ?? [])];
  if (distinct(out).length < out.length) throw new Violation('Conserved', `a skill is twice among ${out.join(', ')}`);
  const skilled = Object.values(skills);
  const owners = skilled.map((id) => leader(id).faction);
  if (distinct(owners).length < owners.length) throw new Violation('Conserved', 'a faction has two skills');
  const lost = skilled.find((id) => !leaderState(game, id).alive || id in game.sealed.hiddenLeaders);
  if (lost) throw new Violation('Conserved', `${lost} has a skill, and is dead or hidden`);
}

/** SKILL-3, SKILL-9: other skills were drawn, and another was kept. */
export function scrambleSkills({ game, dice, others }: { game: Game; dice: Dice; others: PrivateState[] }): void {
  const choosers = others.map(({ faction }) => faction).filter((faction) => drawnSkills.take(game, faction));
  const deck = dice.shuffled(skillDeck(game));
  for (const faction of choosers) {
    drawnSkills.seal(game, faction, deck.splice(0, 2));
    if (!keptSkill.peek(game, faction)) continue;
    const skill = dice.pick(certain(drawnSkills.peek(game, faction), 'skills drawn'));
    keptSkill.seal(game, faction, { skill, leader: dice.pick(teachableLeaders(faction)) });
  }
}

/** SKILL-35: the traitor cards that a seat is choosing between. */
export const traitorsInHand = (game: Game, faction: FactionId): LeaderId[] => drawnTraitors.peek(game, faction) ?? [];
