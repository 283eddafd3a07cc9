import { type ReactNode, use, useEffect } from 'react';
import { type PanelProps, Show } from '../table/parts';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { the } from '../ui/words';
import { bribePrompt, whyNoBribe } from './bribes';
import { Chat } from './Chat';
import { conversationOf } from './conversations';
import { Peek } from './Peek';
import { useConversations } from './use-conversations';

export function ChatPanel({ client, snapshot, game, shown, setUnread, onUse }: PanelProps): ReactNode {
  const show = use(Show);
  const conversations = useConversations(client, snapshot, shown);
  const unread = conversations.all.flatMap((conversation) => conversation.unread).sort((a, b) => a.n - b.n);
  useEffect(() => setUnread(unread.length), [setUnread, unread.length]);
  const { faction } = conversations.current;
  const bribe = bribePrompt(snapshot);

  return (
    <>
      <Chat client={client} snapshot={snapshot} conversations={conversations}>
        {faction && snapshot.room.rules.bribes && !game.public.result && (
          <Button
            aria-label={`Bribe ${the(faction)}`}
            className="bribe"
            whyNot={whyNoBribe(snapshot, game, faction)}
            onClick={() => bribe && onUse(bribe, { to: faction, deal: 'stated' })}
          >
            <Icon name="spice" />
            Bribe
          </Button>
        )}
      </Chat>
      <Peek
        line={shown ? undefined : unread.at(-1)}
        seats={snapshot.room.seats}
        onOpen={(line) => {
          conversations.choose(conversationOf(line, snapshot.you));
          show('Chat');
        }}
      />
    </>
  );
}
