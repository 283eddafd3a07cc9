import { FACTIONS } from '@sietch/catalog';
import { FACTION_IDS, type FactionId } from '@sietch/contracts';
import { behindShield, certain, type Game, type Table } from '../../kernel/game';
import { removeOne } from '../../kernel/lists';
import { log } from '../../kernel/log';
import { shuffled } from '../../kernel/random';
import { The } from '../../table/words';

export const nexusCardName = (card: FactionId): string => `the ${FACTIONS[card].name} Nexus card`;

const pilesOf = (table: Table): NonNullable<Table['nexusCards']> => certain(table.nexusCards, 'Nexus cards');

export function holdsNexusCard(table: Table, faction: FactionId): boolean {
  return table.nexusCards?.holders.includes(faction) ?? false;
}

/** NXCARD-1 */
export function layOutNexusCards({ public: table, sealed }: Game): void {
  sealed.nexusDeck = shuffled(sealed.random, FACTION_IDS);
  table.nexusCards = { deck: sealed.nexusDeck.length, discards: [], holders: [] };
}

export function nexusDeck(game: Game): FactionId[] {
  return certain(game.sealed.nexusDeck, 'Nexus deck');
}

/** Moves a card from the deck to a faction that holds none. */
export function dealNexusCard(game: Game, faction: FactionId, card: FactionId): void {
  const piles = pilesOf(game.public);
  removeOne(nexusDeck(game), card);
  piles.deck--;
  piles.holders.push(faction);
  behindShield(game, faction).nexusCard = card;
}

/** NXCARD-1 */
export function drawNexusCard(game: Game, faction: FactionId): FactionId {
  const piles = pilesOf(game.public);
  if (piles.deck === 0) {
    piles.deck = nexusDeck(game).push(...shuffled(game.sealed.random, piles.discards.splice(0)));
    log(game, 'nexus-card.reshuffled', 'NXCARD-1', 'The discarded Nexus cards were shuffled into a new deck.');
  }
  const card = certain(nexusDeck(game)[0], 'Nexus card to draw');
  dealNexusCard(game, faction, card);
  return card;
}

/** Puts a faction's card on the discards, and leaves the telling to the caller. */
export function giveUpNexusCard(game: Game, faction: FactionId): FactionId {
  const own = behindShield(game, faction);
  const card = certain(own.nexusCard, `Nexus card of ${faction}`);
  const piles = pilesOf(game.public);
  delete own.nexusCard;
  removeOne(piles.holders, faction);
  piles.discards.push(card);
  return card;
}

/** NXCARD-5: it is shown. */
export function discardNexusCard(game: Game, faction: FactionId, rule: string): void {
  if (!holdsNexusCard(game.public, faction)) return;
  const card = giveUpNexusCard(game, faction);
  log(game, 'nexus-card.discarded', rule, `${The(faction)} discarded ${nexusCardName(card)}.`, {
    faction,
    data: { nexusCard: card },
  });
}
