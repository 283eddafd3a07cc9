import type { FrameOf, PublicState } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { standings } from '../table/reading';
import { FactionName } from '../ui/Emblem';
import { factionList } from '../ui/words';

export function NexusStage({ table, nexus }: { table: PublicState; nexus: FrameOf<'nexus'> }): ReactNode {
  return (
    <section className="stage" aria-label="Nexus">
      <h2>
        Nexus <small>alliances may form and break</small>
      </h2>
      {standings(table).map(
        ([faction, { ally }]) =>
          ally &&
          faction < ally && (
            <p key={faction}>
              <FactionName faction={faction} /> and <FactionName faction={ally} /> are allies
            </p>
          ),
      )}
      {nexus.offers.map(({ from, to }) => (
        <p key={`${from}/${to}`}>
          Offer from <FactionName faction={from} /> to <FactionName faction={to} />
        </p>
      ))}
      {nexus.done.length > 0 && <small>Done: {factionList(nexus.done)}</small>}
    </section>
  );
}
