import type { Answer, Prompt, Standing } from '@sietch/contracts';
import { checkAnswer } from '../kernel/check-answer';
import { sum } from '../kernel/lists';
import type { Chance } from './chance';

type Alike = (given: Answer, other: Answer, sender: Standing) => boolean;

const always: Alike = () => true;

/** The follow-up question that an answer leads to, if it drafts a shipment and does not yet declare it. */
function draftStage({ action, from }: Answer, { ally }: Standing): 'landing' | 'split' | null {
  // Forces that are picked up have yet to be given a landing, unless they are going back to reserves.
  if (from !== undefined && !String(action).includes('home')) return 'landing';
  return ally && action !== 'skip' && action !== 'back' && !String(action).startsWith('desert') ? 'split' : null;
}

/** A draft can still be taken back, and would show the card or the spice that it counts on. */
const sameDraftStage: Alike = (given, other, sender) =>
  draftStage(given, sender) !== null && draftStage(given, sender) === draftStage(other, sender);

/** The prompts whose answers are secret (SECRET-1), each with the answers that the table cannot tell apart. */
const SECRET_ANSWERS: Record<string, Alike> = {
  'setup.traitor': always,
  'bene-gesserit.prediction': always,
  'skill.choose': always,
  'skill.mentatShow': always,
  'skill.rihaniKeep': (given, other) => given.give === other.give,
  'storm.dial': always,
  'battle.traitor': always,
  'atreides.prescienceAnswer': always,
  'alliance.allowance': always,
  'ambassador.group': always,
  'choam.sale': always,
  'choam.swap': always,
  'choam.inflation': always,
  'choam.aid': always,
  'choam.swapAnswer': (given, other) => given.action === other.action,
  'emperor.gift': always,
  'harkonnen.giveBack': always,
  'ixians.startingCard': always,
  'ixians.putBack': (given, other) => given.end === other.end,
  'ixians.technology': (given, other) => given.action === other.action,
  'ixians.relocation': (given, other) => given.action === other.action,
  'terror.place': (given, other) => ['action', 'from', 'to'].every((name) => given[name] === other[name]),
  'terror.entry': (given, other) => given.action === 'offer' && other.action === 'offer',
  'terror.sabotage': (given, other) => given.action === other.action,
  'grumman.recall': (given, other) => given.from === other.from,
  'tupile.inquiry': (given, other) => given.target === other.target,
  'tleilaxu.price': always,
  'tleilaxu.swap': (given, other) => given.action === other.action,
  'revival.revive': (given, other) => given.action === 'request' && other.action === 'request',
  'nexus-card.returnTraitors': always,
  'nexus-card.draw': (given, other) => (given.action === 'skip') === (other.action === 'skip'),
  'bidding.silent': always,
  'richese.token': always,
  'richese.lendToken': always,
  'richese.gift': always,
  'richese.special': always,
  // A plan in two parts is sealed by the second, which has the dial.
  'battle.plan': (given, other) => 'dial' in given === 'dial' in other,
  'shipment.ship': sameDraftStage,
  'shipment.landing': sameDraftStage,
  'shipment.split': (given, other) => given.action === other.action,
  // Holding a window open, or stopping to trade, is a pause that the player chooses to be seen making.
  window: (given, other) => ['hold', 'trade'].every((pause) => (given.react === pause) === (other.react === pause)),
};

/** RICH-16: the table hears all of an offer but its card. */
function withOtherCard(given: Answer, { form }: Prompt, { answer }: Chance): Answer[] {
  const [menu] = form;
  const line = menu?.type === 'choice' ? menu.options.find(({ id }) => id === given.action) : undefined;
  return [{ ...given, ...answer(line?.fields?.filter(({ name }) => name === 'card') ?? []) }];
}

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
export function disguise(prompt: Prompt, given: Answer, sender: Standing, chance: Chance): Answer | undefined {
  const alike = SECRET_ANSWERS[prompt.kind];
  const others = alike ? [chance.answer(prompt.form)].filter((other) => alike(given, other, sender)) : [];
  if (prompt.kind === 'richese.blackMarket') others.push(...withOtherCard(given, prompt, chance));
  return [...others, ...(prompt.kind === 'bidding.bid' ? plainBid(given) : []), given].find((one) => fits(prompt, one));
}
