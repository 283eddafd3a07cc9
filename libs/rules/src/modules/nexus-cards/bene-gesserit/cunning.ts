import { territory } from '@sietch/catalog';
import type { TerritoryId } from '@sietch/contracts';
import { flip } from '../../../factions/bene-gesserit/advisors';
import { prompt, subset } from '../../../kernel/forms';
import { standing, type Table } from '../../../kernel/game';
import { on, type Plugin } from '../../../kernel/plugins';
import { question } from '../../../kernel/steps';
import { isFull } from '../../../table/occupancy';
import { territoryOption } from '../../../table/words';
import { confirming, nexusAction, nexusWindow } from '../moments';
import { nexusUse } from '../use';

const card = 'bene-gesserit';
const PURPOSE = 'turn advisors into fighters';

const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-15', advanced: true });

function ableToRise(table: Table): TerritoryId[] {
  return standing(table, card).advisors.filter((id) => !isFull(table, card, territory(id)));
}

const rise = question('nexus-card.bene-gesserit.where', {
  who: (table) => (ableToRise(table).length > 0 ? [card] : []),
  ask: ({ public: table }) => {
    const options = ableToRise(table).map(territoryOption);
    const field = subset('territories', 'Flip to fighters in', options, 1, options.length);
    return prompt('Where do your advisors become fighters?', [field], ({ territories }) =>
      territories.map((id) => flip({ id, advisors: false, rule: cunning.rule })),
    );
  },
});

// A turn ends with its last move, so advisors that have just moved need a moment of their own.
const moved = nexusWindow(cunning, {
  id: 'nexus-card.bene-gesserit.moved',
  label: 'You have made your move, and have advisors',
  purpose: PURPOSE,
  eligible: (table) => ableToRise(table).length > 0,
  then: () => [rise()],
});

function isOwnTurn({ frames }: Table): boolean {
  const frame = frames.at(-1);
  return frame?.kind === 'faction-turn' && frame.faction === card;
}

export const uprising: Plugin = cunning.plugin({
  ...moved.parts,
  actions: [
    nexusAction(cunning, {
      kind: 'nexus-card.bene-gesserit.rise',
      available: ({ public: table }) => isOwnTurn(table) && ableToRise(table).length > 0,
      ask: confirming(cunning, PURPOSE, () => [rise()]),
    }),
  ],
  triggers: [
    on('move.last', 'nexus-card.bene-gesserit.moved', (_game, { faction }) => [
      faction === card && moved.open({ text: 'The Bene Gesserit have made their move.' }),
    ]),
  ],
});
