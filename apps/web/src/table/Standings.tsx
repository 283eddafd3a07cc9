import { FACTIONS, SKILLS } from '@sietch/catalog';
import type { FactionId, Race, Seat, Stack, View } from '@sietch/contracts';
import { type ReactNode, use } from 'react';
import { skillsWith } from '../inspect/Skills';
import { Inspect } from '../inspect/subject';
import { PresenceMark } from '../talk/Presence';
import { Emblem } from '../ui/Emblem';
import type { Glyph } from '../ui/glyphs';
import { Icon } from '../ui/Icon';
import { sideOf, standings } from './reading';

function Stat({ icon, name, value }: { icon: Glyph; name: string; value: number | Stack }): ReactNode {
  const { normal, elite } = typeof value === 'number' ? { normal: value, elite: 0 } : value;
  const label = `${name}: ${normal}${elite > 0 ? ` and ${elite} elite` : ''}`;
  return (
    <span className="stat" role="img" title={label} aria-label={label} data-zero={normal + elite === 0}>
      <Icon name={icon} />
      {normal}
      {elite > 0 && (
        <small>
          <Icon name="elite" />
          {elite}
        </small>
      )}
    </span>
  );
}

/** Allies count theirs together. */
function Strongholds({ race, faction }: { race: Race; faction: FactionId }): ReactNode {
  const side = sideOf(race, faction);
  const [path] = side?.paths ?? [];
  if (!side || !path) return null;
  const label = `Strongholds: ${path.held.length} of the ${path.needed} needed`;
  return (
    <span
      className="stat"
      role="img"
      title={label}
      aria-label={label}
      data-zero={path.held.length === 0}
      data-close={side.short <= 1}
    >
      <Icon name="sietch" />
      {path.held.length}/{path.needed}
    </span>
  );
}

export function Standings({
  game: { public: table, race },
  seats,
  you,
}: {
  game: View;
  seats: Seat[];
  you: string | null;
}): ReactNode {
  const inspect = use(Inspect);
  return (
    <ol className="standings" aria-label="Factions, in storm order">
      {standings(table).map(([faction, { ally, handSize, reserves, tanks, heldSpice }]) => {
        const seat = seats.find((candidate) => candidate.faction === faction);
        const tokens = Object.values(table.techTokens ?? {}).filter((holder) => holder === faction).length;
        const awaited = table.waitingFor.includes(faction);
        return (
          <li key={faction} data-faction={faction}>
            <button type="button" data-awaited={awaited} onClick={() => inspect({ kind: 'faction', id: faction })}>
              <Emblem faction={faction} />
              <span className="who">
                <strong>{FACTIONS[faction].name}</strong>
                <PresenceMark seat={seat} />
                <bdi>{seat?.name}</bdi>
                {seat?.id === you && <span className="tag">you</span>}
                {seat?.away && <span className="tag">bot</span>}
                {awaited && <span className="thinking" role="img" aria-label="awaited" />}
              </span>
              <span className="stats">
                <Strongholds race={race} faction={faction} />
                <Stat icon="card" name="Cards" value={handSize} />
                <Stat icon="reserves" name="Reserves" value={reserves} />
                <Stat icon="tanks" name="Tanks" value={tanks} />
                {table.nexusCards?.holders.includes(faction) && <Stat icon="nexus" name="Nexus card" value={1} />}
                {tokens > 0 && <Stat icon="heighliners" name="Tech Tokens" value={tokens} />}
                {heldSpice > 0 && <Stat icon="spice" name="Spice to collect" value={heldSpice} />}
                {skillsWith(table, faction).map(({ skill, note }) => (
                  <span key={skill} className="stat skill-tag" title={`${SKILLS[skill].name}: ${note}`}>
                    <Icon name="special" />
                    <span>{SKILLS[skill].name}</span>
                  </span>
                ))}
              </span>
              {ally && (
                <span className="ally" title={`Allied with ${FACTIONS[ally].name}`}>
                  <Emblem faction={ally} />
                  ally<span className="unseen"> of {FACTIONS[ally].name}</span>
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
