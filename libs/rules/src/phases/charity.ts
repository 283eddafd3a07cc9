import type { FactionId } from '@sietch/contracts';
import { effect } from '../kernel/effects';
import { behindShield, type Game, type Table } from '../kernel/game';
import { log } from '../kernel/log';
import { modify, moment } from '../kernel/plugins';
import { freeSpice } from '../kernel/reservations';
import { step, type Steps } from '../kernel/steps';
import { openWindow, type Reaction, type WindowKind } from '../kernel/windows';
import { pay } from '../table/spice';
import { The } from '../table/words';

export const CHARITY = 2;

const claimed = effect('charity.claimed', 'phase');

export const charityRate = (table: Table): number => modify(table, 'charityRate', 1, null);

export function giveCharity(game: Game, faction: FactionId, usual: number, rule: string): Steps {
  const amount = usual * charityRate(game.public);
  const payer = modify(game.public, 'charityPayer', 'bank', { faction });
  claimed.add(game.public, faction);
  log(game, 'charity.claimed', rule, `${The(faction)} took ${amount} spice of CHOAM Charity.`, {
    faction,
    data: { amount },
  });
  // The split is not logged, as it would show the payer's purse.
  const share = payer === 'bank' ? amount : Math.min(amount, freeSpice(behindShield(game, payer)));
  pay(game, payer, faction, share);
  pay(game, 'bank', faction, amount - share);
  return [moment('charity.claimed', { faction })];
}

// A window, because asking only the poor would show who they are (CHARITY-2), and asking everyone would be a chore.
export const charityWindow: WindowKind = {
  id: 'charity',
  label: 'CHOAM Charity can be claimed',
  rule: 'CHARITY-1',
  default: 'play',
};

export const claimCharity: Reaction = {
  id: 'claim',
  label: `Claim enough to have ${CHARITY} spice`,
  fits: (kind) => kind === charityWindow,
  cards: () => [],
  eligible: (table, faction) => charityRate(table) > 0 && !claimed.has(table, faction),
  able: (game, faction) => behindShield(game, faction).spice < CHARITY,
  play: (game, faction) => giveCharity(game, faction, CHARITY - behindShield(game, faction).spice, 'CHARITY-1'),
};

export const charityPhase = step('charity', () => [
  openWindow(charityWindow, { text: `A faction with less than ${CHARITY} spice may claim CHOAM Charity.` }),
]);
