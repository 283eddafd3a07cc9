import { battleValueOf, FACTIONS, homeworldAt, territory } from '@sietch/catalog';
import { type Battle, type FactionId, type JointSide, type Plan, type View } from '@sietch/contracts';
import type { ReactNode } from 'react';
import { PieceChip } from '../inspect/Chips';
import { SkillChips } from '../inspect/Skills';
import { StrongholdCardChip } from '../inspect/OpenPieces';
import { forcesAt } from '../table/reading';
import { FactionName } from '../ui/Emblem';
import { useNarrow } from '../ui/use-narrow';
import { halves, isCard, pieceName, stackText } from '../ui/words';

const name = (faction: FactionId): string => FACTIONS[faction].name;

function PlanView({ plan, escort, fallen }: { plan: Plan; escort: number; fallen: boolean }): ReactNode {
  const { leader, companion, weapon, defense, tactics = [], dial, support } = plan;
  return (
    <>
      <p>
        Dial{' '}
        <strong>
          {halves(dial)}
          {escort > 0 && ` + ${escort}`}
        </strong>{' '}
        {support > 0 && <small>with {support} spice</small>}
      </p>
      {[leader, companion, weapon, defense, ...tactics].map((id, slot) => id && <PieceChip key={slot} id={id} />)}
      {plan.boost && <small>{plan.boost} spice for strength</small>}
      {fallen && <small className="fallen">Leader killed</small>}
    </>
  );
}

function Second({ game, battle, joint }: { game: View; battle: Battle; joint: JointSide }): ReactNode {
  const { lead, second, dialed, escort } = joint;
  const forces = forcesAt(game.public, second, battle.field);
  const terms = `${name(dialed)} forces are dialed, and ${name(dialed === lead ? second : lead)} adds ${escort || 'nothing'}`;
  return (
    <>
      <span>
        with <FactionName faction={second} />
      </span>
      {!battle.outcome && (
        <small>
          {stackText(second, forces)} in the field. {terms}.
        </small>
      )}
    </>
  );
}

function Side({ game, battle, faction }: { game: View; battle: Battle; faction: FactionId }): ReactNode {
  const { plans, outcome, sealed, leaderless } = battle;
  const own = game.private;
  const foreseen = own?.foreseenPlan?.faction === faction ? own.foreseenPlan.plan : undefined;
  const plan = plans ? plans[faction] : own?.faction === faction ? own.plan : foreseen;
  const { strongholdCard } = battle;
  // HOLD-6
  const winsTies = strongholdCard?.card === 'habbanya-sietch' ? strongholdCard.holder : battle.aggressor;
  const world = homeworldAt(battle.territory);
  const total = outcome?.totals[faction];
  const joint = battle.joint?.lead === faction ? battle.joint : undefined;
  return (
    <div className="side" data-faction={faction} data-won={outcome?.winner === faction}>
      <FactionName faction={faction} />
      <small>
        {!outcome && `${stackText(faction, forcesAt(game.public, faction, battle.field))} in the field`}
        {outcome ? (faction === battle.aggressor ? 'aggressor' : 'defender') : faction === winsTies && ', wins ties'}
        {leaderless.includes(faction) && ' (no leader)'}
      </small>
      {joint && <Second game={game} battle={battle} joint={joint} />}
      {world?.native === faction && !outcome && (
        <small>At home: adds {battleValueOf(game.public, world.id)} to the dial</small>
      )}
      {!plans && (
        <span className="tag" data-good={sealed.includes(faction)}>
          {foreseen ? 'foreseen' : sealed.includes(faction) ? 'sealed' : 'not sealed'}
        </span>
      )}
      {strongholdCard?.holder === faction && <StrongholdCardChip id={strongholdCard.card} />}
      <SkillChips table={game.public} faction={faction} />
      {own?.shownCard && own.faction !== faction && !plans && (
        <small>
          Shown to you: <PieceChip id={own.shownCard} />
        </small>
      )}
      {plan && <PlanView plan={plan} escort={joint?.escort ?? 0} fallen={outcome?.fallen.includes(faction) ?? false} />}
      {total !== undefined && <p className="total">Total {halves(total)}</p>}
    </div>
  );
}

function verdict({ by, winner }: NonNullable<Battle['outcome']>): string {
  if (by === 'explosion') return 'Lasgun and Shield explode. Nobody wins.';
  if (!winner) return 'Both leaders are traitors. Nobody wins.';
  return `Victory for the ${name(winner)}${by === 'traitor' ? ', by a traitor' : ''}`;
}

function kindName(kind: string): string {
  if (isCard(kind)) return pieceName(kind);
  return kind === 'worthless' ? 'worthless card' : kind.replaceAll('-', ' ');
}

function answerText(value: string | number | null): string {
  if (value === null) return 'none';
  return typeof value === 'number' ? halves(value) : pieceName(value);
}

function Account({ game, battle }: { game: View; battle: Battle }): ReactNode {
  const { voice, prescience, traitorCalls, outcome } = battle;
  const answers = battle.plans ? undefined : game.private?.prescience;
  return (
    <>
      <div className="sides">
        <Side game={game} battle={battle} faction={battle.aggressor} />
        <Side game={game} battle={battle} faction={battle.defender} />
      </div>
      {voice && (
        <p>
          <em>Voice:</em> the {name(voice.target)} must {!voice.must && 'not '}play a {kindName(voice.cards)}.
        </p>
      )}
      {prescience?.elements.map((element) => (
        <p key={element}>
          <em>Prescience</em> asks for the {name(prescience.target)} {element}
          {answers?.[element] !== undefined && <strong>: {answerText(answers[element])}</strong>}.
        </p>
      ))}
      {traitorCalls.map(({ by, leader }) => (
        <p key={`${by}/${leader}`}>
          <em>Traitor:</em> {pieceName(leader)}, called by the {name(by)}.
        </p>
      ))}
      {outcome && <p className="verdict">{verdict(outcome)}</p>}
    </>
  );
}

export function BattleStage({ game, battle }: { game: View; battle: Battle }): ReactNode {
  return (
    <section className="stage" aria-label="Battle">
      <h2>
        Battle {homeworldAt(battle.territory) ? 'on' : 'in'} {territory(battle.territory).name}
      </h2>
      <Account game={game} battle={battle} />
    </section>
  );
}

/** A battle can end without a pause, so its outcome stays beside the next questions. */
export function Aftermath({ game, battle }: { game: View; battle: Battle }): ReactNode {
  const open = !useNarrow();
  return (
    battle.outcome && (
      <details className="stage aftermath" open={open}>
        <summary>
          {territory(battle.territory).name}: {verdict(battle.outcome)}
        </summary>
        <Account game={game} battle={battle} />
      </details>
    )
  );
}

export function LastBattle({ game, battle }: { game: View; battle: Battle }): ReactNode {
  return (
    <section className="block" aria-label="Last battle">
      <h2 className="label">Last battle: {territory(battle.territory).name}</h2>
      <Account game={game} battle={battle} />
    </section>
  );
}
