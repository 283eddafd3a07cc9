import type { CardId, Plan } from '@sietch/contracts';
import { scenario } from '../testing';

const cardsIn = ({ leader, weapon, defense }: Partial<Plan>) =>
  [leader === 'cheap-hero' && leader, weapon, defense].filter((card): card is CardId => !!card);

const facing = (emperor: CardId[], guild: CardId[] = []) =>
  scenario()
    .faction('emperor', { hand: emperor })
    .faction('guild', { hand: guild })
    .forces('pasty-mesa', { emperor: 5, guild: 5 })
    .at('battle');

/** Caid (3) attacks Esmar Tuek (3), unless a plan says otherwise, and wins a tie. */
const fight = (emperor: Partial<Plan>, guild: Partial<Plan> = {}) =>
  facing(cardsIn(emperor), cardsIn(guild)).fights({
    emperor: { leader: 'caid', ...emperor },
    guild: { leader: 'esmar-tuek', ...guild },
  });

const kills = (weapon: CardId, defense: CardId | null) =>
  fight({ weapon }, { defense }).tanks('guild').leaders.length > 0;

describe('Cards in battle', () => {
  it.each(['crysknife', 'maula-pistol', 'slip-tip', 'stunner'] as const)('CARD-3 only a Shield stops %s', (weapon) => {
    expect([kills(weapon, null), kills(weapon, 'snooper'), kills(weapon, 'shield')]).toEqual([true, true, false]);
  });

  it.each(['chaumas', 'chaumurky', 'ellaca-drug', 'gom-jabbar'] as const)(
    'CARD-4 only a Snooper stops %s',
    (weapon) => {
      expect([kills(weapon, null), kills(weapon, 'shield'), kills(weapon, 'snooper')]).toEqual([true, true, false]);
    },
  );

  it('CARD-5 no defense stops the Lasgun, and a Shield in either plan explodes', () => {
    expect([kills('lasgun', null), kills('lasgun', 'snooper')]).toEqual([true, true]);
    expect(fight({ weapon: 'lasgun' }, { defense: 'snooper' }).forcesIn('pasty-mesa')).toEqual({ emperor: 5 });
    expect(fight({ weapon: 'lasgun' }, { defense: 'shield' }).forcesIn('pasty-mesa')).toEqual({});
    expect(fight({ weapon: 'lasgun', defense: 'shield' }).forcesIn('pasty-mesa')).toEqual({});
  });

  it.each(['baliset', 'jubba-cloak', 'kulon', 'la-la-la', 'trip-to-gamont'] as const)(
    'CARD-6 %s neither kills nor defends',
    (card) => {
      expect([kills(card, null), kills('stunner', card), kills('chaumas', card)]).toEqual([false, true, true]);
    },
  );

  it('CARD-6 two may be played together, and the winner keeps or discards each', () => {
    expect(fight({ weapon: 'kulon', defense: 'baliset' }).seats.emperor.keeps('baliset').hand).toEqual(['baliset']);
  });

  it('CARD-6 one card cannot fill both slots', () => {
    expect(() => facing(['kulon']).seats.emperor.plans({ leader: 'caid', weapon: 'kulon', defense: 'kulon' })).toThrow(
      /Defense|defense/,
    );
  });

  it('CARD-7 a Cheap Hero stands in for a living leader at strength 0, carries both cards, and is discarded', () => {
    const table = fight(
      { leader: 'cheap-hero', dial: 1, weapon: 'stunner', defense: 'snooper' },
      { weapon: 'chaumas' },
    );
    const { emperor } = table.seats;

    expect(emperor.options('battle.keep', 'keep')).toEqual(['stunner', 'snooper']);
    expect(table.finishBattle().totals).toEqual({ emperor: 1, guild: 0 });
    expect(emperor.hand).toEqual(['stunner', 'snooper']);
  });

  it('CARD-7 killed, it yields no spice', () => {
    const table = fight({ weapon: 'stunner' }, { leader: 'cheap-hero' });

    expect(table.finishBattle()).toMatchObject({ winner: 'emperor', fallen: ['guild'] });
    expect(table.seats.emperor.spice).toBe(0);
  });

  it.each(['family-atomics', 'hajr', 'karama', 'tleilaxu-ghola', 'truthtrance', 'weather-control'] as const)(
    'CARD-2 %s never goes in a plan',
    (card) => {
      const { emperor } = facing([card, 'kulon']).seats;

      expect(() => emperor.plans({ leader: 'caid', weapon: card })).toThrow('has no option');
      expect(() => emperor.plans({ leader: 'caid', defense: card })).toThrow('has no option');
    },
  );

  it('CARD-2 nobody is ever offered a way simply to discard', () => {
    const table = scenario()
      .faction('emperor', { hand: ['baliset', 'stunner'] })
      .faction('guild')
      .at('storm');
    const { emperor } = table.seats;

    table.playUntil(() => {
      expect(JSON.stringify(emperor.prompts)).not.toMatch(/baliset|stunner/);
      return table.public.turn === 3;
    });
  });
});
