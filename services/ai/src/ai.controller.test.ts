import { decide, quickReply } from '@sietch/bots';
import type { Decision } from '@sietch/contracts';
import { type Log, METRICS } from '@sietch/platform';
import { AiController } from './ai.controller';

jest.mock('@sietch/bots', () => ({ decide: jest.fn(), quickReply: jest.fn() }));

const THOUGHT = { prompt: 'fremen-1', answer: { dial: 7 } };
const QUICK = { prompt: 'fremen-1', answer: { dial: 0 } };
const request = {
  code: 'ARRAKEEN',
  level: 'medium',
  seed: 'seed',
  decision: { prompts: [] } as unknown as Decision,
} as const;

describe('AiController', () => {
  const error = jest.fn();
  const controller = new AiController({ error } as unknown as Log);
  beforeEach(() => {
    jest.mocked(decide).mockReturnValue(THOUGHT);
    jest.mocked(quickReply).mockReturnValue(QUICK);
  });

  it("answers by the seat's policy, unless asked to be quick", () => {
    expect(controller.decide(request)).toBe(THOUGHT);
    expect(decide).toHaveBeenCalledWith('medium', request.decision, 'seed');
    expect(controller.decide({ ...request, level: 'quick' })).toBe(QUICK);
  });

  it('counts and logs a policy that throws, and gives a quick answer in its place', async () => {
    jest.mocked(decide).mockImplementation(() => {
      throw new Error('lost in thought');
    });

    expect(controller.decide(request)).toBe(QUICK);
    expect(error).toHaveBeenCalledWith(expect.objectContaining({ room: 'ARRAKEEN' }), 'A policy failed');
    expect((await METRICS.policyFailures.get()).values).toMatchObject([{ value: 1 }]);
  });
});
