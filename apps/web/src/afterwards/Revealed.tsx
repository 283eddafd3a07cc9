import { DISCOVERIES, FACTIONS, leader, location, TERROR_TOKENS, territory } from '@sietch/catalog';
import {
  type FactionId,
  type PublicState,
  type Seat,
  type Shield,
  type Shields,
  TERROR_IDS,
  TERROR_SUPPLY,
} from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { AmbassadorChip } from '../inspect/Ambassadors';
import { PieceChip } from '../inspect/Chips';
import { nexusCardName } from '../inspect/NexusCards';
import { Inspect } from '../inspect/subject';
import { Emblem, FactionName } from '../ui/Emblem';
import { type Fact, Facts } from '../ui/Facts';
import { Icon } from '../ui/Icon';

const chips = (all: ReactNode[] = []): ReactNode => all.length > 0 && <div className="chips">{all}</div>;
const pieces = (ids?: string[]): ReactNode => chips(ids?.map((id, place) => <PieceChip key={place} id={id} />));
const lines = (all: string[]): ReactNode => all.length > 0 && all.map((line) => <p key={line}>{line}</p>);

function terrorLines({ terror = {} }: Shield): string[] {
  const spare = TERROR_IDS.filter((id) => terror[id] === TERROR_SUPPLY).map((id) => TERROR_TOKENS[id].name);
  const placed = TERROR_IDS.flatMap((id) => {
    const at = terror[id];
    return at && at !== TERROR_SUPPLY ? `${TERROR_TOKENS[id].name} in ${territory(at).name}` : [];
  });
  return [...placed, ...(spare.length > 0 ? [`In supply: ${spare.join(', ')}`] : [])];
}

function NexusChip({ card }: { card: FactionId }): ReactNode {
  const inspect = use(Inspect);
  return (
    <button type="button" className="chip" onClick={() => inspect({ kind: 'nexus-card', id: card })}>
      <Emblem faction={card} />
      {nexusCardName(card)}
    </button>
  );
}

function factsOf(faction: FactionId, shield: Shield): Fact[] {
  const { hand, traitors, prediction, nexusCard, token, cache, ambassadors, hiddenLeaders } = shield;
  const hidden = Object.entries(hiddenLeaders).filter(([, { heldBy }]) => heldBy === faction);
  return [
    ['Cards', pieces(hand) || 'None'],
    [faction === 'tleilaxu' ? 'Face Dancers' : 'Traitors', pieces(traitors)],
    ['Prediction', prediction && `${FACTIONS[prediction.faction].name} on turn ${prediction.turn}`],
    ['Nexus', nexusCard && <NexusChip card={nexusCard} />],
    ['Hidden leaders', lines(hidden.map(([id, { alive }]) => `${leader(id).name}${alive ? '' : ' (dead)'}`))],
    ['Terror', lines(terrorLines(shield))],
    ['No-Field', token !== undefined && `Worth ${token}`],
    ['Cache', pieces(cache)],
    ['Supply', chips(ambassadors?.supply.map((id) => <AmbassadorChip key={id} id={id} />))],
  ];
}

function undiscovered({ discoveries = [], result }: PublicState): string[] {
  return discoveries.flatMap(({ id, at, face }) => {
    const hidden = face ? undefined : result?.discoveries?.[id];
    return hidden ? `${DISCOVERIES[hidden].name} in ${location(at).territory.name}` : [];
  });
}

interface Props {
  table: PublicState;
  secrets: Shields;
  factions: FactionId[];
  seats: Seat[];
}

/** What lies behind every shield. */
export function Revealed({ table, secrets, factions, seats }: Props): ReactNode {
  const unfound = lines(undiscovered(table));
  return (
    <ul className="revealed" aria-label="Secrets">
      {factions.map((faction) => {
        const shield = secrets[faction];
        return (
          shield && (
            <li key={faction} data-faction={faction}>
              <p className="holder">
                <FactionName faction={faction} />
                <bdi className="muted">{seats.find((seat) => seat.faction === faction)?.name}</bdi>
                {table.winners.includes(faction) && <span className="tag">winner</span>}
                <strong>
                  <Icon name="spice" /> {shield.spice}
                  <span className="unseen"> spice</span>
                </strong>
              </p>
              <Facts facts={factsOf(faction, shield)} />
            </li>
          )
        );
      })}
      {unfound && (
        <li>
          <Facts facts={[['Face down', unfound]]} />
        </li>
      )}
    </ul>
  );
}
