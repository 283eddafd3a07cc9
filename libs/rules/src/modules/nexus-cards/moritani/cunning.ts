import { MOBILE_STRONGHOLD } from '@sietch/catalog';
import { TERROR_SUPPLY } from '@sietch/contracts';
import { put } from '../../../factions/moritani/terror/placement';
import { announcedToken, terrorAt, terrorOf, terrorOption } from '../../../factions/moritani/terror/tokens';
import { choice, offer, type Offer } from '../../../kernel/forms';
import { behindShield, type Game } from '../../../kernel/game';
import { distinct } from '../../../kernel/lists';
import type { Plugin } from '../../../kernel/plugins';
import { boardOf } from '../../../table/board';
import { territoryName, territoryOption } from '../../../table/words';
import { cunningWindow, nexusUse } from '../use';

const card = 'moritani';

const cunning = nexusUse({ card, role: 'cunning', rule: 'NXCARD-40' });

function placeAnywhere(game: Game): Offer | false {
  const tokens = terrorAt(behindShield(game, card), TERROR_SUPPLY);
  if (!cunning.can(game, card) || tokens.length === 0) return false;
  const sites = distinct(boardOf(game.public).locations.map(({ territory }) => territory.id)).filter(
    (id) => id !== MOBILE_STRONGHOLD.territory.id,
  );
  return offer(
    { id: 'nexus-place', label: cunning.label('hide a token from your supply in any territory') },
    [choice('token', 'Token', tokens.map(terrorOption)), choice('to', 'To', sites.map(territoryOption))],
    ({ token, to }) => {
      announcedToken.seal(game, card, token);
      const purpose = `hide a Terror token in ${territoryName(to)}`;
      return [cunning.play(card, purpose, [put({ from: TERROR_SUPPLY, to })], [announcedToken.forget()])];
    },
  );
}

export const moritaniCunning: Plugin = cunning.plugin({
  offers: { terrorPlacement: (game) => [placeAnywhere(game)] },
  modifiers: {
    mayPlaceTerror: (usual, table) => usual || (cunning.might(table, card) && terrorOf(table).supply > 0),
    placesToken: (usual, _table, { advantage }) => usual || advantage === cunningWindow(card),
  },
});
