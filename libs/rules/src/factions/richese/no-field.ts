import type { FactionId } from '@sietch/contracts';
import { advantage, attempt, isCancelled } from '../../kernel/attempt';
import { declaration } from '../../kernel/declarations';
import { choice, prompt, type Choosable } from '../../kernel/forms';
import { frameOf } from '../../kernel/frames';
import { behindShield, certain, type Game, type Table } from '../../kernel/game';
import { tell } from '../../kernel/log';
import { on, type Plugin } from '../../kernel/plugins';
import { question } from '../../kernel/steps';
import { dropShipment, shipmentDeclared } from '../../phases/shipment/declared-shipment';
import type { ShipmentWay } from '../../phases/shipment/ways';
import { revealToken } from '../../table/forces';
import { merged, RESERVES } from '../../table/stacks';
import { TOKEN, tokenPlace } from '../../table/tokens';
import { counted, locationName } from '../../table/words';
import { seated } from '../seated';
import { usableTokens } from './usable-tokens';

const owner = 'richese';

const power = advantage({
  id: 'richese.noField',
  owner,
  label: 'The Richese or their ally ship with a No-Field token',
  rule: 'RICH-22',
  lasts: 'faction-turn',
});

/** The value waits here until its shipment is paid for. */
export const chosenToken = declaration<number>('richese.token');

export const tokenOption = (value: number): Choosable => ({
  id: String(value),
  label: `The ${value}: ${value === 0 ? 'a bluff' : counted(value, 'force')}`,
});

/** NOFIELD-1, NOFIELD-13: a token goes wherever the faction ships from off-planet, at its price for one force. */
export function withTokenWay(
  ways: ShipmentWay[],
  table: Table,
  terms: Pick<ShipmentWay, 'label' | 'rule' | 'able' | 'lands'>,
): ShipmentWay[] {
  const usual = ways.filter(({ offPlanet, from }) => offPlanet && from === 'reserves');
  // NOFIELD-12: the Fremen's reserves are on the planet, though they can leave it for a homeworld.
  if (isCancelled(table, power) || !usual.some(({ to }) => to === 'board')) return ways;
  const carrying = usual.map((way) => {
    const [id, label] =
      way.to === 'abroad' ? ['abroad-no-field', `${terms.label} to a homeworld`] : ['no-field', terms.label];
    return { ...way, ...terms, id, label, cargo: TOKEN };
  });
  return [...ways, ...carrying];
}

/** Who is bringing a token from off-planet, if the declared shipment does. */
export function tokenShipper(table: Table): FactionId | null {
  const { faction, forces } = frameOf(table, 'shipment');
  return forces[RESERVES]?.token ? faction : null;
}

/** NOFIELD-3. Forces that go with the new token are spoken for. */
export function revealEarlierToken(game: Game): void {
  const escort = merged(frameOf(game.public, 'shipment').forces).normal;
  if (tokenPlace(game.public, owner)) revealToken(game, owner, 'NOFIELD-3', escort);
}

const chooseToken = question('richese.token', {
  who: () => [owner],
  ask: (game) =>
    prompt(
      `Which No-Field token goes to ${locationName(frameOf(game.public, 'shipment').to)}, face down?`,
      [choice('token', 'Token', usableTokens(game.public, behindShield(game, owner)).map(tokenOption))],
      ({ token }) => chosenToken.seal(game, owner, Number(token)),
    ),
});

function placeToken(game: Game): void {
  if (tokenShipper(game.public) !== owner) return;
  revealEarlierToken(game);
  const value = certain(chosenToken.take(game, owner), 'chosen token');
  behindShield(game, owner).token = value;
  tell(game, [owner], 'token.placed', 'NOFIELD-1', `Your No-Field token is the ${value}.`, { data: { value } });
}

export const noField: Plugin = {
  inPlay: seated(owner),
  windows: [power.window],
  modifiers: {
    shipmentWays: (ways, table, { faction }) =>
      faction === owner ? withTokenWay(ways, table, { label: 'Ship a No-Field token', rule: 'NOFIELD-1' }) : ways,
  },
  triggers: [
    on('shipment.declared', 'richese.chooseToken', ({ public: table }) => [
      tokenShipper(table) === owner && chooseToken(),
    ]),
    on('shipment.declared', 'richese.noField', ({ public: table }) => [
      tokenShipper(table) &&
        attempt(power, { text: `${shipmentDeclared(table)}.` }, [], [dropShipment({ again: true })]),
    ]),
    on('shipment.paid', 'richese.placeToken', placeToken),
    // A shipment that was stopped or withdrawn has used no token.
    on('shipment.over', 'richese.forgetToken', (game) => {
      chosenToken.take(game, owner);
    }),
  ],
};
