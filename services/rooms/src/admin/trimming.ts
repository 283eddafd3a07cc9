import { isReceiptOf, type RoomDump } from '@sietch/platform';

type History = Pick<RoomDump, 'logs' | 'receipts'>;

const LEFT_OUT = '(This line was left out of a backup.)';

/** How much of the stored chat to try keeping, in bytes. Prose shrinks to a quarter or so in a file, and noise hardly. */
const CHAT_BUDGETS = [2_000_000, 1_200_000, 750_000, 400_000, 200_000, 0];

/** An older line keeps its place, since readers' numbers and a newcomer's share of whispers are counted from the first. */
function newestOf(chat: string[], bytes: number): string[] {
  let spent = 0;
  const lost = chat.findLastIndex((line) => (spent += Buffer.byteLength(line)) > bytes);
  return chat.map((line, index) => (index > lost ? line : JSON.stringify({ ...JSON.parse(line), text: LEFT_OUT })));
}

/** A room's history whole, and then with less and less of its talk. The game's own part is never touched. */
export function* everLighter(history: History): Generator<History> {
  yield history;
  const { logs } = history;
  // A receipt is two hashes, which take more of a file than the usual line does.
  const isTalk = (receipt: string): boolean => isReceiptOf('say', receipt) || isReceiptOf('notes', receipt);
  const receipts = Object.fromEntries(Object.entries(history.receipts).filter(([, receipt]) => !isTalk(receipt)));
  yield { logs, receipts };
  for (const bytes of CHAT_BUDGETS) yield { logs: { ...logs, chat: newestOf(logs.chat, bytes) }, receipts };
}
