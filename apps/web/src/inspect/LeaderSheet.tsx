import { AUDITOR, DUKE_VIDAL, FACTIONS, leader, territory, ZOAL } from '@sietch/catalog';
import type { LeaderId, View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { LeaderFace } from '../art/faces';
import { knownLeaders } from '../table/reading';
import { FactionName } from '../ui/Emblem';
import { Facts } from '../ui/Facts';
import { skillOf, SkillText } from './Skills';

export function LeaderSheet({ game, id }: { game: View; id: LeaderId }): ReactNode {
  const { faction, strength, role } = leader(id);
  const state = knownLeaders(game)[id];
  const skill = skillOf(game.public, id);
  return (
    <>
      <div className="card-sheet">
        <LeaderFace id={id} />
        <p>
          {role === 'companion'
            ? `Fights beside a leader, adding ${strength} to the total. That leader cannot turn traitor.`
            : id === ZOAL
              ? `As strong as the leader he faces, and 0 against a Cheap Hero or no leader. If he is killed, the winner gains that much spice. Outside battle his strength is ${strength}.`
              : `Adds ${strength} to a battle's total unless killed. If killed, the battle's winner gains ${strength} spice.`}
        </p>
      </div>
      {id === DUKE_VIDAL && (
        <p>
          Nobody's leader until he is taken: through the Ecaz Ambassador, or by Moritani for a turn in which it faces
          battles in two strongholds without Ecaz. After one battle he is set aside again. He has no traitor card. Ecaz
          may revive him for 5 spice, which leaves him set aside.
        </p>
      )}
      {game.public.removedTraitors?.includes(id) && (
        <p className="tip">This leader's traitor card is out of the game, so nobody can call it.</p>
      )}
      {game.public.spentTraitors?.includes(id) && (
        <p className="tip">This leader's traitor card has been shown for an assassination, so nobody can call it.</p>
      )}
      {id === AUDITOR && (
        <p>
          After its battle CHOAM sees 2 of the opponent's unplayed cards, or 1 if it died, unless paid 1 spice for each.
          It can be revived in any turn, and cannot be captured, made a ghola or given a skill.
        </p>
      )}
      {game.private?.faction === 'tleilaxu' && game.private.traitors.includes(id) && (
        <p className="tip">
          {game.public.factions.tleilaxu?.shownTraitors.includes(id)
            ? 'You have revealed this Face Dancer. Once all three are revealed, you draw three more.'
            : "This is your Face Dancer. If it wins a battle for another faction, reveal it: it dies, and your forces may take the winner's place."}
        </p>
      )}
      {game.private?.faction !== 'tleilaxu' &&
        game.private?.traitors.includes(id) &&
        !game.public.spentTraitors?.includes(id) && (
          <p className="tip">
            {faction === game.private.faction
              ? 'You hold this traitor card, so nobody else can call it against you.'
              : 'This is your traitor. If it leads a battle against you, call it and you win at no loss.'}
          </p>
        )}
      {skill && <SkillText skill={skill} />}
      <Facts
        facts={[
          ['Faction', role !== 'freelance' && <FactionName key="faction" faction={faction} />],
          ['State', state && (state.alive ? (state.heldBy ? 'alive' : 'set aside') : 'in the tanks')],
          ['Deaths', state && String(state.deaths)],
          [role === 'freelance' ? 'Serves' : 'Ghola of', state?.serves && FACTIONS[state.serves].name],
          ['Captive of', state?.heldBy && state.heldBy !== (state.serves ?? faction) && FACTIONS[state.heldBy].name],
          ['Has fought in', state?.foughtIn && territory(state.foughtIn).name],
        ]}
      />
    </>
  );
}
