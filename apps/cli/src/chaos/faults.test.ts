import { inflict } from './faults';

const killed = { target: { name: 'engine 1', part: { stop: jest.fn() }, cables: [] }, kind: 'kill', ms: 0 };
const refusal = new Error('NATS is down.');

it('starts a killed part again until it stays up', async () => {
  const start = jest.fn().mockRejectedValueOnce(refusal).mockResolvedValue('ready');
  await inflict({ start }, killed, 60_000);
  expect(start).toHaveBeenCalledTimes(2);
});

it('gives up on one that never starts, and says why', async () => {
  const trial = { start: () => Promise.reject(refusal) };
  await expect(inflict(trial, killed, 0)).rejects.toThrow('engine 1 did not start again in 0 s. NATS is down.');
});
