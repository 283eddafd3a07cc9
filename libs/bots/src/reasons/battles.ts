import { CARDS, leader } from '@sietch/catalog';
import { type CardId, dialedIn, sumIn, sumOfTerms } from '@sietch/contracts';
import { battleOf, counted, countOf, forcesToDial, opponentOf, standing, the } from '@sietch/rules';
import { byAction, type Reason, type Reasons, sentences } from './reason';

const plan: Reason = ({ table, me }, answer, { forecast }) => {
  if (!forecast || answer.dial === undefined) return undefined;
  const foe = opponentOf(battleOf(table), me);
  const [mine = 0, theirs = 0] = [me, foe].map((side) => countOf(forcesToDial(table, side)));
  const hand = counted(standing(table, foe).handSize, 'card');
  const dialed = dialedIn(forecast, answer);
  return sentences(
    `That totals ${sumOfTerms(sumIn(forecast, answer))} before their cards, against ${the(foe)} with ${counted(theirs, 'force')} and ${hand}.`,
    dialed === mine
      ? 'It stakes every force that you have there.'
      : `A win costs ${dialed === 0 ? 'none' : dialed} of your ${mine} there, and a defeat costs all.`,
  );
};

const traitor: Reason = ({ me }, answer) => {
  if (answer.traitor === 'cheap-hero') return 'It works against whoever plays a Cheap Hero.';
  const { name, faction, strength } = leader(String(answer.traitor));
  return faction === me
    ? `Keeping ${name} makes sure that this leader never betrays you.`
    : `${name} has strength ${strength}. The stronger a rival's leader, the likelier it is to be sent against you.`;
};

const keep: Reason = (_mind, answer) => {
  const kept = answer.keep as CardId[];
  return kept.some((card) => CARDS[card].kind !== 'worthless')
    ? 'What you keep can fight again, at no price.'
    : 'Discarding makes room in your hand for a better card.';
};

export const battles: Reasons = {
  'setup.traitor': traitor,
  'battle.choose': () => 'The battle that matters most goes first, while all your leaders and cards are free.',
  'battle.plan': plan,
  'battle.traitor': (_mind, { action }) =>
    action === 'call'
      ? 'A traitor wins the battle at no cost, unless the other side calls one too.'
      : 'You have no traitor to call.',
  'battle.keep': keep,
  'battle.losses': () => 'These are the forces that you would miss least.',
  'forces.losses': () => 'These are the forces that you would miss least.',
  'atreides.prescience': byAction({
    weapon: 'Knowing their weapon tells you whether your leader is in danger.',
    defense: 'Knowing their defense tells you whether a weapon will kill.',
    leader: 'Knowing their leader tells you its strength, and whether it is your traitor.',
    dial: 'Knowing their dial tells you how many forces it takes to win.',
  }),
  'bene-gesserit.voice': byAction({
    'must-not': 'A card that they may not play can neither kill nor shield a leader.',
  }),
  'harkonnen.capture': byAction({ capture: 'It costs nothing, and takes a leader from a rival.' }),
  'harkonnen.captive': byAction({
    keep: 'A captive can lead a battle for you, and its owner must do without it.',
    execute: 'It pays 2 spice, and the leader is out for long.',
  }),
};
