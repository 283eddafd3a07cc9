import { FACTIONS, PHASE_NAMES } from '@sietch/catalog';
import { MAX_SEATS, type OwnTable, type TableCard } from '@sietch/contracts';
import { type ReactNode, useState } from 'react';
import { roomPath } from '../route';
import { Emblem } from '../ui/Emblem';
import { ErrorLine } from '../ui/Message';
import { factionList, listOf, plural } from '../ui/words';
import { type Tables, useTables } from './use-tables';

const SHOWN_AT_FIRST = 4;

function rulesText({ rules: { mode, modules } }: TableCard): string {
  return `${mode === 'basic' ? 'Basic' : 'Advanced'}${modules.length > 0 ? `, ${plural(modules.length, 'module')}` : ''}`;
}

function standingOf({ game, seats, paused, you, yourMove }: OwnTable): string {
  if (!game) return `In the lobby, with ${seats.length} of ${MAX_SEATS} seats taken`;
  if (game.winners.length > 0) return `Won by ${factionList(game.winners)}`;
  const moment = game.phase === 'setup' ? 'Setup' : `Turn ${game.turn}, ${PHASE_NAMES[game.phase]}`;
  if (paused) return `${moment} · paused`;
  if (seats.some(({ id, bot }) => id === you && bot)) return `${moment} · a bot has your seat`;
  const awaited = seats.filter(({ id, faction }) => id !== you && faction && game.waitingFor.includes(faction));
  return yourMove || awaited.length === 0
    ? moment
    : `${moment} · waiting for ${listOf(awaited.map(({ name }) => name))}`;
}

function OwnRow({ table }: { table: OwnTable }): ReactNode {
  const { code, seats, you, yourMove } = table;
  const { faction } = seats.find(({ id }) => id === you) ?? {};
  const people = seats.filter(({ id, bot, away }) => id !== you && (!bot || away)).map(({ name }) => name);
  const company = people.length > 0 ? `With ${listOf(people)}` : seats.length > 1 ? 'Against bots' : 'Your table';
  return (
    <a className="button table-row" href={roomPath(code)} data-urgent={yourMove}>
      {faction ? (
        <Emblem faction={faction} />
      ) : (
        <span className="emblem" aria-hidden>
          ?
        </span>
      )}
      <span className="seat-name">
        <bdi>{company}</bdi>
        <small>{standingOf(table)}</small>
        <small>{[...(faction ? [FACTIONS[faction].name] : []), rulesText(table), code].join(' · ')}</small>
      </span>
      {yourMove && <span className="tag">Your move</span>}
    </a>
  );
}

function OpenRow({ table }: { table: TableCard }): ReactNode {
  const { code, seats } = table;
  const bots = seats.filter(({ bot }) => bot).length;
  return (
    <a className="button table-row" href={roomPath(code)}>
      <span className="seat-name">
        <bdi>{seats.find(({ host }) => host)?.name}</bdi>
        <small>
          {[rulesText(table), plural(seats.length - bots, 'player'), ...(bots ? [plural(bots, 'bot')] : [])].join(
            ' · ',
          )}
        </small>
      </span>
      <span className="tag" data-good>
        {plural(MAX_SEATS - seats.length, 'free seat')}
      </span>
    </a>
  );
}

function List({ title, rows, empty }: { title: string; rows: ReactNode[]; empty?: string }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  return (
    <nav className="panel stack tight" aria-label={title}>
      <h2 className="label">{title}</h2>
      {isWhole ? rows : rows.slice(0, SHOWN_AT_FIRST)}
      {rows.length === 0 && <small>{empty}</small>}
      {rows.length > SHOWN_AT_FIRST && (
        <button type="button" className="quiet" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show all ${rows.length}`}
        </button>
      )}
    </nav>
  );
}

const urgencyOf = ({ yourMove, status }: OwnTable): number => (yourMove ? 2 : Number(status !== 'finished'));

function Lists({ own, open }: Tables): ReactNode {
  const games = own.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  return (
    <>
      {own.length > 0 && (
        <List
          title="Your games"
          rows={games.map((table) => (
            <OwnRow key={table.code} table={table} />
          ))}
        />
      )}
      <List
        title="Open tables"
        rows={open.map((table) => (
          <OpenRow key={table.code} table={table} />
        ))}
        empty="Nobody else is looking for players just now. A table that its host makes public appears here."
      />
    </>
  );
}

export function TableLists(): ReactNode {
  const { tables, error } = useTables();
  return (
    <div className="table-lists stack loose">
      <ErrorLine error={error && `The lists of tables could not be read. ${error}`} />
      {tables && <Lists {...tables} />}
    </div>
  );
}
