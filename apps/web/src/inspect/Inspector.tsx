import { AMBASSADORS, CARDS, HOMEWORLDS, leader, SKILLS } from '@sietch/catalog';
import type { Prompt, View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import type { Draft } from '../forms/draft';
import { OrderList } from '../orders/OrderList';
import type { Orders } from '../orders/orders';
import { ReactNow } from '../question/ReactNow';
import type { Questions } from '../question/use-question';
import { Rules } from '../rules/Rules';
import { Dialog } from '../ui/Dialog';
import { FactionName } from '../ui/Emblem';
import { AmbassadorSheet } from './Ambassadors';
import { CardSheet } from './CardSheet';
import { discoveryPage } from './DiscoverySheet';
import { RuleLinks } from './Explain';
import { FactionSheet } from './FactionSheet';
import { HomeworldSheet } from './HomeworldSheet';
import { InflationSheet } from './InflationSheet';
import { LeaderSheet } from './LeaderSheet';
import { nexusCardName, NexusCardSheet, NexusDeckSheet } from './NexusCards';
import { OpenPieceSheet } from './OpenPieces';
import { NoFieldSheet } from './NoFieldSheet';
import { RaceSheet } from './Race';
import { rulesOf } from './rules-of';
import { SkillText } from './Skills';
import { StormSheet } from './StormSheet';
import type { Subject } from './subject';
import { TerrorSheet } from './TerrorSheet';
import { TOPICS } from './topics';

interface Props {
  subject: Subject;
  game: View;
  questions: Questions;
  orders: Orders | null;
  onUse: (prompt: Prompt, draft: Draft) => void;
  onClose: () => void;
}

function page({ subject, game, questions, orders, onUse }: Props): [title: ReactNode, body: ReactNode] {
  const { mode } = game.public.rules;
  switch (subject.kind) {
    case 'card':
      return [
        CARDS[subject.id].name,
        <CardSheet
          card={subject.id}
          mode={mode}
          withChoam={'choam' in game.public.factions}
          optional={questions.optional}
          orders={orders}
          onUse={onUse}
        />,
      ];
    case 'leader':
      return [leader(subject.id).name, <LeaderSheet game={game} id={subject.id} />];
    case 'open-piece':
      return [subject.piece.name, <OpenPieceSheet piece={subject.piece} glyph={subject.glyph} />];
    case 'discovery':
      return discoveryPage(game, subject.id);
    case 'homeworld':
      return [HOMEWORLDS[subject.id].name, <HomeworldSheet table={game.public} id={subject.id} />];
    case 'ambassador':
      return [AMBASSADORS[subject.id].name, <AmbassadorSheet id={subject.id} />];
    case 'skill':
      return [SKILLS[subject.id].name, <SkillText skill={subject.id} />];
    case 'faction':
      return [<FactionName faction={subject.id} />, <FactionSheet game={game} faction={subject.id} />];
    case 'nexus-card':
      return [
        nexusCardName(subject.id),
        <NexusCardSheet card={subject.id} game={game} optional={questions.optional} orders={orders} onUse={onUse} />,
      ];
    case 'topic':
      return [
        TOPICS[subject.id].title,
        <>
          <p>{TOPICS[subject.id].text}</p>
          {subject.id === 'victory' && <RaceSheet game={game} />}
        </>,
      ];
    case 'rule':
      return ['Rule book', <Rules id={subject.id} line={subject.line} />];
    case 'nexus-deck':
      return ['Nexus cards', <NexusDeckSheet table={game.public} />];
    case 'inflation':
      return ['Inflation', <InflationSheet table={game.public} />];
    case 'no-field':
      return ['No-Field tokens', <NoFieldSheet game={game} />];
    case 'storm':
      return ['The storm', <StormSheet game={game} />];
    case 'terror':
      return ['Terror tokens', <TerrorSheet game={game} />];
    case 'orders':
      return ['Standing orders', orders && <OrderList orders={orders} triggers={orders.triggers} />];
  }
}

export function Inspector(props: Props): ReactNode {
  const [title, body] = page(props);
  const notice = <ReactNow required={props.questions.required} onClick={props.onClose} />;
  return (
    <Dialog title={title} notice={notice} onClose={props.onClose}>
      {body}
      <RuleLinks ids={rulesOf(props.subject)} />
    </Dialog>
  );
}
