import { type ReactNode, useState } from 'react';
import { Hero } from '../art/Hero';
import { post } from '../net/api';
import { recall, saveSeat } from '../net/storage';
import { navigate, roomPath, tidyCode } from '../route';
import { NameForm } from '../ui/NameForm';
import { Page } from '../ui/Page';

const RECENT = 4;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

async function openTable(name: string): Promise<void> {
  const { code, token } = await post('createRoom', { name });
  saveSeat(code, token);
  navigate(roomPath(code));
}

export function Home(): ReactNode {
  const [code, setCode] = useState('');
  const seats = recall('seats')
    .filter(({ missing }) => !missing)
    .slice(0, RECENT);
  return (
    <Page className="home">
      <div className="stack loose">
        <h1>Six factions. One desert. Trust no one.</h1>
        <p className="lead">
          Play the Dune board game in your browser, with friends or against bots. Basic or Advanced rules, two to six
          seats, and no account to make.
        </p>
        <section className="panel stack loose">
          <NameForm verb="Open a table" onName={openTable} />
          <form
            className="row"
            onSubmit={(event) => {
              event.preventDefault();
              navigate(roomPath(tidyCode(code.replace(/.*\/r\//, ''))));
            }}
          >
            <input
              required
              aria-label="Table code"
              placeholder="Or enter a table's code"
              autoCapitalize="characters"
              autoComplete="off"
              value={code}
              onChange={(event) => setCode(event.target.value)}
            />
            <button>Join</button>
          </form>
        </section>
        {seats.length > 0 && (
          <nav className="panel stack tight" aria-label="Your tables">
            <h2 className="label">Your tables</h2>
            {seats.map((seat) => (
              <a key={seat.code} className="button recent" href={roomPath(seat.code)}>
                {seat.code} <small>{DAY.format(seat.since)}</small>
              </a>
            ))}
          </nav>
        )}
      </div>
      <Hero />
    </Page>
  );
}
