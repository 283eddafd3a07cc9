import type { FactionId } from '@sietch/contracts';
import { choice, menu, offer, plainOffer, prompt } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { allyOf, behindShield, certain, standing, type Game, type Table } from '../../kernel/game';
import { log, tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { questionFor, type Next } from '../../kernel/steps';
import { waysOf } from '../../phases/shipment/ways';
import { reservesToChoose } from '../../table/homeworlds';
import { forcesField, forceSlots, groupOf, sizeOf } from '../../table/stacks';
import { counted, the, The } from '../../table/words';
import { seated } from '../seated';
import { revealEarlierToken, tokenOption, tokenShipper, withTokenWay } from './no-field';
import { usableTokens } from './usable-tokens';

const owner = 'richese';

const lend = questionFor<{ faction: FactionId; ally: FactionId }>('richese.lendToken', (game, { ally }) => {
  const tokens = usableTokens(game.public, behindShield(game, owner)).filter((value) => value > 0);
  return menu(`Offer ${the(ally)} a No-Field token to ship with?`, [
    offer({ id: 'lend', label: 'Offer a token' }, [choice('token', 'Token', tokens.map(tokenOption))], ({ token }) => {
      behindShield(game, ally).offeredToken = Number(token);
      const text = `The Richese offered ${the(ally)} the No-Field token worth ${token}, for the price of one force.`;
      tell(game, [owner, ally], 'token.offered', 'NOFIELD-12', text, { faction: owner });
    }),
    plainOffer('skip', 'Offer none'),
  ]);
});

function load(table: Table, chosen: Record<string, number>): void {
  frameOf(table, 'shipment').forces = groupOf(chosen);
}

const chooseForces = questionFor<{ faction: FactionId; count: number }>(
  'richese.tokenForces',
  ({ public: table }, { faction, count }) =>
    prompt(
      `Choose the ${counted(count, 'force')} that the No-Field token brings`,
      [forcesField(faction, reservesToChoose(table, faction), count, count)],
      ({ forces }) => load(table, forces),
    ),
);

/** The token is revealed at once, and the ally's own forces land in its place. */
function revealLentToken(game: Game): Next {
  const table = game.public;
  const faction = tokenShipper(table);
  if (!faction || faction === owner) return [];
  revealEarlierToken(game);
  const own = behindShield(game, faction);
  const value = certain(own.offeredToken, 'offered token');
  delete own.offeredToken;
  standing(table, owner).shownToken = value;
  const text = `${The(faction)} shipped with the No-Field token worth ${value}.`;
  log(game, 'token.revealed', 'NOFIELD-12', text, { faction, data: { value } });
  const slots = forceSlots(faction, reservesToChoose(table, faction));
  const hasChoice = slots.length > 1 && value < sizeOf(standing(table, faction).reserves);
  if (hasChoice) return [chooseForces({ faction, count: value })];
  return load(table, Object.fromEntries(slots.map(({ id, max }) => [id, Math.min(max, value)])));
}

function canBorrow(table: Table, faction: FactionId): boolean {
  const hasWay = faction === allyOf(table, owner) && waysOf(table, faction).some(({ cargo }) => cargo?.token);
  return hasWay && sizeOf(standing(table, faction).reserves) > 0;
}

/** NOFIELD-12, NOFIELD-13 */
export const lending: Plugin = {
  inPlay: seated(owner),
  modifiers: {
    shipmentWays: (ways, table, { faction }) =>
      faction === allyOf(table, owner)
        ? withTokenWay(ways, table, {
            label: "Ship with your ally's No-Field token",
            rule: 'NOFIELD-12',
            able: ({ offeredToken }) => offeredToken !== undefined,
            lands: ({ offeredToken = 0 }) => Math.min(offeredToken, sizeOf(standing(table, faction).reserves)),
          })
        : ways,
  },
  triggers: [
    on('shipment.turnBegun', 'richese.lendToken', ({ public: table }, { faction }) => [
      canBorrow(table, faction) && lend({ faction: owner, ally: faction }),
    ]),
    on('shipment.paid', 'richese.lentToken', revealLentToken),
    on('shipment.over', 'richese.withdrawToken', (game) => {
      for (const own of Object.values(game.private)) delete own.offeredToken;
    }),
  ],
};
