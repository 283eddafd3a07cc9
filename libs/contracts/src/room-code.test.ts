import { readRoomCode } from './room-code';

describe('readRoomCode', () => {
  it.each(['ARRAKEEN', 'arrakeen', 'Arra-Keen', ' arra keen '])('reads %j', (typed) => {
    expect(readRoomCode(typed)).toBe('ARRAKEEN');
  });

  it.each(['', 'ARRAKEE', 'ARRAKEENS', 'ARRAKE0N', 'ARRA.*.>', '{ARRAKE}'])('finds no code in %j', (typed) => {
    expect(readRoomCode(typed)).toBeNull();
  });
});
