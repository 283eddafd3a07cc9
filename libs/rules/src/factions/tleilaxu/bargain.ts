import type { FactionId, LeaderId } from '@sietch/contracts';
import { declaration } from '../../kernel/declarations';
import { choice, menu, number, offer, plainOffer, type Offer } from '../../kernel/forms';
import { behindShield, certain, type Game, type Table } from '../../kernel/game';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { freeSpice } from '../../kernel/reservations';
import { questionFor, type Next } from '../../kernel/steps';
import { declareRevival } from '../../phases/revival/declared-revival';
import { revivableLeaders, revivalTerms } from '../../phases/revival/terms';
import { deadLeaders, leadersKnownTo, leaderState } from '../../table/leaders';
import { leaderName, leaderOption, the, The } from '../../table/words';
import { seated } from '../seated';

const owner = 'tleilaxu';
const RULE = 'TLX-18';
/** More than any faction could pay. */
const HIGHEST_PRICE = 999;

export interface Bargain {
  leader: LeaderId;
  /** Null until the Tleilaxu name one, and if they refuse. */
  price: number | null;
}

/** Behind the shields of both parties. */
export const bargaining = declaration<Bargain>('tleilaxu.bargain');
export const askedFor = declaration<LeaderId[]>('tleilaxu.askedFor');

function mayAsk(table: Table, faction: FactionId): boolean {
  const hasDead =
    deadLeaders(table.leaders, faction).length > 0 ||
    table.hiddenLeaders.some(({ heldBy, alive }) => heldBy === faction && !alive);
  return faction !== owner && hasDead && revivalTerms(table, faction).leaders > 0;
}

/** The asker is asked after a refusal too, so that the table cannot tell it from a price that was declined. */
const answer = questionFor<{ faction: FactionId }>('tleilaxu.deal', (game, { faction }) => {
  const { leader, price } = certain(bargaining.peek(game, faction), 'bargain');
  const end = (): void => [faction, owner as FactionId].forEach((party) => bargaining.take(game, party));
  const name = leaderName(leader);
  if (price === null) return menu(`The Tleilaxu will not revive ${name}`, [plainOffer('skip', 'Continue', end)]);
  return menu(`The Tleilaxu ask ${price} spice for ${name}`, [
    price <= freeSpice(behindShield(game, faction)) &&
      !leaderState(game, leader).alive &&
      plainOffer('accept', `Pay ${price} spice`, () => {
        end();
        return declareRevival(game, { faction, rule: RULE, leader, price, secret: true });
      }),
    plainOffer('skip', 'Decline', end),
  ]);
});

const quote = questionFor<{ faction: FactionId; asker: FactionId }>('tleilaxu.price', (game, { asker }) => {
  const { leader } = certain(bargaining.peek(game, owner), 'bargain');
  const reply = (price: number | null): Next => {
    const parties: FactionId[] = [asker, owner];
    for (const party of parties) bargaining.seal(game, party, { leader, price });
    const text = `The Tleilaxu ${price === null ? 'refused to revive' : `asked ${price} spice for`} ${leaderName(leader)}.`;
    tell(game, parties, 'bargain.answered', RULE, text, { faction: asker });
    return [answer({ faction: asker })];
  };
  return menu(`${The(asker)} asked you to revive ${leaderOption(leader).label}`, [
    offer({ id: 'price', label: 'Name a price' }, [number('price', 'Spice', 0, HIGHEST_PRICE)], ({ price }) =>
      reply(price),
    ),
    plainOffer('skip', 'Refuse', () => reply(null)),
  ]);
});

function requestOffer(game: Game, faction: FactionId): Offer | false {
  const table = game.public;
  if (!mayAsk(table, faction)) return false;
  const known = leadersKnownTo(table, behindShield(game, faction));
  const asked = askedFor.peek(game, faction) ?? [];
  const excluded = [...asked, ...revivableLeaders(table, known, faction)];
  const options = deadLeaders(known, faction).filter((id) => !excluded.includes(id));
  if (options.length === 0) return false;
  return offer(
    { id: 'request', label: 'Ask the Tleilaxu their price for a leader' },
    [choice('leader', 'Leader', options.map(leaderOption))],
    ({ leader }) => {
      const parties: FactionId[] = [faction, owner];
      askedFor.seal(game, faction, [...asked, leader]);
      for (const party of parties) bargaining.seal(game, party, { leader, price: null });
      log(game, 'bargain.begun', RULE, `${The(faction)} bargained with ${the(owner)} over a leader.`, { faction });
      tell(game, parties, 'bargain.asked', RULE, `The leader is ${leaderName(leader)}.`, { faction, data: { leader } });
      return [quote({ faction: owner, asker: faction })];
    },
  );
}

/** TLX-18 */
export const bargain: Plugin = {
  inPlay: seated(owner),
  modifiers: { mayRevive: (usual, table, { faction }) => usual || mayAsk(table, faction) },
  offers: { revival: (game, { faction }) => [requestOffer(game, faction)] },
  triggers: [
    on('revival.end', 'tleilaxu.forgetRequests', (game) => {
      for (const faction of game.public.order) askedFor.take(game, faction);
    }),
  ],
};
