import { NEXUS_ROLES, nexusRole, type NexusRole } from '@sietch/catalog';
import type { FactionId, Step } from '@sietch/contracts';
import { advantage, attempt } from '../../kernel/attempt';
import { behindShield, type Game, type Table } from '../../kernel/game';
import { log } from '../../kernel/log';
import type { Plugin } from '../../kernel/plugins';
import { listed, step, type Steps } from '../../kernel/steps';
import { the, The } from '../../table/words';
import { switchedOn } from '../switched-on';
import { giveUpNexusCard, holdsNexusCard, nexusCardName } from './hand';

/** NXCARD-9 */
const CANCELLABLE: FactionId[] = ['atreides', 'bene-gesserit', 'choam', 'emperor', 'fremen', 'moritani', 'richese'];

interface Terms {
  card: FactionId;
  role: NexusRole;
  rule: string;
  /** It exists in the Advanced game only. */
  advanced?: true;
}

/** One effect of one card. */
export interface NexusUse extends Terms {
  /** For all that the table knows. Whether a seat is asked may depend on this, and never on `can`. */
  might: (table: Table, faction: FactionId) => boolean;
  /** The truth, which may decide only what a seat is offered. */
  can: (game: Game, faction: FactionId) => boolean;
  /**
   * Shows and discards the card, and runs `then`; or `otherwise`, if it is a Cunning that Karama cancels. `purpose` is a
   * bare verb phrase: "stop the Voice".
   */
  play: (faction: FactionId, purpose: string, then: Steps, otherwise?: Steps) => Step;
  /** The plugin of this use, which is in play wherever some seat could have the card in this role. */
  plugin: (parts: Omit<Plugin, 'inPlay'>) => Plugin;
  /** A line for a menu or a button. */
  label: (purpose: string) => string;
}

const spend = step<Terms & { faction: FactionId; purpose: string; then: Step[] }>(
  'nexus-card.play',
  (game, { card, role, rule, faction, purpose, then }) => {
    if (giveUpNexusCard(game, faction) !== card) throw new Error(`${faction} does not hold ${nexusCardName(card)}.`);
    const text = `${The(faction)} played ${nexusCardName(card)} (${NEXUS_ROLES[role]}) to ${purpose}.`;
    log(game, 'nexus-card.played', rule, text, { faction, data: { nexusCard: card, role } });
    return then;
  },
);

/** The id of Karama's window against a Cunning. */
export const cunningWindow = (card: FactionId): string => `nexus-card.${card}.cunning`;

/** NXCARD-7 */
export function nexusUse(terms: Terms): NexusUse {
  const { card, role, advanced } = terms;
  const cunning =
    role === 'cunning' &&
    CANCELLABLE.includes(card) &&
    advantage({
      id: cunningWindow(card),
      owner: card,
      label: `${The(card)} played a Cunning`,
      rule: 'NXCARD-9',
      lasts: null,
    });
  const hasRole = (table: Table, faction: FactionId): boolean =>
    nexusRole(card, faction, table.order) === role && (!advanced || table.rules.mode === 'advanced');
  const might: NexusUse['might'] = (table, faction) => holdsNexusCard(table, faction) && hasRole(table, faction);
  return {
    ...terms,
    might,
    can: (game, faction) => behindShield(game, faction).nexusCard === card && might(game.public, faction),
    play: (faction, purpose, then, otherwise = []) => {
      const text = `The Cunning of ${the(faction)}, played to ${purpose}, is about to take effect.`;
      const effect = cunning ? [attempt(cunning, { text }, then, otherwise)] : listed(then);
      return spend({ ...terms, faction, purpose, then: effect });
    },
    plugin: (parts) => ({
      ...parts,
      inPlay: (table) => switchedOn('nexus-cards')(table) && table.order.some((faction) => hasRole(table, faction)),
      windows: [...(parts.windows ?? []), ...(cunning ? [cunning.window] : [])],
    }),
    label: (purpose) => `Play your Nexus card: ${purpose}`,
  };
}
