import { MAX_SEATS, MIN_SEATS, type Room, type Snapshot } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { RoomClient } from '../net/room-client';
import { useAction } from '../net/use-action';
import { navigate } from '../route';
import { DevicesButton } from '../seats/DevicesButton';
import { LobbyChat } from '../talk/LobbyChat';
import { Button } from '../ui/Button';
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
  const [first, ...others] = seats.filter(({ bot, host, ready }) => !bot && !host && !ready);
  if (!first) return null;
  return `Waiting for ${others.length > 0 ? plural(others.length + 1, 'player') : first.name} to be ready`;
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
          <section className="panel stack">
            <h2>
              Join <bdi>{room.seats.find((seat) => seat.host)?.name}</bdi> for a game of Dune
            </h2>
            {room.seats.length < MAX_SEATS ? (
              <NameForm verb="Take a seat" onName={(name) => client.join(name)} />
            ) : (
              <p>Every seat is taken. Stay here to watch the game.</p>
            )}
          </section>
        )}
        <Seats room={room} you={you} host={host} busy={busy} post={post} onAddBots={addBots} />
        {me && <LobbyChat key={you} client={client} snapshot={snapshot} />}
      </div>
      <div className="stack loose">
        {me ? (
          <>
            <FactionPicker room={room} me={me} onPick={(faction) => post('chooseFaction', { faction })} />
            <DevicesButton client={client} snapshot={snapshot} />
          </>
        ) : (
          <LobbyChat client={client} snapshot={snapshot} />
        )}
      </div>
      <div className="stack loose lobby-rules">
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
            <Button className="primary" whyNot={obstacle ?? (busy && 'One moment…')} onClick={() => post('start', {})}>
              {obstacle ?? 'Start the game'}
            </Button>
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
