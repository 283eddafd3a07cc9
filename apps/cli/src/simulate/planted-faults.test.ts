import { CLASSIC_FACTIONS, Refusal } from '@sietch/contracts';
import { RULES } from '@sietch/rules/checks';
import { playGame } from './play-game';

const SETUP = { mode: 'advanced', factions: [...CLASSIC_FACTIONS], modules: [], bots: 'random', check: true };

/** What `--check` says of rules with a fault in them. A leak needs the right viewer, so it may take a few games. */
function verdictOn(fault) {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { failure } = playGame(SETUP, seed, { rules: { ...RULES, ...fault }, depth: 20 });
    if (failure) return `${failure.cause} of ${failure.error.message}`;
  }
  return 'nothing found';
}

const afterEachAnswer = (change) => ({
  apply(game, faction, reply) {
    const kind = game.agenda.at(-1).kind;
    const events = RULES.apply(game, faction, reply);
    change(game, { faction, reply, events, kind });
    return events;
  },
});

const fromTurnOne = (change) => afterEachAnswer((game, rest) => game.public.turn > 0 && change(game, rest));

const onRefusal = (react) => ({
  apply(game, faction, reply) {
    try {
      return RULES.apply(game, faction, reply);
    } catch (error) {
      return react(game, error, faction);
    }
  },
});

const inPrompts = (change) => ({
  decisionFor(game, faction) {
    const decision = RULES.decisionFor(game, faction);
    return { ...decision, prompts: decision.prompts.map((prompt) => change(prompt, game)) };
  },
});

const inViews = (extra) => ({ viewOf: (game, faction) => ({ ...RULES.viewOf(game, faction), extra: extra(game) }) });

const toldToAll = (kind) =>
  afterEachAnswer((_game, { events }) => events.forEach((event) => event.kind === kind && delete event.audience));

const aboutEverySeat = (read) => inViews((game) => Object.values(game.private).map(read));

describe('Sound', () => {
  it.each([
    [
      'an allowed answer that is refused',
      afterEachAnswer((_game, { reply }) => {
        if (reply.answer.dial === 20) throw new Refusal('illegal-answer', 'Too far.');
      }),
      /storm.dial allows \S+ {"dial":20}, which was refused/,
    ],
    [
      'an allowed answer that makes the rules throw',
      afterEachAnswer((_game, { reply }) => reply.answer.traitor?.missing.property),
      /setup.traitor allows .* which broke the rules/,
    ],
    [
      'an answer outside the form that is accepted',
      onRefusal((_game, error) => {
        if (error.problem.code === 'illegal-answer') return [];
        throw error;
      }),
      /should get illegal-answer, and got acceptance/,
    ],
    [
      'a stale id that is accepted',
      onRefusal((_game, error) => {
        if (error.problem.code === 'stale-prompt') return [];
        throw error;
      }),
      /should get stale-prompt, and got acceptance/,
    ],
    [
      'a refusal that changes the game',
      onRefusal((game, error) => {
        game.sealed.random.counter++;
        throw error;
      }),
      /a refused command changed the game: game.sealed.random.counter/,
    ],
    [
      'a default that is not legal',
      inPrompts((prompt) => ({ ...prompt, form: prompt.form.map((field) => ({ ...field, default: 'x' })) })),
      /the default of "\w+", "x", is not legal/,
    ],
    ['a prompt outside its contract', inPrompts((prompt) => ({ ...prompt, title: 7 })), /prompts.0.title breaks/],
    ['a key that no contract has', inPrompts((prompt) => ({ ...prompt, hint: 1 })), /lacks: decision.prompts.0.hint/],
  ])('catches %s', (_name, fault, message) => {
    const verdict = verdictOn(fault);

    expect(verdict).toMatch(/^violation of Sound/);
    expect(verdict).toMatch(message);
  });
});

describe('Live', () => {
  it('catches a game that stops with no winner', () => {
    expect(verdictOn(fromTurnOne((game) => game.agenda.splice(0)))).toMatch(/^violation of Live: .*nobody/);
  });

  it('catches a question that waitingFor leaves out', () => {
    expect(verdictOn(fromTurnOne((game) => game.public.waitingFor.splice(0)))).toMatch(/Live: .*waitingFor leaves out/);
  });

  it('catches a question that comes back for ever', () => {
    const fault = afterEachAnswer((game) => {
      if (game.public.phase === 'storm') game.agenda.forEach((step) => delete step.answered);
      RULES.setOrders(game, 'guild', {});
    });

    expect(verdictOn(fault)).toMatch(/^violation of Live: 3000 commands did not end the storm of turn 1/);
  });
});

describe('Conserved', () => {
  const guild = (game) => game.public.factions.guild;

  it.each([
    ['a lost force', (game) => guild(game).reserves.normal--, /the 20 normal forces of guild/],
    ['an elite force from nowhere', (game) => guild(game).tanks.elite++, /the 0 elite forces of guild/],
    ['a copied card', (game) => game.sealed.treachery.row.push('lasgun'), /treachery card lasgun is there 1 too many/],
    ['a lost spice card', (game) => game.sealed.spiceDeck.pop(), /spice card \S+ is there 1 too few/],
    ['a lost traitor card', (game) => game.sealed.traitorDeck.pop(), /traitor card \S+ is there 1 too few/],
    ['a lost leader', (game) => delete game.public.leaders.jamis, /leader jamis is there 1 too few/],
    ['a wrong hand size', (game) => guild(game).handSize++, /hand size of guild is 2, and it is 1/],
    ['a negative purse', (game) => (game.private.guild.spice = -1), /guild has -1 spice/],
    [
      'a reservation beyond its means',
      (game) => (game.private.guild.reserved.bid = { spice: 6, cards: [], forAlly: false }),
      /guild has committed 6 of 5 spice/,
    ],
    ['an allowance beyond the purse', (game) => (game.private.guild.allowance.given = 6), /guild allows 6 of 5 spice/],
  ])('catches %s', (_name, change, message) => {
    const verdict = verdictOn(fromTurnOne(change));

    expect(verdict).toMatch(/^violation of Conserved/);
    expect(verdict).toMatch(message);
  });
});

describe('Resumable', () => {
  it('catches state that a save leaves behind', () => {
    const fault = fromTurnOne((game) => {
      if (game.unsaved) game.public.factions.guild.battleLosses++;
      Object.defineProperty(game, 'unsaved', { value: true });
    });

    expect(verdictOn(fault)).toMatch(/^violation of Resumable: .*game.public.factions.guild.battleLosses/);
  });

  it('catches one object in two places, which a save splits in two', () => {
    const fault = afterEachAnswer(({ private: { guild, emperor } }, { kind }) => {
      if (kind === 'bene-gesserit.prediction') guild.declared.note = emperor.declared.note = [];
      if (kind === 'storm.dial') guild.declared.note.push('dialed');
    });

    expect(verdictOn(fault)).toMatch(/^violation of Resumable: .*game.private.emperor.declared.note/);
  });
});

describe('Deterministic', () => {
  it('catches a game that depends on the games before it', () => {
    let games = 0;
    const newGame = (options) => {
      const started = RULES.newGame(options);
      started.game.sealed.prompts.guild.taken.none = games++;
      return started;
    };

    expect(playGame({ ...SETUP, factions: ['guild', 'fremen'] }, 1, { rules: { ...RULES, newGame } }).failure).toEqual(
      expect.objectContaining({ error: expect.objectContaining({ property: 'Deterministic' }) }),
    );
  });
});

describe('Secret', () => {
  it.each([
    ['a hand', aboutEverySeat(({ hand }) => hand)],
    ['a purse', aboutEverySeat(({ spice }) => spice)],
    ['a traitor', aboutEverySeat(({ traitors }) => traitors)],
    ['the prediction', aboutEverySeat(({ prediction }) => prediction)],
    ['a sealed dial', aboutEverySeat(({ declared }) => declared['storm.dial'])],
    ['a sealed plan', aboutEverySeat(({ plan }) => plan)],
    ['an allowance', aboutEverySeat(({ allowance }) => allowance)],
    ['the next treachery card', inViews(({ sealed }) => sealed.treachery.deck[0])],
    ['the auction row', inViews(({ sealed }) => sealed.treachery.row)],
    ['the next spice card', inViews(({ sealed }) => sealed.spiceDeck[0])],
    ['the storm card', inViews(({ sealed }) => sealed.stormCard)],
    ['which leader is captive', inViews(({ sealed }) => Object.keys(sealed.hiddenLeaders))],
    ['the seed', inViews(({ sealed }) => sealed.random.seed)],
  ])('catches a view that shows %s', (_name, fault) => {
    expect(verdictOn(fault)).toMatch(/^violation of Secret: .*its.view.extra/);
  });

  it.each([
    [
      'a prompt that shows a secret',
      inPrompts((prompt, game) => ({ ...prompt, title: `${game.private.guild.spice}` })),
      /its.request.prompts.0.title/,
    ],
    [
      'an error that shows a secret',
      onRefusal((game, error) => {
        throw new Refusal(error.problem.code, `The Guild holds ${game.private.guild.hand}.`);
      }),
      /error.detail/,
    ],
    [
      'a secret that is written to the table',
      fromTurnOne((game) => game.public.effects.push({ id: 'x', subject: game.private.guild.hand[0], until: 'phase' })),
      /nothing disclosed: its.view.public.effects/,
    ],
    [
      'a secret answer that is kept in a step',
      afterEachAnswer((game, { reply, kind }) => {
        const step = game.agenda.at(-1);
        if (kind === 'setup.traitor' && step.kind === kind) step.args = { ...step.args, ...reply.answer };
      }),
      /its.request.steps/,
    ],
    [
      'a longer pause for those who hold a Shield',
      {
        awaited: (game) =>
          RULES.awaited(game).map((seat) =>
            game.private[seat.faction].hand.includes('shield') ? { ...seat, lapse: undefined } : seat,
          ),
      },
      /its.awaited/,
    ],
    ['a private event that is told to all', toldToAll('prediction.own'), /is told .*prediction.own/],
    ['a disclosure to those with no right to it', toldToAll('card.foreseen'), /is told .*card.foreseen/],
  ])('catches %s', (_name, fault, message) => {
    const verdict = verdictOn(fault);

    expect(verdict).toMatch(/^violation of Secret/);
    expect(verdict).toMatch(message);
  });
});
