import { CLASSIC_FACTIONS, type CreateRoomBody } from '@sietch/contracts';
import { post } from '../net/api';
import { saveSeat } from '../net/storage';
import { navigate, roomPath } from '../route';

export async function openTable(name: string): Promise<void> {
  const { code, token } = await post('createRoom', { name });
  saveSeat(code, token);
  navigate(roomPath(code));
}

/** Opens a table that needs nobody else, and starts its game. Answers with its code. */
export async function startAlone(table: CreateRoomBody): Promise<string> {
  const { code, token } = await post('createRoom', table);
  saveSeat(code, token);
  await post('start', {}, { code, token });
  return code;
}

/** The Basic game, as one of the classic six. */
export async function playBots(name: string): Promise<void> {
  const faction = CLASSIC_FACTIONS[Math.floor(Math.random() * CLASSIC_FACTIONS.length)];
  const rivals = CLASSIC_FACTIONS.filter((other) => other !== faction);
  const withBots = rivals.map((rival) => ({ level: 'medium' as const, faction: rival }));
  navigate(roomPath(await startAlone({ name: name || 'Stranger', faction, withBots })));
}
