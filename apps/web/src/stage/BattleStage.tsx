import { battleValueOf, FACTIONS, homeworldAt, territory } from '@sietch/catalog';
import { type Battle, type FactionId, type JointSide, type Plan, type View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { LeaderFace } from '../art/faces';
import { PieceChip } from '../inspect/Chips';
import { SkillChips } from '../inspect/Skills';
import { StrongholdCardChip } from '../inspect/OpenPieces';
import { Inspect } from '../inspect/subject';
import { forcesAt } from '../table/reading';
import { CardFace } from '../ui/CardFace';
import { FactionName } from '../ui/Emblem';
import { halves, isCard, pieceName, stackText, the } from '../ui/words';
import { fateOf, reasonOf, verdictOf } from './battle-words';
import { fightsIn } from './reports';
import { Sum } from './Sum';

const name = (faction: FactionId): string => FACTIONS[faction].name;

function PlanView({ plan, fallen, summed }: { plan: Plan; fallen: boolean; summed: boolean }): ReactNode {
  const inspect = use(Inspect);
  const { leader, companion, weapon, defense, tactics = [], dial, support } = plan;
  const pieces = [leader, companion, weapon, defense, ...tactics].filter((id) => id !== null);
  return (
    <>
      {!summed && (
        <p>
          Dial <strong>{halves(dial)}</strong> {support > 0 && <small>with {support} spice</small>}
        </p>
      )}
      <div className="plan-faces">
        {pieces.map((id, slot) => (
          <button
            key={slot}
            type="button"
            className="card-button"
            data-dead={fallen && id === leader}
            onClick={() => inspect(isCard(id) ? { kind: 'card', id } : { kind: 'leader', id })}
          >
            {isCard(id) ? <CardFace card={id} /> : <LeaderFace id={id} />}
          </button>
        ))}
      </div>
      {!summed && plan.boost && <small>{plan.boost} spice for strength</small>}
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
  const terms = battle.accounts?.[faction]?.terms;
  const fallen = outcome?.fallen.includes(faction) ?? false;
  const fate = fateOf(battle, faction);
  const joint = battle.joint?.lead === faction ? battle.joint : undefined;
  return (
    <div
      className="side"
      data-faction={faction}
      data-won={outcome?.winner === faction}
      data-own={own?.faction === faction}
    >
      <div>
        <div className="side-head">
          <FactionName faction={faction} />
          {outcome?.winner === faction && (
            <span className="tag" data-good>
              won
            </span>
          )}
          {!plans && (
            <span className="tag" data-good={sealed.includes(faction)}>
              {foreseen ? 'foreseen' : sealed.includes(faction) ? 'sealed' : 'planning'}
            </span>
          )}
        </div>
        <small>
          {!outcome && `${stackText(faction, forcesAt(game.public, faction, battle.field))} in the field`}
          {outcome && (faction === battle.aggressor ? 'Aggressor' : 'Defender')}
          {leaderless.includes(faction) && ', with no leader'}
        </small>
        {!outcome && faction === winsTies && <small>Wins a tie</small>}
        {joint && <Second game={game} battle={battle} joint={joint} />}
        {world?.native === faction && !outcome && (
          <small>At home: adds {battleValueOf(game.public, world.id)} to the dial</small>
        )}
        {own?.shownCard && own.faction !== faction && !plans && (
          <small>
            Shown to you: <PieceChip id={own.shownCard} />
          </small>
        )}
      </div>
      <div>
        {plan && <PlanView plan={plan} fallen={fallen} summed={terms !== undefined} />}
        {fate && <small className={fallen ? 'fate fallen' : 'fate'}>{fate}</small>}
      </div>
      <div>
        {!outcome && <SkillChips table={game.public} faction={faction} />}
        {strongholdCard?.holder === faction && <StrongholdCardChip id={strongholdCard.card} note="Stronghold Card" />}
        {terms && total !== undefined && <Sum terms={terms} total={halves(total)} />}
      </div>
    </div>
  );
}

function kindName(kind: string): string {
  if (isCard(kind)) return pieceName(kind);
  return kind === 'worthless' ? 'worthless card' : kind.replaceAll('-', ' ');
}

function orderText(must: boolean, past: boolean): string {
  if (past) return must ? 'had to play' : 'could not play';
  return must ? 'must play' : 'must not play';
}

function answerText(value: string | number | null): string {
  if (value === null) return 'none';
  return typeof value === 'number' ? halves(value) : pieceName(value);
}

export function BattleAccount({ game, battle }: { game: View; battle: Battle }): ReactNode {
  const { voice, prescience, traitorCalls, outcome } = battle;
  const answers = battle.plans ? undefined : game.private?.prescience;
  return (
    <>
      {outcome && (
        <p className="battle-verdict">
          <strong>{verdictOf(outcome)}</strong> {reasonOf(battle, outcome)}
        </p>
      )}
      <div className="sides" data-revealed={battle.plans !== null}>
        <Side game={game} battle={battle} faction={battle.aggressor} />
        <Side game={game} battle={battle} faction={battle.defender} />
      </div>
      {voice && (
        <p className="battle-note">
          <em>Voice:</em> {the(voice.target)} {orderText(voice.must, battle.plans !== null)} a {kindName(voice.cards)}.
        </p>
      )}
      {prescience?.elements.map((element) => (
        <p key={element} className="battle-note">
          <em>Prescience</em>{' '}
          {answers?.[element] === undefined ? (
            `${battle.plans ? 'asked' : 'asks'} for the ${element} of ${the(prescience.target)}`
          ) : (
            <>
              shows their {element}: <strong>{answerText(answers[element])}</strong>
            </>
          )}
          .
        </p>
      ))}
      {traitorCalls.map(({ by, leader }) => (
        <p key={`${by}/${leader}`} className="battle-note">
          <em>Traitor:</em> {pieceName(leader)}, called by {the(by)}.
        </p>
      ))}
    </>
  );
}

export function BattleStage({ game, battle }: { game: View; battle: Battle }): ReactNode {
  return (
    <section className="stage" aria-label="Battle" data-own={fightsIn(battle, game.private?.faction)}>
      <h2>
        Battle {homeworldAt(battle.territory) ? 'on' : 'in'} {territory(battle.territory).name}
      </h2>
      <BattleAccount game={game} battle={battle} />
    </section>
  );
}

export function LastBattle({ game, battle }: { game: View; battle: Battle }): ReactNode {
  return (
    <section className="block" aria-label="Last battle">
      <h2 className="label">Last battle: {territory(battle.territory).name}</h2>
      <BattleAccount game={game} battle={battle} />
    </section>
  );
}
