import { MAX_CHAT_LENGTH, type Snapshot } from '@sietch/contracts';
import { type ReactNode, useRef } from 'react';
import type { RoomClient } from '../net/room-client';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { ErrorLine } from '../ui/Message';
import { TABLE } from './conversations';
import { ConversationTabs } from './ConversationTabs';
import { Lines } from './Lines';
import type { Conversations } from './use-conversations';
import { useOutbox } from './use-outbox';

interface Props {
  client: RoomClient;
  snapshot: Snapshot;
  conversations: Conversations;
  /** More controls, beside the line being written. */
  children?: ReactNode;
}

export function Chat({ client, snapshot: { room, you }, conversations, children }: Props): ReactNode {
  const { id, name, lines, closed } = conversations.current;
  const { drafts, sending, error, write, send } = useOutbox(client);
  const scroller = useRef<HTMLDivElement>(null);
  const whispering = id !== TABLE;
  const draft = drafts[id] ?? '';
  const invitation = whispering ? `Whisper to ${name}` : 'Say to everyone';
  const silenced = you === null ? 'You are watching. Only players can talk.' : closed;
  const whyNot = room.paused ? 'The room is paused' : !draft.trim() && 'Write something first';
  // A line's update can come before the reply to sending it.
  const onTheirWay = sending.filter(
    ({ conversation, text, after }) =>
      conversation === id && !lines.some((line) => line.n > after && line.from === you && line.text === text),
  );

  return (
    <div className="chat" data-whispering={whispering}>
      {conversations.all.length > 1 && <ConversationTabs {...conversations} seats={room.seats} />}
      <div
        key={id}
        ref={scroller}
        className="chat-lines"
        role="log"
        aria-label={whispering ? `Whispers with ${name}` : 'Table chat'}
        tabIndex={0}
      >
        <div>
          <small className="audience">
            {whispering ? (
              <>
                Only you and <bdi>{name}</bdi> can read this.
              </>
            ) : (
              'Everyone reads this, spectators too.'
            )}
          </small>
          <Lines lines={lines} seats={room.seats} you={you} />
          {onTheirWay.map(({ key, text }) => (
            <div key={key} className="chat-line" data-own data-sending aria-hidden>
              <p className="said" dir="auto">
                {text} <small>Sending…</small>
              </p>
            </div>
          ))}
        </div>
      </div>
      <ErrorLine error={error} />
      {silenced ? (
        <small className="composer">{silenced}</small>
      ) : (
        <form
          className="composer"
          onSubmit={(event) => {
            event.preventDefault();
            send(id);
            // The list is reversed, so its end is at 0.
            scroller.current?.scrollTo({ top: 0 });
          }}
        >
          {children}
          <input
            dir="auto"
            aria-label={invitation}
            placeholder={invitation}
            maxLength={MAX_CHAT_LENGTH}
            autoComplete="off"
            enterKeyHint="send"
            value={draft}
            onChange={(event) => write(id, event.target.value)}
          />
          {/* The focus stays in the line, so that a phone keeps its keyboard up. */}
          <Button type="submit" aria-label="Send" whyNot={whyNot} onMouseDown={(event) => event.preventDefault()}>
            <Icon name="send" />
          </Button>
        </form>
      )}
    </div>
  );
}
