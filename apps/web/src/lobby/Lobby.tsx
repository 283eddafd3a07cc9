import { MAX_SEATS, MIN_SEATS, type Room, type Snapshot } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { RoomClient } from '../net/room-client';
import { useAction } from '../net/use-action';
import { navigate } from '../route';
import { DevicesButton } from '../seats/DevicesButton';
import { LobbyChat } from '../talk/LobbyChat';
import { ErrorLine } from '../ui/Message';
import { NameForm } from '../ui/NameForm';
import { Page } from '../ui/Page';
import { plural } from '../ui/words';
import { FactionPicker } from './FactionPicker';
import { Invitation } from './Invitation';
import { ModulePicker } from './ModulePicker';
import { type Post, Seats } from './Seats';
import { Settings } from './Settings';

function whyNotStart({ seats }: Room): string | null {
  if (seats.length < MIN_SEATS) return 'Invite a friend or add a bot';
  const unready = seats.filter(({ bot, host, ready }) => !bot && !host && !ready).length;
  return unready > 0 ? `Waiting for ${plural(unready, 'player')} to be ready` : null;
}

export function Lobby({ client, snapshot }: { client: RoomClient; snapshot: Snapshot }): ReactNode {
  const { room, you } = snapshot;
  const { busy, error, run } = useAction();
  const me = room.seats.find(({ id }) => id === you);
  const host = me?.host ?? false;
  const obstacle = whyNotStart(room);
  const post: Post = (name, body, seat) => run(() => client.post(name, body, seat));
  const addBots = (count: number): void =>
    run(async () => {
      for (let added = 0; added < count; added++) await client.post('addBot', { level: 'medium' });
    });

  return (
    <Page className="lobby">
      <h1>
        Table <span>{room.code}</span>
      </h1>
      <div className="stack loose">
        {me ? (
          <Invitation room={room} host={host} onList={(listed) => post('changeRules', { listed })} />
        ) : (
          <section className="panel">
            {room.seats.length < MAX_SEATS ? (
              <NameForm verb="Take a seat" onName={(name) => client.join(name)} />
            ) : (
              <p>Every seat is taken. Stay here to watch the game.</p>
            )}
          </section>
        )}
        <Seats room={room} you={you} host={host} busy={busy} post={post} onAddBots={addBots} />
        {me && <DevicesButton client={client} snapshot={snapshot} />}
        {me && <FactionPicker room={room} me={me} onPick={(faction) => post('chooseFaction', { faction })} />}
        <LobbyChat key={you} client={client} snapshot={snapshot} />
      </div>
      <div className="stack loose">
        <Settings room={room} host={host} onChange={(change) => post('changeRules', change)} />
        <ModulePicker
          room={room}
          host={host}
          onChange={(modules) => post('changeRules', { rules: { ...room.rules, modules } })}
        />
      </div>
      {me && (
        <div className="lobby-actions">
          <ErrorLine error={error} />
          <button type="button" onClick={() => run(() => client.leave().then(() => navigate('/')))}>
            Leave
          </button>
          {host ? (
            <button type="button" className="primary" disabled={busy || !!obstacle} onClick={() => post('start', {})}>
              {obstacle ?? 'Start the game'}
            </button>
          ) : (
            <button
              type="button"
              className={me.ready ? '' : 'primary'}
              onClick={() => post('ready', { ready: !me.ready })}
            >
              {me.ready ? 'Waiting for the host. Tap if not ready' : 'I am ready'}
            </button>
          )}
        </div>
      )}
    </Page>
  );
}
