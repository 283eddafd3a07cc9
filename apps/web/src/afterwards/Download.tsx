import { apiPath, type CommandPage, GAME_FILE_FORMAT, type GameFile, ROUTES } from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { request } from '../net/api';
import { download } from '../net/download';
import { useAction } from '../net/use-action';
import type { MenuProps, TableProps } from '../table/parts';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { ErrorLine } from '../ui/Message';

async function commandsOf(code: string): Promise<CommandPage['commands']> {
  const all: CommandPage['commands'] = [];
  for (;;) {
    const path = `${apiPath(ROUTES.commands.path, { code })}?after=${all.length}`;
    const { commands } = await request<CommandPage>(path, null);
    if (commands.length === 0) return all;
    all.push(...commands);
  }
}

/** While a game runs, the file is made of what this page was sent, so it can hold no more than its viewer knows. */
async function fileOf({ client, snapshot }: TableProps): Promise<GameFile> {
  const { version, you, room, game, prompts, triggers } = snapshot;
  return {
    sietch: 'game',
    format: GAME_FILE_FORMAT,
    at: new Date().toISOString(),
    snapshot: { version, you, room, game, prompts, triggers },
    // With the lines that an undo has hidden from the table.
    events: client.getState().events,
    ...(room.status === 'finished' && { commands: await commandsOf(room.code) }),
  };
}

export function Download(table: MenuProps): ReactNode {
  const { room, you } = table.snapshot;
  const { busy, error, run } = useAction();
  const [saved, setSaved] = useState<string | null>(null);
  const over = room.status === 'finished';
  const save = async (): Promise<void> => {
    const name = `sietch-${room.code}${over ? '' : `-turn-${Math.max(1, table.game.public.turn)}`}.json`;
    await download(name, [JSON.stringify(await fileOf(table))]);
    setSaved(name);
  };

  return (
    <>
      <p>
        {over
          ? 'The file holds the whole game, with every move and secret, so it can be played through the rules again.'
          : 'The game is still running, so the file holds only what you can see now: the table and your log.'}{' '}
        If something went wrong, attach it to a bug report and say what you expected.
      </p>
      {!over && you !== null && (
        <p className="tip">
          Your own cards, spice and traitors are in it. Keep it from the others until the game ends.
        </p>
      )}
      <p className="muted">
        It names the players and the table’s code, with which anyone can watch and read the open chat. It holds no chat,
        no notes and no key to a seat.
      </p>
      <Button className="primary" whyNot={busy && 'The file is being gathered.'} onClick={() => run(save)}>
        <Icon name="download" />
        Save the file
      </Button>
      <ErrorLine error={error} />
      {saved && !error && <p role="status">Look for {saved} among your downloads.</p>}
    </>
  );
}
