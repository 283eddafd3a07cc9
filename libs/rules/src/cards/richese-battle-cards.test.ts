import { scenario } from '../testing';

/** The Emperor attacks the Guild in Carthag. Richese only brings its cards into the game. */
function battle({
  emperor = [],
  guild = [],
  forces = [6, 6],
  mode = 'basic',
  traitors = [],
  spice = 0,
  more = (s) => s,
}) {
  const position = scenario({ mode, modules: ['ix-cards'], factions: ['emperor', 'guild', 'richese', 'bene-gesserit'] })
    .faction('emperor', { hand: emperor, traitors, spice })
    .faction('guild', { hand: guild })
    .forces('carthag', { emperor: forces[0], guild: forces[1] });
  return more(position).at('battle');
}

function reveal(table, emperor, guild) {
  table.seats.emperor.plans({ leader: 'caid', ...emperor });
  table.seats.guild.plans({ leader: 'staban-tuek', ...guild });
  return table;
}

const finish = (table) => table.playUntil(() => table.public.lastBattle !== null).public.lastBattle.outcome;

describe('Mirror Weapon', () => {
  it.each([
    ['stunner', null, ['emperor', 'guild']],
    ['stunner', 'shield', ['emperor']],
    ['kulon', null, []],
    [null, null, []],
  ])('RICHCARD-5 against %s with %s, the fallen are %j', (weapon, defense, fallen) => {
    const table = battle({ emperor: ['mirror-weapon'], guild: [weapon, defense].filter(Boolean) });

    expect(finish(reveal(table, { weapon: 'mirror-weapon' }, { weapon, defense })).fallen).toEqual(fallen);
  });

  it('RICHCARD-5 it copies Chemistry in the role played', () => {
    const table = battle({ emperor: ['mirror-weapon', 'snooper'], guild: ['chemistry', 'shield'] });
    reveal(table, { weapon: 'mirror-weapon', defense: 'snooper' }, { weapon: 'chemistry', defense: 'shield' });

    expect(finish(table).fallen).toEqual(['guild']);
  });

  it('RICHCARD-5 a copy of Poison Tooth is decided first, and acts on its own', () => {
    const table = battle({ emperor: ['poison-tooth'], guild: ['mirror-weapon'] });
    const { emperor, guild } = reveal(table, { weapon: 'poison-tooth' }, { weapon: 'mirror-weapon' }).seats;

    expect(emperor.asked).toBeUndefined();
    guild.chooses('poison-tooth.use', 'use');
    emperor.chooses('poison-tooth.use', 'skip');

    expect(finish(table).fallen).toEqual(['emperor', 'guild']);
  });
});

describe('Stone Burner', () => {
  it.each([
    ['kill', ['emperor', 'guild'], 3 + 5],
    ['skip', [], 0],
  ])('RICHCARD-11 RICHCARD-12 with the choice %s, more undialed forces win', (choice, fallen, paid) => {
    const table = battle({ emperor: ['stone-burner'], guild: ['shield'] });
    reveal(table, { weapon: 'stone-burner', dial: 1 }, { defense: 'shield', dial: 2 });
    table.seats.emperor.chooses('stone-burner.use', choice);

    expect(finish(table)).toMatchObject({ winner: 'emperor', totals: { emperor: 5, guild: 4 }, fallen });
    expect([table.forcesIn('carthag'), table.seats.emperor.spice]).toEqual([{ emperor: 5 }, paid]);
  });

  it('RICHCARD-11 RICHCARD-12 the other weapon still acts, and Artillery Strike does not bring the dials back', () => {
    const table = battle({ emperor: ['stone-burner'], guild: ['artillery-strike', 'shield'] });
    reveal(table, { weapon: 'stone-burner' }, { weapon: 'artillery-strike', defense: 'shield', dial: 5 });

    expect(finish(table)).toMatchObject({ winner: 'emperor', fallen: ['emperor'] });
  });

  it('RICHCARD-13 the allocation with the fewest tokens is counted, and lost', () => {
    const table = battle({ mode: 'advanced', emperor: ['stone-burner'], forces: [[2, 1], 2] });
    reveal(table, { weapon: 'stone-burner', dial: 1 }, {});

    expect(finish(table).totals).toEqual({ emperor: 2, guild: 2 });
    expect(table.seats.emperor.standing.tanks).toMatchObject({ normal: 0, elite: 1 });
  });
});

describe('Portable Snooper', () => {
  const poisoned = (hand, plan, more) => {
    const table = battle({ emperor: ['portable-snooper', ...hand], guild: ['chaumas'], more });
    table.seats.emperor.orders('portable-snooper', 'play');
    return reveal(table.playUntil('battle.plan'), plan, { weapon: 'chaumas' });
  };

  it.each([
    [[], {}, []],
    [[], { defense: 'portable-snooper' }, []],
    [['kulon'], { defense: 'kulon' }, []],
    [['kulon'], { weapon: 'kulon' }, []],
    [['kulon', 'baliset'], { weapon: 'kulon', defense: 'baliset' }, ['emperor']],
    [['shield'], { defense: 'shield' }, ['emperor']],
  ])('RICHCARD-8 holding %j with the plan %j, the fallen are %j', (hand, plan, fallen) => {
    expect(finish(poisoned(hand, plan)).fallen).toEqual(fallen);
  });

  it.each(['snooper', 'portable-snooper'])('RICHCARD-8 RICHCARD-15 a Voice against %s bars it', (cards) => {
    const table = battle({
      emperor: ['portable-snooper'],
      guild: ['chaumas'],
      more: (s) => s.allies('guild', 'bene-gesserit'),
    });
    table.seats.emperor.orders('portable-snooper', 'play');
    table.seats.beneGesserit.chooses('bene-gesserit.voice', 'must-not', { cards });

    expect(finish(reveal(table, {}, { weapon: 'chaumas' })).fallen).toEqual(['emperor']);
  });
});

describe('The Richese battle cards', () => {
  const plans = [{ weapon: 'mirror-weapon' }, { weapon: 'stone-burner' }, { defense: 'portable-snooper' }];

  it.each(plans)('RICHCARD-14 a winner discards %j, unless it wins by a traitor', (plan) => {
    const hands = [[], ['staban-tuek']].map((traitors) => {
      const table = battle({ emperor: Object.values(plan), forces: [9, 1], traitors });
      reveal(table, { ...plan, dial: 6 }, {}).playUntil('battle.traitor');
      if (traitors.length > 0) table.seats.emperor.callsTraitor();
      expect(finish(table).winner).toBe('emperor');
      return table.seats.emperor.hand;
    });

    expect(hands).toEqual([[], Object.values(plan)]);
  });

  it.each(['mirror-weapon', 'stone-burner'])('RICHCARD-15 %s answers to its name alone', (weapon) => {
    const voiced = (cards) => {
      const { seats } = battle({ emperor: [weapon], more: (s) => s.allies('guild', 'bene-gesserit') });
      seats.beneGesserit.chooses('bene-gesserit.voice', 'must-not', { cards });
      return seats.emperor.prompt('battle.plan').form.some(({ name }) => name === 'weapon');
    };

    expect([weapon, 'projectile-weapon', 'poison-weapon'].map(voiced)).toEqual([false, true, true]);
  });
});

describe('Residual Poison', () => {
  const lastLeader = (s) =>
    s
      .faction('guild', { dead: ['esmar-tuek', 'master-bewt', 'soo-soo-sook', 'guild-rep'] })
      .orders('emperor', 'residual-poison', 'play');

  it('RICHCARD-9 it kills an available leader for no spice, and a side left leaderless is announced', () => {
    const table = battle({ emperor: ['residual-poison'], more: lastLeader });

    expect(table.tanks('guild').leaders).toHaveLength(5);
    expect([table.seats.emperor.spice, table.seats.emperor.hand]).toEqual([0, []]);
    expect(table.logged('battle.leaderless')).toMatchObject([{ faction: 'guild' }]);
  });

  it('RICHCARD-9 it cannot be played with no such leader', () => {
    const table = battle({
      emperor: ['residual-poison'],
      more: (s) => lastLeader(s).faction('guild', { dead: ['staban-tuek'] }),
    });

    expect(table.seats.emperor.hand).toEqual(['residual-poison']);
  });
});

describe('Juice of Sapho in battle', () => {
  it('RICHCARD-2 played before the plans, it wins the defender a tie', () => {
    const table = battle({ guild: ['juice-of-sapho'] });
    table.seats.guild.answers('juice-of-sapho.battle', { card: 'juice-of-sapho' });

    expect(finish(reveal(table, { dial: 2 }, {})).winner).toBe('guild');
  });

  it.each([
    [2, 'guild', []],
    [3, 'emperor', ['juice-of-sapho']],
  ])('RICHCARD-2 after the reveal against a dial of %i, the winner is %s', (dial, winner, hand) => {
    const table = battle({
      guild: ['juice-of-sapho'],
      more: (s) => s.orders('guild', 'juice-of-sapho.battle', 'play'),
    });

    expect([finish(reveal(table, { dial }, {})).winner, table.seats.guild.hand]).toEqual([winner, hand]);
  });
});

describe('Richese cards that could change nothing', () => {
  it.each([
    ['chaumas', []],
    ['poison-blade', ['portable-snooper']],
    ['poison-tooth', ['portable-snooper']],
  ])('RICHCARD-8 an order to save the leader from %s leaves %j', (weapon, hand) => {
    const table = battle({ emperor: [weapon], guild: ['portable-snooper'] });
    table.seats.guild.orders('portable-snooper', { do: 'play', atLeast: 1 });
    finish(reveal(table, { weapon }, {}));

    expect(table.seats.guild.hand).toEqual(hand);
  });
});
