import { completeRules, Refusal } from '@sietch/contracts';
import type { Bus, Log, StoredRoom } from '@sietch/platform';
import { newGame } from '@sietch/rules';
import { BotDriver } from './bot-driver';
import type { Games } from './games';
import type { Match } from './match';

const { game } = newGame({ seed: '0'.repeat(64), rules: completeRules(), factions: ['emperor', 'guild'] });

function driver() {
  const [request, answerForBot] = [jest.fn().mockResolvedValue({}), jest.fn()];
  const log = { error: jest.fn() };
  const bots = new BotDriver(
    { request } as unknown as Bus,
    { answerForBot } as unknown as Games,
    log as unknown as Log,
  );
  const room = { code: 'ARRAKEEN', version: 7 } as StoredRoom;
  const play = () => bots.play(room, { game, botSeed: 'seed' } as Match, { faction: 'guild', level: 'medium' });
  return { play, answerForBot, log, levelsAsked: () => request.mock.calls.map(([, { level }]) => level) };
}

describe('BotDriver', () => {
  it('asks a bot once while it thinks, and again when it has answered', async () => {
    const { play, levelsAsked } = driver();
    await Promise.all([play(), play()]);
    await play();

    expect(levelsAsked()).toEqual(['medium', 'medium']);
  });

  it("logs a policy's illegal answer, and asks for a quick one", async () => {
    const { play, answerForBot, log, levelsAsked } = driver();
    answerForBot.mockRejectedValueOnce(new Refusal('illegal-answer', 'No.'));
    await play();

    expect(levelsAsked()).toEqual(['medium', 'quick']);
    expect(log.error).toHaveBeenCalledTimes(1);
  });

  it('does not blame the policy for an outage', async () => {
    const { play, answerForBot, levelsAsked } = driver();
    answerForBot.mockRejectedValueOnce(new Refusal('unavailable', 'Later.'));

    await expect(play()).rejects.toThrow('Later.');
    expect(levelsAsked()).toEqual(['medium']);
  });
});
