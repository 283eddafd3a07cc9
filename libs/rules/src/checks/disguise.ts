import type { Answer, Prompt } from '@sietch/contracts';
import { checkAnswer } from '../kernel/check-answer';
import { sum } from '../kernel/lists';
import type { Chance } from './chance';

type Alike = (given: Answer, other: Answer) => boolean;

const always: Alike = () => true;

/** The prompts whose answers are secret (SECRET-1), each with the answers that the table cannot tell apart. */
const SECRET_ANSWERS: Record<string, Alike> = {
  'setup.traitor': always,
  'bene-gesserit.prediction': always,
  'storm.dial': always,
  'battle.traitor': always,
  'atreides.prescienceAnswer': always,
  'alliance.allowance': always,
  'emperor.gift': always,
  'harkonnen.giveBack': always,
  // A plan in two parts is sealed by the second, which has the dial.
  'battle.plan': (given, other) => 'dial' in given === 'dial' in other,
  'shipment.split': (given, other) => given.action === other.action,
  // Holding a window open is a pause that the player chooses to be seen making.
  window: (given, other) => (given.react === 'hold') === (other.react === 'hold'),
};

/** KARAMA-3, ALLY-2: the table hears the amount of a bid, and not what backs it. */
function plainBid({ amount, shares }: Answer): Answer[] {
  const total = shares ? sum(Object.values(shares as Record<string, number>)) : amount;
  return total === undefined ? [] : [{ action: 'bid', amount: total }];
}

function fits({ form }: Prompt, answer: Answer): boolean {
  try {
    checkAnswer(form, answer);
    return true;
  } catch {
    return false;
  }
}

/** An answer to the twin's prompt that others could not tell from the one given, and is another where it can be. */
export function disguise(prompt: Prompt, given: Answer, { answer }: Chance): Answer | undefined {
  const alike = SECRET_ANSWERS[prompt.kind];
  const others = alike ? [answer(prompt.form)].filter((other) => alike(given, other)) : [];
  return [...others, ...(prompt.kind === 'bidding.bid' ? plainBid(given) : []), given].find((one) => fits(prompt, one));
}
