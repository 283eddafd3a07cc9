import { type ReactNode, useState } from 'react';
import { Hero } from '../art/Hero';
import { Learn } from '../learn/Learn';
import { navigate, roomPath, tidyCode } from '../route';
import { NameForm } from '../ui/NameForm';
import { Page } from '../ui/Page';
import { openTable, playBots } from './open-table';
import { TableLists } from './TableLists';

export function Home(): ReactNode {
  const [code, setCode] = useState('');
  return (
    <Page className="home">
      <div className="stack loose">
        <h1>Six&nbsp;factions. One&nbsp;desert. Trust&nbsp;no&nbsp;one.</h1>
        <p className="lead">
          Play the Dune board game in your browser, with friends or against bots. Basic or Advanced rules, two to six
          seats, and no account to make.
        </p>
        <section className="panel stack loose">
          <NameForm verb="Open a table" onName={openTable} other={{ verb: 'Play against bots', onName: playBots }} />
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
        <Learn />
      </div>
      <div className="home-side">
        <Hero />
        <TableLists />
      </div>
    </Page>
  );
}
