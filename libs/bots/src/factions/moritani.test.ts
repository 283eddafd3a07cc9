import { STRONGHOLDS } from '@sietch/catalog';
import { scenario } from '@sietch/rules/testing';
import { botAnswers, botPlays } from '../testing/play';

const CARTHAG = 'carthag:11';

function entered(token, count, setup = scenario().faction('emperor', { spice: 20 })) {
  const table = setup.terror('carthag', token).at('shipment');
  table.seats.emperor.ships(count, CARTHAG);
  return table;
}

describe('Moritani', () => {
  it('starts in an empty city, and hides a token every turn', () => {
    const table = scenario({ factions: ['moritani', 'atreides'] })
      .at('setup')
      .playUntil('moritani.placement');
    botAnswers(table, 'moritani');
    expect(table.forcesIn('carthag')).toEqual({ moritani: 6 });

    botAnswers(table.playUntil('terror.place'), 'moritani');
    expect(table.public.terror.supply).toBe(5);
  });

  it('keeps Atomics for a crowd of enemies', () => {
    const [few, many] = [entered('atomics', 2), entered('atomics', 10)];
    expect(botAnswers(few, 'moritani').answer.action).toBe('skip');
    expect(botAnswers(many, 'moritani').answer.action).toBe('reveal');
  });

  it('robs the Emperor of spice, and plants a worthless card by Sabotage', () => {
    const robbed = botPlays(entered('robbery', 2), 'moritani');
    expect(robbed.seats.moritani.spice).toBe(9);

    const setup = scenario()
      .faction('emperor', { spice: 2, hand: ['lasgun'] })
      .faction('moritani', { hand: ['shield', 'kulon'] });
    expect(botPlays(entered('sabotage', 2, setup), 'moritani').seats.emperor.hand).toEqual(['kulon']);
  });

  it('makes a Sneak Attack on a weak entrant', () => {
    expect(botPlays(entered('sneak-attack', 1), 'moritani').forcesIn('carthag').moritani).toBeGreaterThan(2);
  });

  it('assassinates, and strips a well-armed winner with its special Karama', () => {
    const table = scenario({ mode: 'advanced' })
      .faction('guild', { hand: ['stunner', 'shield'] })
      .faction('moritani', { hand: ['karama'], traitors: ['master-bewt'] })
      .forces('carthag', { guild: 9, moritani: 1 })
      .only('battle')
      .fights({
        guild: { leader: 'staban-tuek', weapon: 'stunner', defense: 'shield' },
        moritani: { leader: 'trin-kronos' },
      });
    botPlays(table, 'moritani');

    expect(table.tanks('guild').leaders).toEqual(['master-bewt']);
    expect(table.seats.guild.hand).toEqual([]);
  });
});

describe('Against Moritani, a bot', () => {
  it('ships to the city that has no Terror', () => {
    const landing = (mined) => {
      const setup = STRONGHOLDS.filter((id) => id !== 'arrakeen' && id !== 'carthag').reduce(
        (position, id) => position.forces(id, { moritani: 6 }),
        scenario().faction('emperor', { spice: 1 }),
      );
      return botAnswers(setup.terror(mined, 'robbery').at('shipment'), 'emperor').answer.to;
    };
    expect([landing('carthag'), landing('arrakeen')]).toEqual(['arrakeen:10', CARTHAG]);
  });

  it('accepts its offer, unless it would leave an alliance that is about to win', () => {
    const answer = (setup) => {
      const table = entered('robbery', 2, setup.forces('sietch-tabr', { moritani: 5 }));
      table.seats.moritani.chooses('terror.entry', 'offer', { token: 'robbery' });
      return botAnswers(table, 'emperor').answer.action;
    };
    const position = () => scenario().faction('emperor', { spice: 2 }).faction('moritani').faction('guild');
    const allied = position()
      .allies('emperor', 'guild')
      .forces('arrakeen', { guild: 4 })
      .forces('tueks-sietch', { guild: 4 });

    expect([answer(position()), answer(allied)]).toEqual(['accept', 'refuse']);
  });

  it('buys off Extortion only when it is rich', () => {
    const answer = (spice) => {
      const table = entered('extortion', 1, scenario().faction('emperor', { spice }));
      table.seats.moritani.chooses('terror.entry', 'reveal', { token: 'extortion' });
      return botAnswers(table.playUntil('terror.extortion'), 'emperor').answer.action;
    };
    expect([answer(25), answer(8)]).toEqual(['pay', 'pass']);
  });
});
