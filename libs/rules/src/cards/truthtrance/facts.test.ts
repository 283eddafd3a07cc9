import type { FactionId } from '@sietch/contracts';
import { scenario, type Clause, type Setting, type TestTable } from '../../testing';

const asker = (setting: Setting = {}) =>
  scenario({ mode: 'advanced', ...setting })
    .faction('guild', { spice: 9, hand: ['truthtrance'] })
    .faction('harkonnen', {
      spice: 7,
      hand: ['stunner', 'crysknife', 'chaumas', 'shield', 'kulon', 'cheap-hero', 'hajr'],
      traitors: ['guild-rep', 'feyd-rautha'],
    })
    .faction('bene-gesserit', { prediction: { faction: 'fremen', turn: 6 } })
    .faction('atreides')
    .faction('fremen')
    .treacheryDeck('gom-jabbar')
    .spiceDeck('red-chasm', 'oh-gap');

function answerTo(table: TestTable, target: FactionId, first: Clause, join?: 'and' | 'or', second?: Clause) {
  table.seats.guild.asks(target, 'fact', first, join, second);
  return table.logged('truthtrance.answered').at(-1)?.data?.yes;
}

function factsOf(table: TestTable, target: FactionId): string[] {
  const { guild } = table.seats;
  guild.answers('truthtrance', { card: 'truthtrance', target, about: 'fact' });
  return guild.options('truthtrance.question', 'first', 'ask');
}

const OF_ANYONE = ['card', 'kind', 'traitor', 'traitor-faction', 'spice'];

describe('Truthtrance: facts', () => {
  it.each<{ target: FactionId; yes: Clause; no: Clause }>([
    { target: 'harkonnen', yes: ['card', 'chaumas'], no: ['card', 'chaumurky'] },
    { target: 'harkonnen', yes: ['kind', 2, 'projectile-weapon'], no: ['kind', 3, 'projectile-weapon'] },
    { target: 'harkonnen', yes: ['kind', 1, 'poison-weapon'], no: ['kind', 2, 'poison-weapon'] },
    { target: 'harkonnen', yes: ['kind', 3, 'weapon'], no: ['kind', 4, 'weapon'] },
    { target: 'harkonnen', yes: ['kind', 1, 'defense'], no: ['kind', 2, 'defense'] },
    { target: 'harkonnen', yes: ['kind', 1, 'shield'], no: ['kind', 1, 'snooper'] },
    { target: 'harkonnen', yes: ['kind', 1, 'worthless'], no: ['kind', 1, 'lasgun'] },
    { target: 'harkonnen', yes: ['kind', 1, 'cheap-hero'], no: ['kind', 2, 'cheap-hero'] },
    { target: 'harkonnen', yes: ['kind', 1, 'special'], no: ['kind', 2, 'special'] },
    { target: 'harkonnen', yes: ['traitor', 'guild-rep'], no: ['traitor', 'staban-tuek'] },
    { target: 'harkonnen', yes: ['traitor-faction', 'guild'], no: ['traitor-faction', 'atreides'] },
    { target: 'harkonnen', yes: ['spice', 7], no: ['spice', 8] },
    { target: 'bene-gesserit', yes: ['predicted-faction', 'fremen'], no: ['predicted-faction', 'guild'] },
    { target: 'bene-gesserit', yes: ['predicted-turn', 6], no: ['predicted-turn', 7] },
    { target: 'bene-gesserit', yes: ['predicted-by', 6], no: ['predicted-by', 5] },
    { target: 'bene-gesserit', yes: ['predicted-by', 7], no: ['predicted-turn', 5] },
    { target: 'atreides', yes: ['auction-card', 'gom-jabbar'], no: ['auction-card', 'lasgun'] },
    { target: 'atreides', yes: ['auction-kind', 'poison-weapon'], no: ['auction-kind', 'defense'] },
  ])('TRUTH-2 TRUTH-3 of $target, $yes is true and $no is false', ({ target, yes, no }) => {
    expect([yes, no].map((clause) => answerTo(asker().at('bidding'), target, clause))).toEqual([true, false]);
  });

  it.each([
    { top: 'red-chasm', other: 'shai-hulud' },
    { top: 'shai-hulud', other: 'red-chasm' },
  ])('TRUTH-2 TRUTH-3 the Atreides are asked about the top spice card, $top', ({ top, other }) => {
    const answers = [top, other].map((card) =>
      answerTo(asker().spiceDeck(top).at('shipment'), 'atreides', ['spice-card', card]),
    );

    expect(answers).toEqual([true, false]);
  });

  it('TRUTH-2 TRUTH-3 the Fremen are asked whether the next storm card is at least a number', () => {
    const afterStorm = () => asker().at('storm');
    const card = afterStorm().seats.fremen.private.nextStorm ?? 0;
    const numbers = [1, 2, 3, 4, 5, 6];

    expect(numbers.map((least) => answerTo(afterStorm(), 'fremen', ['storm-card', least]))).toEqual(
      numbers.map((least) => card >= least),
    );
  });

  it('TRUTH-2 nobody is asked about what it has not seen', () => {
    const blinded = asker()
      .faction('fremen', { hand: ['karama'] })
      .orders('fremen', 'atreides.auctionSight', 'play');

    expect(factsOf(blinded.at('bidding'), 'atreides')).toEqual(OF_ANYONE);
    expect(factsOf(asker().at('shipment'), 'atreides')).toEqual([...OF_ANYONE, 'spice-card']);
    expect(factsOf(asker({ mode: 'basic' }).at('bidding'), 'fremen')).toEqual(OF_ANYONE);
  });

  it.each([
    { join: 'and', spice: 7, card: 'kulon', yes: true },
    { join: 'and', spice: 8, card: 'kulon', yes: false },
    { join: 'and', spice: 7, card: 'lasgun', yes: false },
    { join: 'or', spice: 8, card: 'kulon', yes: true },
    { join: 'or', spice: 7, card: 'lasgun', yes: true },
    { join: 'or', spice: 8, card: 'lasgun', yes: false },
  ] as const)('TRUTH-2 "$spice spice $join $card" gets the one answer $yes', ({ join, spice, card, yes }) => {
    const table = asker().at('bidding');

    expect(answerTo(table, 'harkonnen', ['spice', spice], join, ['card', card])).toBe(yes);
    expect(table.logged('truthtrance.answered')).toHaveLength(1);
  });

  it('TRUTH-3 committed cards and spice count as held', () => {
    const table = asker().forces('pasty-mesa', { guild: 1, harkonnen: 7 }).at('battle');

    table.seats.harkonnen.plans({ leader: 'umman-kudu', weapon: 'stunner', dial: 7, support: 7 });

    expect(answerTo(table, 'harkonnen', ['spice', 7], 'and', ['card', 'stunner'])).toBe(true);
  });

  it("TRUTH-3 uncollected bribes and an ally's allowance do not", () => {
    const table = asker().faction('atreides', { spice: 5 }).allies('atreides', 'harkonnen').at('bidding');

    table.seats.atreides.allows(5);
    table.seats.guild.bribes('harkonnen', 5);

    expect(answerTo(table, 'harkonnen', ['spice', 8])).toBe(false);
  });

  it('TRUTH-3 the answer binds nothing afterwards', () => {
    const table = asker().at('bidding');

    answerTo(table, 'harkonnen', ['spice', 7]);

    expect(table.seats.harkonnen.bribes('guild', 7).spice).toBe(0);
  });
});
