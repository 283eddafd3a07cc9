import { FACTIONS, leader, territory } from '@sietch/catalog';
import type { LeaderId, View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { knownLeaders } from '../table/reading';
import { FactionName } from '../ui/Emblem';
import { Facts } from '../ui/Facts';

export function LeaderSheet({ game, id }: { game: View; id: LeaderId }): ReactNode {
  const { faction, strength, role } = leader(id);
  const state = knownLeaders(game)[id];
  return (
    <>
      <p>
        {role === 'companion'
          ? `Fights beside a leader, adding ${strength} to the total. That leader cannot turn traitor.`
          : `Adds ${strength} to a battle's total unless killed. If killed, the battle's winner gains ${strength} spice.`}
      </p>
      {game.private?.traitors.includes(id) && (
        <p className="tip">
          {faction === game.private.faction
            ? 'You hold this traitor card, so nobody else can call it against you.'
            : 'This is your traitor. If it leads a battle against you, call it and you win at no loss.'}
        </p>
      )}
      <Facts
        facts={[
          ['Faction', <FactionName key="faction" faction={faction} />],
          ['State', state && (state.alive ? 'alive' : 'in the tanks')],
          ['Deaths', state && String(state.deaths)],
          ['Captive of', state && state.heldBy !== faction && FACTIONS[state.heldBy].name],
          ['Has fought in', state?.foughtIn && territory(state.foughtIn).name],
        ]}
      />
    </>
  );
}
