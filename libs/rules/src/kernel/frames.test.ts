import type { FactionId, Frame } from '@sietch/contracts';
import { run } from '../play';
import { scenario } from '../testing';
import { effect } from './effects';
import { prompt } from './forms';
import { atFrameEnd, leaveFrame, within } from './frames';
import { log } from './log';
import { question, step, type StepMaker, type Steps } from './steps';

const ENTRY: Frame = { kind: 'entry', faction: 'guild', territory: 'carthag' };
const BLOW: Frame = { kind: 'blow', worms: [], nexusDue: false };

const marked = effect('test.marked', 'entry');
const mark = step('test.mark', (game) => marked.add(game.public, 'guild'));

/** Logs a word, the frames that it runs in, and a star while the mark lasts. */
const say = step<string>('test.say', (game, word) => {
  const frames = game.public.frames.map(({ kind }) => ` in ${kind}`).join('');
  log(game, 'test.said', '', `${word}${frames}${marked.has(game.public, 'guild') ? '*' : ''}`);
});
const defer = step<string>('test.defer', (game, word) => atFrameEnd(game, 'entry', [say(word), say(`${word} too`)]));

/** Asks both seats, and the Guild's answer schedules more steps. */
const askBoth = question<Steps>('test.ask', {
  who: (): FactionId[] => ['guild', 'emperor'],
  ask: (_game, then, faction) => prompt('Go on?', [], () => (faction === 'guild' ? then : [])),
});

function running(...steps: Steps) {
  const table = scenario({ factions: ['guild', 'emperor'] }).at('shipment');
  table.send((game) => {
    game.public.frames = [];
    return run(game, steps);
  });
  return { ...table.seats, table, said: () => table.logged('test.said').map(({ text }) => text) };
}

describe('Frames', () => {
  it('a frame holds its steps, and its effects end with it', () => {
    const { said } = running(within(ENTRY, [mark(), within(BLOW, [say('a')]), say('b')]), say('c'));

    expect(said()).toEqual(['a in entry in blow*', 'b in entry*', 'c']);
  });

  it('leaving one drops what is left of it and of those inside it, and nothing outside', () => {
    const inner = within(BLOW, [leaveFrame('entry', [say('a')]), say('dropped')]);
    const { said } = running(within(BLOW, [within(ENTRY, [mark(), inner, say('dropped')]), say('b')]));

    expect(said()).toEqual(['a in blow', 'b in blow']);
  });

  it('the prompts of a frame that is left go with it, and their ids are not used again', () => {
    const { guild, emperor } = running(within(ENTRY, [askBoth([leaveFrame('entry', [within(BLOW, [askBoth([])])])])]));
    const { id } = emperor.prompt('test.ask');

    guild.answers('test.ask', {});

    expect(emperor.prompt('test.ask').id).not.toBe(id);
  });

  it('steps added at its end run last inside it, in the order that they were added', () => {
    const { said } = running(within(ENTRY, [within(BLOW, [defer('b'), defer('c')]), say('a')]), say('d'));

    expect(said()).toEqual(['a in entry', 'b in entry', 'b too in entry', 'c in entry', 'c too in entry', 'd']);
  });

  it('they go to the innermost frame of the kind', () => {
    const { said } = running(within(ENTRY, [within(ENTRY, [defer('a')]), say('b')]));

    expect(said()).toEqual(['a in entry in entry', 'a too in entry in entry', 'b in entry']);
  });

  it('adding them changes no prompt id, inside the frame or beneath it', () => {
    const { guild, emperor, said } = running(within(ENTRY, [askBoth([defer('a')])]));
    const { id } = emperor.prompt('test.ask');

    guild.answers('test.ask', {});
    expect(emperor.prompt('test.ask').id).toBe(id);
    expect(said()).toEqual([]);

    emperor.answers('test.ask', {});
    expect(guild.prompt('shipment.ship').id).toBe('guild-1');
  });

  it('adding to a frame that is not running is a defect', () => {
    expect(() => running(defer('a'))).toThrow('The game has no entry under way.');
  });
});

describe('The agenda', () => {
  it('a rule that loops fails, and does not hang', () => {
    const loop: StepMaker<undefined> = step('test.loop', () => [loop()]);

    expect(() => running(loop())).toThrow('The agenda loops at test.loop.');
  });

  it('two steps cannot share a name, as saved games refer to them by it', () => {
    expect(() => step('test.say', () => [])).toThrow('Two steps are called test.say.');
  });
});
