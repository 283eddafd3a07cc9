import { headlineOf } from './headline';

it.each([
  ['Ride the worm? It is free', ''],
  ['Keep one traitor: ', 'if that leader ever faces you in battle, you can win outright'],
  ['Prescience: name your leader. ', 'Your plan must match it, whatever you are told'],
  ['Does Guild Rep. stay in front of your shield for this battle?', ''],
  ['Does Dr. Wellington Yueh stay in front of your shield for this battle?', ''],
])('a title is parted after "%s"', (head, rest) => {
  expect(headlineOf(head + rest)).toEqual([head, rest]);
});
