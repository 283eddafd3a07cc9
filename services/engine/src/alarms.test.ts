import { Alarms } from './alarms';

it('does not ring at once for a wait that is too long for one timer', () => {
  jest.useFakeTimers();
  const [alarms, rang] = [new Alarms(), jest.fn()];
  alarms.ringing.subscribe(rang);
  alarms.set('ARRAKEEN', Date.now() + 2 ** 32);

  jest.advanceTimersByTime(86_400_000);
  expect(rang).not.toHaveBeenCalled();
  jest.advanceTimersByTime(2 ** 32);
  expect(rang).toHaveBeenCalledWith('ARRAKEEN');
  jest.useRealTimers();
});
