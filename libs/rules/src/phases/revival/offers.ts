import { FORCE_KINDS, type FactionId, type ForceKind, type LeaderId } from '@sietch/contracts';
import { choice, counts, offer, preselect, priced, type Choosable, type Offer } from '../../kernel/forms';
import { behindShield, type Game } from '../../kernel/game';
import { span } from '../../kernel/lists';
import { freeSpice } from '../../kernel/reservations';
import { leadersKnownTo } from '../../table/leaders';
import { revivableForces } from '../../table/revive';
import { forcesField, forceSlots, groupOf, merged, sizeOf, TANKS } from '../../table/stacks';
import { eliteName, leaderOption } from '../../table/words';
import { declareRevival } from './declared-revival';
import { freeOf, priceOfForces, priceOfLeader, revivableLeaders, revivalTerms } from './terms';

/** One line for kinds of force that share a price. */
function forcesOffer(game: Game, faction: FactionId, kinds: readonly [ForceKind, ...ForceKind[]]): Offer | false {
  const table = game.public;
  const [kind] = kinds;
  const left = revivalTerms(table, faction);
  const { limit, prices } = left;
  const free = freeOf(left, kind);
  const tanks = revivableForces(table, faction);
  const dead = kinds.reduce((count, each) => count + merged(tanks)[each], 0);
  const totals = span(0, Math.min(limit, dead))
    .map((count) => priceOfForces(table, faction, kind, count))
    .filter((total) => total <= freeSpice(behindShield(game, faction)));
  const most = totals.length - 1;
  if (most <= 0) return false;
  const reduced = priceOfForces(table, faction, kind, free + 2) < 2 * prices[kind] ? ', before your discount' : '';
  const terms = free >= most ? 'free' : `${free > 0 ? `${free} free, then ` : ''}${prices[kind]} spice each${reduced}`;
  const [id, name] = kind === 'elite' ? ['elite', eliteName(faction)] : ['forces', 'forces'];
  const field = priced(counts('forces', 'Forces', forceSlots(faction, tanks, kinds), 1, most), totals);
  const usual = Math.min(free, most, merged(tanks)[kind]);
  return offer(
    { id, label: `Revive ${name} (${terms})` },
    [usual > 0 ? preselect(field, { [`${TANKS}/${kind}`]: usual }) : field],
    (answer) => {
      const forces = merged(groupOf(answer.forces));
      const price = priceOfForces(table, faction, kind, sizeOf(forces));
      return declareRevival(game, { faction, rule: 'REVIVE-1', forces, free: Math.min(free, sizeOf(forces)), price });
    },
  );
}

/** Free revivals of both kinds in one declaration, as the first of two could end a free rate that depends on the reserves. */
function mixedOffer(game: Game, faction: FactionId): Offer | false {
  const terms = revivalTerms(game.public, faction);
  const tanks = revivableForces(game.public, faction);
  const most = Math.min(terms.limit, ...FORCE_KINDS.map((kind) => (merged(tanks)[kind] > 0 ? freeOf(terms, kind) : 0)));
  if (most < 2) return false;
  const label = `Revive up to ${most} forces of either kind (free)`;
  return offer({ id: 'mixed', label }, [forcesField(faction, tanks, 1, most)], (answer) => {
    const forces = merged(groupOf(answer.forces));
    return declareRevival(game, { faction, rule: 'REVIVE-1', forces, free: sizeOf(forces), price: 0 });
  });
}

/** Kinds that differ in price are declared apart, which also lets a faction choose the kind of its free revivals. */
export function forcesOffers(game: Game, faction: FactionId): (Offer | false)[] {
  const terms = revivalTerms(game.public, faction);
  return terms.prices.normal === terms.prices.elite && freeOf(terms, 'normal') === freeOf(terms, 'elite')
    ? [forcesOffer(game, faction, FORCE_KINDS)]
    : [...FORCE_KINDS.map((kind) => forcesOffer(game, faction, [kind])), mixedOffer(game, faction)];
}

/** Those of some dead leaders that a faction can pay for, each with its price. */
export function affordableLeaders(game: Game, faction: FactionId, leaders: readonly LeaderId[]): Choosable[] {
  return leaders
    .map((id) => ({ ...leaderOption(id), price: priceOfLeader(game.public, faction, id) }))
    .filter(({ price }) => price <= freeSpice(behindShield(game, faction)));
}

export function leaderOffer(game: Game, faction: FactionId): Offer | false {
  const table = game.public;
  const known = leadersKnownTo(table, behindShield(game, faction));
  const options = affordableLeaders(game, faction, revivableLeaders(table, known, faction));
  if (options.length === 0) return false;
  return offer({ id: 'leader', label: 'Revive a leader' }, [choice('leader', 'Leader', options)], ({ leader }) =>
    declareRevival(game, { faction, rule: 'REVIVE-2', leader, price: priceOfLeader(table, faction, leader) }),
  );
}
