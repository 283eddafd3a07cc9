import { withDeadline } from './deadline';

describe('withDeadline', () => {
  it('stops a job that never ends, and can run another afterwards', () => {
    const endless = () => {
      for (let turns = 0; turns >= 0;) turns = (turns + 1) % 7;
    };
    expect(() => withDeadline(20, endless)).toThrow(/timed out/);
    expect(withDeadline(60_000, () => 'done')).toBe('done');
  });
});
