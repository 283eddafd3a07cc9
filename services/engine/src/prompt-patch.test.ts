import fc from 'fast-check';
import { applyPatch } from 'fast-json-patch';
import { fingerprintOf, promptPatch } from './prompt-patch';

const promptsOf = (ids) => ids.map((id) => ({ id, kind: id, title: id, required: false, form: [] }));
const patchFor = (before, after) => promptPatch(before.map(fingerprintOf), after.map(fingerprintOf), after);

it('turns any list of prompts into any other', () => {
  const lists = fc.shuffledSubarray([...'abcde']).map(promptsOf);
  fc.assert(
    fc.property(lists, lists, (before, after) => {
      expect(applyPatch({ prompts: [...before] }, patchFor(before, after), true).newDocument.prompts).toEqual(after);
    }),
    { seed: 1 },
  );
});

it('does not send again a prompt that is still open', () => {
  expect(patchFor(promptsOf(['bid', 'bribe']), promptsOf(['bribe']))).toEqual([{ op: 'remove', path: '/prompts/0' }]);
});
