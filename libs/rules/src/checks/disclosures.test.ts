import type { LogEntry } from '@sietch/contracts';
import { showsSecret } from './disclosures';

const told = (kind: string, audience?: string[]) => ({ kind, audience }) as LogEntry;

it.each([
  ['a bid', [told('bid.made')], false],
  ['revealed plans', [told('battle.revealed')], true],
  ['a card that was bought', [told('auction.won'), told('card.received', ['guild'])], true],
  ['what the table heard nothing of', [told('discovery.seen', ['fremen'])], false],
  ["an ally's private offer", [told('bid.made'), told('aid.offered', ['choam', 'guild'])], false],
  ['a private allowance', [told('bid.made'), told('allowance.changed', ['choam', 'guild'])], false],
])('tells whether the table may be warned of %s', (_what, events, warned) => {
  expect(showsSecret(events)).toBe(warned);
});
