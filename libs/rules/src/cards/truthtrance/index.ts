import type { CardId, FactionId } from '@sietch/contracts';
import { distinct } from '../../kernel/lists';
import { interruption, isAnyTime } from '../../table/any-time';
import { effect } from '../../kernel/effects';
import {
  choice,
  leadingTo,
  menu,
  offer,
  plainOffer,
  prompt,
  text,
  type Choosable,
  type Offer,
} from '../../kernel/forms';
import { behindShield, othersThan, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import type { Action } from '../../kernel/prompts';
import { release, reserve } from '../../kernel/reservations';
import { question, questionFor, type Next, type StepMaker } from '../../kernel/steps';
import { legalPlans, meeting } from '../../phases/battle/plans';
import { announcePlay, discard } from '../../table/cards';
import { heldAs, inPlaceOf } from '../../table/stand-ins';
import { cardName, cardOption, factionOption, the, The } from '../../table/words';
import { inquiryFields, inquiryIn, inquiryInWords, isTrueOf, type Claim, type Inquiry } from './claims';
import { factsAbout } from './facts';
import { battle, keepPromises, planRuleFor, TOPICS, type TopicId } from './promises';

const CARD = 'truthtrance';

interface Trance {
  faction: FactionId;
  target: FactionId;
  /** The card that was played as Truthtrance. */
  card: CardId;
  /** The target has said "I cannot know" (TRUTH-8). */
  second?: true;
}

type About = 'fact' | TopicId | 'text';

const takenBack = effect<CardId>('truthtrance.takenBack', 'phase');

function subjects(table: Table, { target, second }: Pick<Trance, 'target' | 'second'>): Choosable<About>[] {
  const topics = (Object.keys(TOPICS) as TopicId[]).filter((id) => TOPICS[id].isOpen(table, target));
  return [
    { id: 'fact', label: 'A fact, which the game answers' },
    ...topics.map((id) => ({ id, label: `${TOPICS[id].label}: the answer binds them` })),
    ...(second ? [] : [{ id: 'text' as const, label: 'Anything else, answered on honour' }]),
  ];
}

function put(game: Game, { faction, target }: Trance, words: string, data: Record<string, unknown>): void {
  log(game, 'truthtrance.asked', 'TRUTH-1', `${The(faction)} asked ${the(target)}: “${words}”`, {
    faction,
    data: { target, ...data },
  });
}

/** TRUTH-1: the answer is public, and then the card is discarded. */
function conclude(game: Game, { faction, target, card }: Trance, rule: string, yes: boolean): void {
  log(game, 'truthtrance.answered', rule, `${The(target)} answered ${yes ? 'yes' : 'no'}.`, {
    faction: target,
    data: { yes },
  });
  release(game, faction, CARD);
  discard(game, faction, card);
}

const yesOrNo = (yes: boolean, take: () => Next): Offer =>
  yes ? plainOffer('yes', 'Yes', take) : plainOffer('no', 'No', take);

/** TRUTH-4 */
const promise = question<Trance & { topic: TopicId; inquiry: Inquiry; words: string }>('truthtrance.promise', {
  who: (_table, { target }) => [target],
  ask: (game, { topic, inquiry, words, ...trance }, target) => {
    const table = game.public;
    const canKeep = (yes: boolean): boolean =>
      topic !== 'battle' ||
      meeting(legalPlans(table, behindShield(game, target)), planRuleFor(table, target, { inquiry, yes })).length > 0;
    const answers = [true, false].filter(canKeep).map((yes) =>
      yesOrNo(yes, () => {
        const since = TOPICS[topic].progress?.(table, target);
        TOPICS[topic].promises.add(table, target, { inquiry, yes, ...(since ? { since } : {}) });
        conclude(game, trance, 'TRUTH-4', yes);
      }),
    );
    return menu(`Truthtrance, and your answer binds you: ${words}`, answers);
  },
});

/** TRUTH-7 */
const answerOnHonour = question<Trance & { words: string }>('truthtrance.honour', {
  who: (_table, { target }) => [target],
  ask: (game, { words, ...trance }, target) =>
    menu(`Truthtrance, on your honour: “${words}”`, [
      ...[true, false].map((yes) => yesOrNo(yes, () => conclude(game, trance, 'TRUTH-7', yes))),
      plainOffer('unknown', 'I cannot know', () => {
        log(game, 'truthtrance.answered', 'TRUTH-7', `${The(target)} answered “I cannot know”.`, { faction: target });
        return [chooseSubject({ ...trance, second: true })];
      }),
    ]),
});

function inquiryOffer(game: Game, trance: Trance, about: 'fact' | TopicId): Offer {
  const table = game.public;
  const asked = behindShield(game, trance.target);
  const claims: Claim<never>[] =
    about === 'fact' ? factsAbout(table, asked) : TOPICS[about].claims(table, trance.target);
  return {
    option: { id: 'ask', label: 'Ask', fields: inquiryFields(claims) },
    take: (answer) => {
      const inquiry = inquiryIn(answer);
      const words = inquiryInWords(claims, inquiry);
      put(game, trance, words, { about, inquiry });
      if (about === 'fact')
        return conclude(game, trance, 'TRUTH-3', isTrueOf(asked, factsAbout(table, asked), inquiry));
      if (about !== 'battle' || !asked.plan) return [promise({ ...trance, topic: about, inquiry, words })];
      return conclude(game, trance, 'TRUTH-4', isTrueOf(asked.plan, battle.claims(table, trance.target), inquiry));
    },
  };
}

const phrase: StepMaker<Trance & { about: About }> = questionFor('truthtrance.question', (game, { about, ...trance }) =>
  menu(`Your Truthtrance question to ${the(trance.target)}`, [
    about === 'text'
      ? offer({ id: 'ask', label: 'Ask' }, [text('question', 'A yes-or-no question', 200)], ({ question: words }) => {
          put(game, trance, words, { about });
          return [answerOnHonour({ ...trance, words })];
        })
      : inquiryOffer(game, trance, about),
    plainOffer('back', 'Back', () => [chooseSubject(trance)]),
  ]),
);

const chooseSubject: StepMaker<Trance> = questionFor('truthtrance.subject', (game, trance) => {
  const { faction, target, card, second } = trance;
  return menu(`What do you ask ${the(target)} about?`, [
    ...subjects(game.public, trance).map((option) =>
      offer(option, [], () => [phrase({ ...trance, about: option.id })]),
    ),
    !!second &&
      plainOffer('take-back', 'Take the card back', () => {
        release(game, faction, CARD);
        takenBack.add(game.public, faction, card);
        log(game, 'truthtrance.takenBack', 'TRUTH-8', `${The(faction)} took ${cardName(card)} back.`, { faction });
      }),
  ]);
});

/** TRUTH-8: a card that was taken back waits for the next phase. */
function playable(game: Game, faction: FactionId): CardId[] {
  const held = heldAs(game, faction, CARD);
  if (held.length === 0) return held;
  const waiting = takenBack.values(game.public, faction);
  const copies = (cards: CardId[], card: CardId): number => cards.filter((id) => id === card).length;
  return distinct(held).filter((card) => copies(held, card) > copies(waiting, card));
}

const play: Action = {
  kind: CARD,
  available: (game, faction) => playable(game, faction).length > 0 && isAnyTime(game.public),
  ask: (game, faction) => {
    const targets = othersThan(game.public, faction).map((target) =>
      leadingTo(factionOption(target), [choice('about', 'About', subjects(game.public, { target }))]),
    );
    const cards = choice('card', 'Card', playable(game, faction).map(cardOption));
    return prompt('Play Truthtrance', [cards, choice('target', 'Ask', targets)], ({ card, target, about }) => {
      reserve(game, faction, CARD, { cards: [card] });
      announcePlay(game, faction, card, 'TRUTH-1', `${inPlaceOf(CARD, card)}on ${the(target)}`);
      return [interruption(faction, [phrase({ faction, target, card, about })])];
    });
  },
};

export const truthtrance: Plugin = { inPlay: () => true, actions: [play], modifiers: { ...keepPromises } };
