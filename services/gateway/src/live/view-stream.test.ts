import { Refusal, type Snapshot } from '@sietch/contracts';
import { GAP_GRACE_MS, ViewStream } from './view-stream';

function streamOf(seat: string) {
  const sent: string[] = [];
  const fetch = jest.fn<Promise<Snapshot>, []>();
  const fail = jest.fn();
  const stream = new ViewStream({
    fetch,
    fail,
    send: (text) => sent.push(text.startsWith('{') ? `snapshot ${JSON.parse(text).snapshot.version}` : text),
  });
  const stored = (version: number) => fetch.mockResolvedValue({ you: seat, version } as Snapshot);
  const publish = (version: number, viewer = seat) =>
    stream.notice([{ viewer, from: version - 1, version, text: () => `update ${version}` }]);
  stored(3);
  return { stream, sent, fetch, fail, stored, publish };
}

const graceEnds = () => jest.advanceTimersByTimeAsync(GAP_GRACE_MS);

describe('ViewStream', () => {
  beforeAll(() => jest.useFakeTimers());

  it('joins the updates that came during the first fetch to its snapshot', async () => {
    const { stream, sent, publish } = streamOf('s1');
    const started = stream.start();
    publish(3);
    publish(4);
    await started;

    expect(sent).toEqual(['snapshot 3', 'update 4']);
  });

  it("never sends another viewer's update, nor acts on its version", async () => {
    const { stream, sent, fetch, publish } = streamOf('s1');
    publish(4, 's2');
    await stream.start();
    publish(4, 'public');
    stream.audit({ s1: 3, s2: 9 });
    await graceEnds();

    expect(sent).toEqual(['snapshot 3']);
    expect(fetch).toHaveBeenCalledTimes(1);
  });

  it('puts updates back in order, and sends each once', async () => {
    const { stream, sent, publish } = streamOf('s1');
    await stream.start();
    for (const version of [5, 4, 4, 6]) publish(version);
    await graceEnds();

    expect(sent).toEqual(['snapshot 3', 'update 4', 'update 5', 'update 6']);
  });

  it('bridges a gap with a snapshot, and goes on from there', async () => {
    const { stream, sent, stored, publish } = streamOf('s1');
    await stream.start();
    stored(5);
    publish(5);
    await graceEnds();
    publish(6);

    expect(sent).toEqual(['snapshot 3', 'snapshot 5', 'update 6']);
  });

  it('learns of a lost last update from an audit, and keeps trying through an outage', async () => {
    const { stream, sent, fetch, stored } = streamOf('s1');
    await stream.start();
    stored(4);
    fetch.mockRejectedValueOnce(new Refusal('unavailable', 'Later.'));
    stream.audit({ s1: 4 });
    await graceEnds();
    await graceEnds();

    expect(sent).toEqual(['snapshot 3', 'snapshot 4']);
  });

  it('fails when its seat is gone', async () => {
    const { stream, fetch, fail } = streamOf('s1');
    await stream.start();
    const refusal = new Refusal('unauthorized', 'Gone.');
    fetch.mockRejectedValue(refusal);
    stream.audit({ public: 4 });
    await graceEnds();

    expect(fail).toHaveBeenCalledWith(refusal);
  });
});
