import { TECH_TOKENS } from '@sietch/catalog';
import type { TechTokenId } from '@sietch/contracts';
import { effect } from '../../kernel/effects';
import { frameOf } from '../../kernel/frames';
import type { Game, Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import { on, type MomentTrigger } from '../../kernel/plugins';
import { declaredRevival } from '../../phases/revival/declared-revival';
import { declaredWay } from '../../phases/shipment/declared-shipment';
import { pay } from '../../table/spice';
import { The } from '../../table/words';
import { tokensOf } from './holders';

const triggered = effect('tech-tokens.triggered', 'phase');

function trigger(table: Table, token: TechTokenId): void {
  if (!triggered.has(table, token)) triggered.add(table, token);
}

/** TECH-3 */
function payOut(game: Game, token: TechTokenId): void {
  const faction = game.public.techTokens?.[token];
  if (!faction || !triggered.has(game.public, token)) return;
  const amount = tokensOf(game.public, faction).length;
  const { name, rule } = TECH_TOKENS[token];
  pay(game, 'bank', faction, amount);
  log(game, 'tech.income', rule, `${The(faction)} gained ${amount} spice from ${name}.`, {
    faction,
    data: { token, amount },
  });
}

export const income: MomentTrigger[] = [
  // TECH-4
  on('charity.claimed', 'tech-tokens.charity', ({ public: table }, { faction }) => {
    if (faction !== 'bene-gesserit') trigger(table, 'spice-production');
  }),
  // TECH-5
  on('revival.made', 'tech-tokens.revival', ({ public: table }) => {
    const { faction, free } = declaredRevival(table);
    if (free > 0 && faction !== 'tleilaxu') trigger(table, 'axlotl-tanks');
  }),
  // TECH-6
  on('shipment.paid', 'tech-tokens.shipment', ({ public: table }) => {
    if (declaredWay(table).offPlanet && frameOf(table, 'shipment').faction !== 'guild') trigger(table, 'heighliners');
  }),
  on('charity.end', 'tech-tokens.spiceProduction', (game) => payOut(game, 'spice-production')),
  on('revival.end', 'tech-tokens.axlotlTanks', (game) => payOut(game, 'axlotl-tanks')),
  on('shipment.end', 'tech-tokens.heighliners', (game) => payOut(game, 'heighliners')),
];
