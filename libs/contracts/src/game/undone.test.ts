import { trackCards } from './card-tracker';

it('the card tracker forgets a private line that was undone, though no public one came before it', () => {
  const log = [
    { kind: 'first' },
    { kind: 'audit.cards', faction: 'guild', audience: ['choam'], data: { cards: ['shield'] } },
    { kind: 'undo.done', data: { after: 1 } },
    { kind: 'undo.private', audience: ['choam'], data: { after: 0 } },
  ];
  expect(trackCards(log.slice(0, 2), 'choam').guild).toMatchObject([{ card: 'shield' }]);
  expect(trackCards(log, 'choam')).toEqual({});
});
