import { findFrame, type FactionId, type FrameOf } from '@sietch/contracts';
import { effect } from '../kernel/effects';
import { isAnyTime } from '../table/any-time';
import { choice, menu, offer, plainOffer, type Offer } from '../kernel/forms';
import { frameOf, within } from '../kernel/frames';
import { allyOf, othersThan, type Game, type Table } from '../kernel/game';
import { log } from '../kernel/log';
import type { Action } from '../kernel/prompts';
import { question, step } from '../kernel/steps';
import { breakAlliance, formAlliance, mayAlly } from '../table/alliances';
import { factionOption, inWords, the, The } from '../table/words';

type Nexus = FrameOf<'nexus'>;

function suitorsOf({ offers }: Nexus, faction: FactionId): FactionId[] {
  return offers.filter(({ to }) => to === faction).map(({ from }) => from);
}

function hasOffered({ offers }: Nexus, faction: FactionId): boolean {
  return offers.some(({ from }) => from === faction);
}

/** NEXUS-3 */
function mayOfferTo(table: Table, frame: Nexus, faction: FactionId): FactionId[] {
  if (allyOf(table, faction) || hasOffered(frame, faction)) return [];
  return othersThan(table, faction).filter(
    (other) =>
      !allyOf(table, other) &&
      mayAlly(table, faction, other) &&
      !suitorsOf(frame, faction).includes(other) &&
      !frame.tried.some(({ from, to }) => from === faction && to === other),
  );
}

/** A faction whose offer is open waits for the answer; one that has just allied has nothing left to do (NEXUS-4). */
function isAsked(frame: Nexus, faction: FactionId): boolean {
  if (suitorsOf(frame, faction).length > 0) return true;
  return !frame.done.includes(faction) && !frame.newlyAllied.includes(faction) && !hasOffered(frame, faction);
}

function closeOffer(frame: Nexus, suitor: FactionId): void {
  frame.offers = frame.offers.filter(({ from }) => from !== suitor);
}

/** NEXUS-3, NEXUS-5: an alliance has formed or broken, so everything is open again. */
function reopen(frame: Nexus): void {
  frame.done = [];
  frame.tried = [];
}

function answersTo(game: Game, frame: Nexus, faction: FactionId, suitor: FactionId): Offer[] {
  const ref = `faction:${suitor}`;
  return [
    offer({ id: `accept:${suitor}`, label: `Ally with ${the(suitor)}`, ref }, [], () => {
      const pair = [suitor, faction];
      frame.offers = frame.offers.filter(({ from, to }) => !pair.includes(from) && !pair.includes(to));
      frame.newlyAllied.push(...pair);
      reopen(frame);
      return [formAlliance(game, suitor, faction, 'NEXUS-3')];
    }),
    offer({ id: `refuse:${suitor}`, label: `Refuse ${the(suitor)}`, ref }, [], () => {
      closeOffer(frame, suitor);
      log(game, 'alliance.refused', 'NEXUS-3', `${The(faction)} refused ${the(suitor)}.`, {
        faction,
        data: { suitor },
      });
    }),
  ];
}

const negotiate = question('nexus.negotiate', {
  repeats: true,
  who: (table) => table.order.filter((faction) => isAsked(frameOf(table, 'nexus'), faction)),
  ask: (game, _args, faction) => {
    const table = game.public;
    const frame = frameOf(table, 'nexus');
    const ally = allyOf(table, faction);
    const suitors = suitorsOf(frame, faction);
    const partners = mayOfferTo(table, frame, faction);
    const title =
      suitors.length > 0
        ? `Nexus: you are offered an alliance by ${inWords(suitors.map(the))}`
        : 'Nexus: alliances may form and break. Allies win together, with 4 strongholds';
    return menu(title, [
      ...suitors.flatMap((suitor) => answersTo(game, frame, faction, suitor)),
      suitors.length === 0 &&
        plainOffer('done', ally ? `Stay allied with ${the(ally)}` : 'Done: make no offer', () => {
          frame.done.push(faction);
        }),
      partners.length > 0 &&
        offer(
          { id: 'offer', label: 'Offer an alliance' },
          [choice('to', 'To', partners.map(factionOption))],
          ({ to }) => {
            frame.offers.push({ from: faction, to });
            frame.tried.push({ from: faction, to });
            log(game, 'alliance.offered', 'NEXUS-3', `${The(faction)} offered ${the(to)} an alliance.`, {
              faction,
              data: { to },
            });
          },
        ),
      ally &&
        plainOffer('leave', `Leave your alliance with ${the(ally)}`, () => {
          reopen(frame);
          return [breakAlliance(game, faction, 'NEXUS-2')];
        }),
    ]);
  },
});

export const withdrawOffer: Action = {
  kind: 'nexus.withdraw',
  available: ({ public: table }, faction) => {
    const frame = findFrame(table, 'nexus');
    return frame !== undefined && hasOffered(frame, faction) && isAnyTime(table);
  },
  ask: (game, faction) =>
    menu('Withdraw your offer of an alliance', [
      plainOffer('withdraw', 'Withdraw it', () => {
        closeOffer(frameOf(game.public, 'nexus'), faction);
        log(game, 'alliance.withdrawn', 'NEXUS-3', `${The(faction)} withdrew the offer of an alliance.`, { faction });
      }),
    ]),
};

const held = effect('nexus.held', 'phase');

export const wasNexusHeld = (table: Table): boolean => held.has(table, 'table');

/** NEXUS-6 */
export const holdsNexuses = (table: Table): boolean => table.order.length > 2;

export const nexus = step('nexus', (game) => {
  if (!holdsNexuses(game.public)) return [];
  held.add(game.public, 'table');
  log(game, 'nexus.opened', 'NEXUS-1', 'A Nexus opened: alliances may change.');
  return [within({ kind: 'nexus', offers: [], tried: [], done: [], newlyAllied: [] }, [negotiate()])];
});
