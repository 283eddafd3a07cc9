import { DUKE_VIDAL, MOBILE_STRONGHOLD } from '@sietch/catalog';
import { INFLATION } from '@sietch/contracts';
import { effect } from './kernel/effects';
import { awaited } from './kernel/prompts';
import { setLeader } from './table/leaders';
import { scenario } from './testing';
import { idleAnswer } from './testing/idle-answer';

/**
 * Plays until the game stops or the turn ends, and returns what happened: each log entry's kind and rule, and each
 * question as `?kind`. `script` answers a seat's first question of a kind. Every other gets the do-nothing answer.
 */
function play(table, script = {}) {
  const { turn } = table.public;
  const story = [];
  const left = new Map(Object.entries(script));
  for (let told = 0; ;) {
    story.push(...table.events.slice(told).map(({ kind, rule }) => [kind, rule]));
    told = table.events.length;
    const [next] = awaited(table.game);
    if (!next || table.public.turn > turn) return story;
    const seat = table.seats[next.faction];
    const kind = seat.asked;
    const key = `${seat.faction} ${kind}`;
    const line = left.get(key) ?? {};
    left.delete(key);
    story.push([`?${kind}`]);
    const answer = typeof line === 'string' ? { action: line } : line;
    if (kind === 'battle.plan' && key in script) seat.plans(script[key]);
    else seat.answers(kind, answerWith(seat.prompt(kind).form, answer));
  }
}

/** The do-nothing answer, but for what is given. */
function answerWith(form, given) {
  const answer = {};
  for (const field of form) {
    const value = given[field.name];
    const fields = field.options?.find(({ id }) => id === value)?.fields ?? [];
    Object.assign(
      answer,
      value === undefined ? idleAnswer([field]) : { [field.name]: value, ...answerWith(fields, given) },
    );
  }
  return answer;
}

/** Each of `steps` happened, and all of it before any of the next. */
function expectOrder(story, steps) {
  const seen = story.flatMap((marks) => steps.find((step) => marks.includes(step)) ?? []);
  expect(seen.filter((step, place) => step !== seen[place - 1])).toEqual(steps);
}

const advanced = (factions, ...modules) => scenario({ mode: 'advanced', factions, modules });
const captive = (id) => (game) => setLeader(game, id, { heldBy: 'harkonnen' });

describe('The order of a battle', () => {
  it('STEPS-1 up to the plans', () => {
    const dead = ['lady-jessica', 'thufir-hawat', 'gurney-halleck', 'duncan-idaho', 'dr-wellington-yueh'];
    const inside = MOBILE_STRONGHOLD.territory.id;
    const table = advanced(
      ['ecaz', 'bene-gesserit', 'atreides', 'choam', 'ixians', 'richese'],
      'stronghold-cards',
      'leader-skills',
    )
      .allies('ecaz', 'bene-gesserit')
      .allies('atreides', 'choam')
      .faction('atreides', { dead, hand: ['residual-poison', 'karama'] })
      .faction('choam', { spice: 5, hand: ['karama'] })
      .anchor('polar-sink')
      .forces(inside, { ecaz: 2, 'bene-gesserit': 2, atreides: 2 })
      .strongholdCards({ [inside]: 'atreides', carthag: 'atreides', arrakeen: 'atreides' })
      .skill('mentat', 'alia')
      .orders('choam', 'ecaz.occupy', 'play')
      .orders('atreides', 'residual-poison', 'play')
      .orders('atreides', 'atreides.special', 'play')
      .only('battle');

    expectOrder(play(table, { 'ecaz battle.lead': { lead: 'bene-gesserit' } }), [
      '?battle.lead',
      '?stronghold-cards.copy',
      'battle.alone',
      'battle.leaderless',
      '?skill.mentat',
      '?skill.stance',
      'poison.drawn',
      '?bene-gesserit.voice',
      '?atreides.prescience',
      '?choam.aid',
      'plan.exposed',
      '?battle.plan',
    ]);
  });

  it('STEPS-2 from the reveal to the choices of weapons', () => {
    const table = advanced(['emperor', 'richese'], 'ix-cards', 'leader-skills')
      .faction('emperor', { hand: ['poison-tooth', 'kulon'] })
      .faction('richese', { hand: ['mirror-weapon', 'portable-snooper'] })
      .forces('carthag', { emperor: 2 })
      .noField('carthag', 3)
      .skill('diplomat', 'burseg')
      .orders('richese', 'portable-snooper', 'play')
      .only('battle');
    const story = play(table, {
      'emperor skill.stance': 'stay',
      'emperor battle.plan': { leader: 'caid', weapon: 'poison-tooth', defense: 'kulon' },
      'richese battle.plan': { leader: 'ein-calimar', weapon: 'mirror-weapon' },
    });

    expectOrder(story, [
      'battle.revealed',
      'token.revealed',
      'mirror-weapon.copied',
      'RICHCARD-8',
      '?skill.diplomatCopy',
      'poison-tooth.decided',
      '?battle.traitor',
    ]);
  });

  it('STEPS-2 from the choices of weapons to the result', () => {
    const tactics = ['reinforcements', 'harass-and-withdraw'];
    const table = advanced(['ecaz', 'emperor', 'richese'], 'ecaz-cards')
      .faction('ecaz', { hand: [...tactics, 'karama'] })
      .faction('emperor', { hand: ['stone-burner', 'juice-of-sapho'] })
      .forces('carthag', { ecaz: 4, emperor: 4 })
      .orders('ecaz', 'ecaz.special', 'play')
      .orders('emperor', 'juice-of-sapho.battle', 'play')
      .only('battle');
    const story = play(table, {
      'ecaz battle.plan': { leader: 'sanya-ecaz', tactics },
      'emperor battle.plan': { leader: 'caid', weapon: 'stone-burner' },
      'emperor stone-burner.use': 'kill',
    });

    expectOrder(story, [
      'stone-burner.decided',
      'battle.gap',
      'RICHCARD-2',
      '?battle.traitor',
      'reinforcements.paid',
      'forces.withdrawn',
      'leader.killed',
      'battle.decided',
    ]);
  });

  /** The Emperor beats the Guild, and each leads with a skill. */
  function skilled(place, [won, lost], plan, more) {
    const position = advanced(['emperor', 'guild'], 'leader-skills', 'stronghold-cards')
      .faction('emperor', { spice: 9, hand: ['stunner'] })
      .forces(place, { emperor: 6, guild: 4 })
      .skill(won, 'caid')
      .skill(lost, 'esmar-tuek');
    return play(more(position).only('battle'), {
      'emperor skill.stance': 'behind',
      'guild skill.stance': 'behind',
      'emperor battle.plan': { leader: 'caid', dial: 3, support: 3, ...plan },
      'guild battle.plan': { leader: 'esmar-tuek', dial: 1 },
    });
  }

  it('STEPS-3 dead leaders and Stronghold Cards pay before the support is paid', () => {
    const story = skilled('sietch-tabr', ['spice-banker', 'warmaster'], { weapon: 'stunner', boost: 1 }, (position) =>
      position.strongholdCards({ 'sietch-tabr': 'emperor' }),
    );

    expectOrder(story, [
      'leader.killed',
      'battle.leaderSpice',
      'HOLD-7',
      'battle.support',
      'SKILL-26',
      'forces.killed',
    ]);
  });

  it.each([
    ['spice-banker', 'smuggler', { boost: 1 }, ['spice-banker.paid', 'smuggler.took', 'forces.killed']],
    ['smuggler', 'diplomat', {}, ['battle.support', 'smuggler.took', '?skill.diplomatRetreat', 'forces.killed']],
  ])('STEPS-3 before the losses: a %s beats a %s', (won, lost, plan, steps) => {
    expectOrder(
      skilled('red-chasm', [won, lost], plan, (position) => position.spice('red-chasm', 6)),
      steps,
    );
  });

  /** A faction meets Moritani in Jacurutu Sietch. */
  const inJacurutu = (faction, forces) =>
    advanced([faction, 'moritani', 'guild'], 'leader-skills', 'discovery', 'tech-tokens')
      .discovered('jacurutu-sietch')
      .forces('jacurutu-sietch', { [faction]: forces, moritani: 2 })
      .techTokens('moritani', 'guild', 'guild');

  it('STEPS-3 from the losses to Jacurutu', () => {
    const table = inJacurutu('ixians', [3, 3]).faction('ixians', { spice: 3 }).skill('suk-graduate', 'cammar-pilru');
    const story = play(table.only('battle'), {
      'ixians skill.stance': 'stay',
      'ixians battle.plan': { leader: 'ctair-pilru', dial: 6, support: 3 },
    });

    expectOrder(story, [
      'forces.killed',
      'suk.saved',
      '?ixians.exchange',
      'discovery.jacurutu',
      '?moritani.assassinate',
    ]);
  });

  it('STEPS-3 from Jacurutu to the Tech Token', () => {
    const table = inJacurutu('harkonnen', 4)
      .faction('harkonnen', { hand: ['shield', 'kulon'] })
      .faction('moritani', { hand: ['karama'], traitors: ['umman-kudu'] })
      .spice('jacurutu-sietch', 1)
      .skill('rihani-decipherer', 'beast-rabban')
      .skill('sandmaster', 'staban-tuek')
      .edit(captive('staban-tuek'))
      .orders('moritani', 'moritani.special', 'play')
      .only('battle');
    const story = play(table, {
      'harkonnen skill.stance': 'stay',
      'harkonnen battle.plan': { leader: 'staban-tuek', dial: 1, weapon: 'kulon', defense: 'shield' },
      'moritani moritani.assassinate': 'assassinate',
      'moritani moritani.special': 'discard',
    });

    expectOrder(story, [
      'discovery.jacurutu',
      'sandmaster.added',
      'rihani.looked',
      'traitor.shown',
      'card.ordered',
      'cards.discarded',
      '?battle.keep',
      'TECH-7',
      'captive.returned',
    ]);
  });

  it('STEPS-3 from the Tech Token to the Face Dancer', () => {
    const table = advanced(['harkonnen', 'choam', 'tleilaxu', 'guild'], 'tech-tokens')
      .faction('harkonnen', { hand: ['shield'] })
      .faction('tleilaxu', { traitors: ['staban-tuek'] })
      .forces('carthag', { harkonnen: 4, choam: 1 })
      .techTokens('choam', 'guild', 'guild')
      .edit(captive('staban-tuek'))
      .only('battle');
    const story = play(table, {
      'harkonnen battle.plan': { leader: 'staban-tuek' },
      'choam battle.plan': { leader: 'auditor' },
      'choam choam.audit': 'audit',
      'harkonnen harkonnen.capture': 'capture',
      'tleilaxu tleilaxu.faceDancer': 'reveal',
    });

    expectOrder(story, ['TECH-7', 'audit.made', 'captive.returned', 'captive.taken', 'face-dancer.revealed']);
  });

  it.each([
    [1, ['?tleilaxu.faceDancer', '?caladan.reinforce', 'vidal.setAside']],
    [2, ['?tleilaxu.faceDancer', 'vidal.setAside', 'BG-13']],
  ])('STEPS-3 from the Face Dancer to the end, when the winner dials %i of its 2 forces', (dial, steps) => {
    const table = advanced(['atreides', 'ecaz', 'tleilaxu', 'bene-gesserit'], 'homeworlds')
      .faction('atreides', { spice: 2 })
      .forces('carthag', { atreides: 2, ecaz: 1 })
      .advisors('carthag', 1)
      .vidal('ecaz')
      .only('battle');
    const story = play(table, {
      'atreides battle.plan': { leader: 'lady-jessica', dial, support: dial },
      'ecaz battle.plan': { leader: DUKE_VIDAL },
    });

    expectOrder(story, steps);
  });
});

describe('The order of Collection', () => {
  it('STEPS-4 from the piles to Grumman', () => {
    const table = advanced(['harkonnen', 'fremen', 'ecaz', 'guild', 'moritani', 'emperor'], 'homeworlds', 'discovery')
      .allies('ecaz', 'guild')
      .forces('red-chasm', { harkonnen: 1 })
      .spice('red-chasm', 6)
      .forces('the-great-flat', { ecaz: 1, guild: 1 })
      .spice('the-great-flat', 6)
      .forces('arrakeen', { fremen: 1 })
      .discovered('orgiz-processing-station')
      .discovered('cistern')
      .forces('orgiz-processing-station', { moritani: 1 })
      .forces('cistern', { fremen: 1 })
      .token('shrine', 'gara-kulon:8')
      .forces('gara-kulon:8', { emperor: 1 })
      .occupied('southern-hemisphere', 'emperor')
      .occupied('junction', 'emperor')
      .terror('carthag', 'robbery')
      .only('collection');

    expectOrder(play(table), [
      'ECAZ-13',
      'spice.collected',
      'discovery.orgiz',
      'ADV-8',
      'discovery.cistern',
      'homeworld.income',
      'HOME-25',
      'HOME-27',
      '?discovery.inspect',
      '?grumman.recall',
    ]);
  });
});

describe('The order of the Mentat Pause', () => {
  /** The Guild sets Extortion off, and beats Moritani in two cities. Moritani assassinates, and leaves Vidal unused. */
  function pause(more) {
    const position = advanced(['guild', 'moritani', 'choam', 'tleilaxu', 'emperor'], 'homeworlds', 'stronghold-cards')
      .allies('tleilaxu', 'emperor')
      .faction('guild', { spice: 5 })
      .faction('moritani', { traitors: ['master-bewt'] })
      .faction('choam', { hand: ['trip-to-gamont'] })
      .faction('tleilaxu', { traitors: ['caid', 'burseg', 'bashar'] })
      .forces('arrakeen', { guild: 4, moritani: 1 })
      .forces('carthag', { moritani: 1 })
      .terror('carthag', 'extortion')
      .population('grumman', 9)
      .population('tupile', 0)
      .forces('tupile', { tleilaxu: 1, emperor: 1 });
    const table = more(position).at('shipment').playUntil('shipment.ship');
    const { guild, moritani } = table.seats;
    guild.ships(4, 'carthag:11');
    moritani.chooses('terror.entry', 'reveal', { token: 'extortion' });
    table.fights({ guild: { leader: 'staban-tuek' }, moritani: { leader: 'trin-kronos' } });
    moritani.chooses('moritani.assassinate', 'assassinate', { leader: 'master-bewt' });
    return table.fights({ guild: { leader: 'esmar-tuek' }, moritani: { leader: 'vando-terboli' } });
  }

  it('STEPS-5 in a turn that nobody wins', () => {
    const table = pause((position) => position.orders('choam', 'choam.tripToGamont', 'play'));
    table.seats.choam.answers('choam.inflation', { face: 'double' });

    expectOrder(play(table), [
      'traitor.removed',
      'traitor.replaced',
      'bribe.collected',
      '?terror.extortion',
      '?choam.tripToGamont',
      'inflation.placed',
      'homeworld.occupied',
      '?tleilaxu.swap',
      '?terror.place',
      'stronghold-card.moved',
      'vidal.setAside',
    ]);
  });

  it('STEPS-5 Inflation flips first, and a victory comes before the Face Dancer swap', () => {
    const table = pause((position) =>
      position
        .forces('sietch-tabr', { guild: 1 })
        .edit((game) => effect(INFLATION, 'game').add(game.public, 'choam', { face: 'cancel', flipped: false })),
    );
    const story = play(table);

    expectOrder(story, ['inflation.turned', 'traitor.replaced', 'homeworld.occupied', 'game.won']);
    expect(story.flat()).not.toContain('?tleilaxu.swap');
  });
});
