import type { ReactNode } from 'react';
import { Page } from './Page';

export function Message({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Page className="message">
      <h1>{title}</h1>
      <p>{children}</p>
      <a className="button" href="/">
        Back to the home page
      </a>
    </Page>
  );
}

export function ErrorLine({ error }: { error: string | null }): ReactNode {
  return (
    error && (
      <p className="error" role="alert">
        {error}
      </p>
    )
  );
}
