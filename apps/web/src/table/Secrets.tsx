import { CARDS, FACTIONS } from '@sietch/catalog';
import type { PrivateState, View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { Leaders } from '../inspect/Leaders';
import { PieceCard } from '../inspect/PieceCard';
import { type Fact, Facts } from '../ui/Facts';
import { pieceName, plural, spiceCardName } from '../ui/words';
import { AmbassadorSecrets } from './AmbassadorSecrets';
import { choamFacts } from './choam-facts';
import { knownLeaders } from './reading';
import { RicheseSecrets } from './RicheseSecrets';

function traitorCheckText({ turn, faction, holds }: NonNullable<PrivateState['traitorCheck']>): string {
  return `${FACTIONS[faction].name}, turn ${turn}: ${holds ? 'has a' : 'has no'} traitor among your leaders`;
}

function knowledge(
  { prediction, nextSpiceCard, nextStorm, allowance, auctionRecord = [], ...own }: PrivateState,
  shown: string[],
): Fact[] {
  const returned = own.dealtTraitors.filter((id) => !own.traitors.includes(id));
  return [
    ['Your prediction', prediction && `${FACTIONS[prediction.faction].name} on turn ${prediction.turn}`, 'BG-3'],
    ['Next spice card', nextSpiceCard && spiceCardName(nextSpiceCard), 'ATR-4'],
    ['Next storm', nextStorm !== undefined && plural(nextStorm, 'sector'), 'FRE-9'],
    ['No-Field on offer', own.offeredToken !== undefined && `worth ${own.offeredToken}`, 'NOFIELD-12'],
    ['Your ally may spend', allowance.given > 0 && `${allowance.given} of your spice`, 'ALLY-2'],
    ['You may spend', allowance.received > 0 && `${allowance.received} of your ally's spice`, 'ALLY-2'],
    ['Face Dancers revealed', own.faction === 'tleilaxu' && shown.map(pieceName).join(', '), 'TLX-4'],
    ['Traitor check', own.traitorCheck && traitorCheckText(own.traitorCheck), 'NXCARD-23'],
    ['Traitors given up', own.traitors.length > 0 && returned.map(pieceName).join(', '), 'SETUP-4'],
    [
      'Auction record',
      auctionRecord.length > 0 && (
        <details>
          <summary>{plural(auctionRecord.length, 'card')} seen</summary>
          {auctionRecord.toReversed().map(({ turn, card, winner }, index) => (
            <p key={index}>
              {CARDS[card].name} <small>{`${FACTIONS[winner].name}, turn ${turn}`}</small>
            </p>
          ))}
        </details>
      ),
    ],
  ];
}

/** A seat's leaders, traitors and private knowledge. */
export function Secrets({ game, own }: { game: View; own: PrivateState }): ReactNode {
  const leaders = knownLeaders(game);
  const facts = [...knowledge(own, game.public.factions[own.faction]?.shownTraitors ?? []), ...choamFacts(own)];
  return (
    <>
      <section className="block">
        <h2 className="label">Your leaders</h2>
        <Leaders game={game} faction={own.faction} />
      </section>
      {own.traitors.length > 0 && (
        <section className="block">
          <h2 className="label">{own.faction === 'tleilaxu' ? 'Your Face Dancers' : 'Your traitors'}</h2>
          <div className="card-row">
            {own.traitors.map((id) => (
              <PieceCard key={id} id={id} state={leaders[id]} traitor />
            ))}
          </div>
        </section>
      )}
      <AmbassadorSecrets own={own} />
      <RicheseSecrets table={game.public} own={own} />
      {facts.some(([, value]) => value) && (
        <section className="block">
          <h2 className="label">What you know</h2>
          <Facts facts={facts} />
        </section>
      )}
    </>
  );
}
