import { FACTIONS, leadersOf, location, territory } from '@sietch/catalog';
import type { FactionId, View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { handLimitOf, sideOf, sum } from '../table/reading';
import { Advantages } from '../ui/Advantages';
import { type Fact, Facts } from '../ui/Facts';
import { pieceName, plural, stackText } from '../ui/words';
import { HomeworldChips } from './HomeworldSheet';
import { Leaders } from './Leaders';
import { NoFieldChip } from './NoFieldSheet';

export function FactionSheet({ game, faction }: { game: View; faction: FactionId }): ReactNode {
  const table = game.public;
  const standing = table.factions[faction];
  if (!standing) return <Advantages faction={faction} mode={table.rules.mode} />;

  const { freeRevivals } = FACTIONS[faction];
  const places = (ids: string[]): string => ids.map((id) => territory(id).name).join(', ');
  const hidden = table.hiddenLeaders
    .filter(({ owner, heldBy }) => owner === faction || heldBy === faction)
    .map(
      ({ owner, heldBy, alive }) =>
        `one ${FACTIONS[owner].name} leader ${alive ? `held by ${FACTIONS[heldBy].name}` : 'face down in the tanks'}`,
    );
  const cleared = leadersOf(faction).filter((id) => table.removedTraitors?.includes(id));
  const facts: Fact[] = [
    ['Ally', standing.ally ? FACTIONS[standing.ally].name : 'none'],
    ['Strongholds', places(sideOf(game.race, faction)?.strongholds[faction] ?? []) || 'none'],
    ['On the board', stackText(faction, sum(standing.forces))],
    [
      'On other worlds',
      Object.entries(standing.abroad ?? {})
        .map(([at, stack]) => `${stackText(faction, stack)} on ${location(at).name}`)
        .join(', '),
    ],
    ['Advisors in', places(standing.advisors)],
    ['Reserves', stackText(faction, standing.reserves)],
    ['In the tanks', `${stackText(faction, standing.tanks)} (${freeRevivals} free a turn)`],
    ['Lost in battle', table.rules.mode === 'advanced' && String(standing.battleLosses)],
    ['Cards', `${standing.handSize} of ${handLimitOf(table, faction)}`],
    ['Cache', standing.cacheSize !== undefined && plural(standing.cacheSize, 'card')],
    ['No-Field last shown', standing.shownToken !== undefined && `the ${standing.shownToken}`],
    ['Spice to collect', standing.heldSpice > 0 && `${standing.heldSpice} spice`],
    [
      faction === 'tleilaxu' ? 'Face Dancers revealed' : 'Traitors called',
      standing.shownTraitors.map(pieceName).join(', '),
    ],
    ['Never traitors', cleared.map(pieceName).join(', ')],
    ['Hidden leaders', hidden.join('; ')],
  ];
  return (
    <>
      <Advantages faction={faction} mode={table.rules.mode} />
      <Leaders game={game} faction={faction} />
      {faction === 'richese' && (
        <div className="chips">
          <NoFieldChip label="No-Field tokens" />
        </div>
      )}
      <HomeworldChips table={table} faction={faction} />
      <Facts facts={facts} />
    </>
  );
}
