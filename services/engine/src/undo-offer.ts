import {
  type AskUndoBody,
  MAX_UNDO_REQUESTS,
  Refusal,
  type SeatId,
  type UndoOffer,
  type VoteUndoBody,
} from '@sietch/contracts';
import { peopleAt, type Table, type TableSeat } from '@sietch/platform';
import { type Game, PHASE_NAMES, takeUpAgain } from '@sietch/rules';
import type { Sitting } from './games';
import { factionAt, isOver, type Match, type Offer } from './match';
import { notice, type Played } from './play';
import { describePoint, type Logged, pointsIn } from './undo-points';

/** How long bots stand still for people to think an offer over. */
const COURTESY_MS = 60_000;

export interface Past {
  /** The room's commands as they were a moment ago. They only grow, so what it holds stays true. */
  log: Logged[];
  /** A fresh copy of the game that so many of them lead to. */
  gameAfter(keep: number): Game;
}

/** A seat that a bot is playing has nobody in it to ask. */
const votersAt = ({ seats }: Table): TableSeat[] => seats.filter(({ bot }) => !bot);

export function describeOffer({ id, by, agreed, to, turn, phase, after, secretsSeen }: Offer): UndoOffer {
  return { id, by, agreed, to, turn, phase, after, secretsSeen };
}

function targetText({ to, turn, phase }: Offer, whose: string): string {
  if (to === 'answer') return `before ${whose} last answer`;
  return `the start of ${PHASE_NAMES[phase]}${phase === 'setup' ? '' : ` in turn ${turn}`}`;
}

function close(match: Match): void {
  delete match.offer;
  match.quietUntil = 0;
}

export function askUndo(sitting: Sitting, past: Past, wanted: AskUndoBody): Played[] {
  const { log } = past;
  const { match, table, seat, now } = sitting;
  const refuse = (why: string): never => {
    throw new Refusal('conflict', why);
  };
  if (isOver(match)) refuse('The game is over, and its secrets have been shown.');
  if (match.offer) refuse('The table is already deciding on an undo.');
  const asked: Record<SeatId, number> = (match.undosAsked ??= {});
  asked[seat.id] = (asked[seat.id] ?? 0) + 1;
  if (asked[seat.id] === MAX_UNDO_REQUESTS + 1) refuse(`A seat may ask for ${MAX_UNDO_REQUESTS} undos in one game.`);

  const faction = factionAt(match, seat.id);
  const point = pointsIn(log, faction).find(({ to }) => to === wanted.to) ?? refuse('There is nothing to take back.');
  const shown = describePoint(match, point);
  const { after = shown.after, secretsSeen = shown.secretsSeen } = wanted;
  const missedAnUndo = log.filter((command) => 'undo' in command).length !== (match.undos ?? 0);
  if (after !== shown.after || secretsSeen !== shown.secretsSeen || missedAnUndo) {
    refuse('The game has moved on. Look again at what would be taken back.');
  }

  const id = Object.values(asked).reduce((sum, count) => sum + count);
  const { turn, phase } = match.game.public;
  const offer: Offer = { ...shown, keep: point.keep, id, by: seat.id, agreed: [seat.id], madeIn: { turn, phase } };
  if (isAgreed(offer, table)) return goBack(sitting, past, offer);
  match.offer = offer;
  match.quietUntil = now + COURTESY_MS;
  const text = `${seat.name} asked to go back to ${targetText(offer, 'their')}.`;
  return [notice(match, { kind: 'undo.asked', text, faction })];
}

/** One refusal ends an offer, and the asker's own withdraws it. */
export function voteOnUndo(sitting: Sitting, past: Past, { offer: id, agree }: VoteUndoBody): Played[] {
  const { match, table, seat } = sitting;
  const { offer } = match;
  if (offer?.id !== id) throw new Refusal('conflict', 'That undo is no longer being decided.');
  if (agree) {
    offer.agreed = [...new Set([...offer.agreed, seat.id])];
    return isAgreed(offer, table) ? goBack(sitting, past, offer) : [];
  }
  close(match);
  const text = `${seat.name} ${seat.id === offer.by ? 'withdrew' : 'declined'} the undo.`;
  return [notice(match, { kind: 'undo.declined', text, faction: factionAt(match, seat.id) })];
}

function isAgreed({ agreed }: Offer, table: Table): boolean {
  return votersAt(table).every(({ id }) => agreed.includes(id));
}

function goBack({ match, table, now }: Sitting, { log, gameAfter }: Past, offer: Offer): Played[] {
  const { keep, after, secretsSeen } = offer;
  if (log.length < keep) throw new Refusal('conflict', 'That undo was not yet being decided.');
  // Someone who is away will want their orders back too.
  const people = peopleAt(table).map(({ id }) => factionAt(match, id));
  const [earlier, latest] = [gameAfter(keep), match.game];
  match.game = earlier;
  match.undos = (match.undos ?? 0) + 1;
  match.undoneAt = now;
  close(match);
  const target = targetText(offer, `${table.seats.find(({ id }) => id === offer.by)?.name}'s`);
  const text = `The game went back to ${target}.${secretsSeen ? ' Secrets had been seen since.' : ''}`;
  const told = notice(match, { kind: 'undo.done', text, data: { after, secretsSeen } });
  const played = { command: { undo: { keep, people } }, entries: takeUpAgain(earlier, latest, people) };
  return [told, ...privateLinesUndone(match, log.slice(0, keep)), played];
}

/** Each faction alone is told how many of its private lines still hold, as the table must not learn that. */
function privateLinesUndone(match: Match, kept: Logged[]): Played[] {
  const then = kept.findLast(({ mark }) => mark?.secrets)?.mark?.secrets ?? {};
  const text = 'What you were told in private since then was taken back too.';
  return match.game.public.order.flatMap((faction) => {
    const after = then[faction] ?? 0;
    const hasMore = (match.logLengths.secrets[faction] ?? 0) > after;
    return hasMore ? notice(match, { kind: 'undo.private', text, audience: [faction], data: { after } }) : [];
  });
}

/** Play may go on during an offer, which ends once it is no longer what people were asked to agree to. */
export function dropOutdatedOffer(match: Match, table: Table, secretShown: boolean): Played[] {
  const { offer, game } = match;
  if (!offer) return [];
  const isSamePhase = offer.madeIn.turn === game.public.turn && offer.madeIn.phase === game.public.phase;
  const playWentOn = !isSamePhase || isOver(match) || (secretShown && !offer.secretsSeen);
  // A vote leaves with its person, so that a newcomer to the seat is asked afresh.
  offer.agreed = offer.agreed.filter((seat) => votersAt(table).some(({ id }) => id === seat));
  // Leaving is no way of agreeing.
  const someoneLeft = !offer.agreed.includes(offer.by) || isAgreed(offer, table);
  if (!playWentOn && !someoneLeft) return [];
  close(match);
  const text = `${playWentOn ? 'Play went on' : 'A seat went to a bot'}, so the undo was dropped.`;
  return [notice(match, { kind: 'undo.lapsed', text })];
}
