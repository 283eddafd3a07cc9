import type { CardId, Plan } from '@sietch/contracts';
import { scenario, type Holdings } from '../../testing';

const VOICE = 'bene-gesserit.voice';
const REFUSED = /has no option|does not ask/;
const FIVE = ['feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'];
const ONE_OF_EACH: CardId[] = ['stunner', 'chaumas', 'lasgun', 'shield', 'snooper', 'kulon', 'cheap-hero'];

const againstHarkonnen = (holdings: Holdings) =>
  scenario()
    .faction('bene-gesserit')
    .faction('harkonnen', holdings)
    .forces('pasty-mesa', { 'bene-gesserit': 1, harkonnen: 1 });

function voiced(holdings: Holdings, order: 'must' | 'must-not', cards: string) {
  const table = againstHarkonnen(holdings).at('battle');
  table.seats.beneGesserit.chooses(VOICE, order, { cards });
  return table;
}

const KINDS: { cards: string; part: Partial<Plan> }[] = [
  { cards: 'projectile-weapon', part: { weapon: 'stunner' } },
  { cards: 'poison-weapon', part: { weapon: 'chaumas' } },
  { cards: 'lasgun', part: { weapon: 'lasgun' } },
  { cards: 'shield', part: { defense: 'shield' } },
  { cards: 'snooper', part: { defense: 'snooper' } },
  { cards: 'worthless', part: { weapon: 'kulon' } },
  { cards: 'cheap-hero', part: { leader: 'cheap-hero' } },
];

describe('Bene Gesserit: the Voice', () => {
  it('BG-5 before any plan they may give one public order, about one of seven kinds', () => {
    const { beneGesserit, harkonnen } = againstHarkonnen({}).at('battle').seats;

    expect(harkonnen.asked).toBeUndefined();
    expect(beneGesserit.options(VOICE, 'cards', 'must')).toEqual(KINDS.map(({ cards }) => cards));
    beneGesserit.chooses(VOICE, 'must-not', { cards: 'shield' });

    expect(harkonnen.log.at(-1)?.text).toBe('The Bene Gesserit used the Voice on the Harkonnen: do not play a Shield.');
    expect(beneGesserit.asked).toBe('battle.plan');
  });

  it.each(KINDS)('BG-6 an order not to play $cards bars that kind and no other', ({ cards }) => {
    for (const kind of KINDS) {
      const { harkonnen } = voiced({ hand: ONE_OF_EACH }, 'must-not', cards).seats;
      const plan = { leader: 'umman-kudu', ...kind.part };

      if (kind.cards === cards) expect(() => harkonnen.plans(plan)).toThrow(REFUSED);
      else expect(harkonnen.plans(plan).private.plan).toMatchObject(plan);
    }
  });

  it.each(KINDS)('BG-6 an order to play $cards requires one', ({ cards, part }) => {
    const { harkonnen } = voiced({ hand: ONE_OF_EACH }, 'must', cards).seats;

    expect(() => harkonnen.plans({ leader: 'umman-kudu' })).toThrow(REFUSED);
    expect(harkonnen.plans({ leader: 'umman-kudu', ...part }).private.plan).toMatchObject(part);
  });

  it('BG-6 the opponent chooses which card of the kind, and a barred kind is barred in every copy', () => {
    const hand: CardId[] = ['stunner', 'crysknife', 'chaumas'];
    const weapons = (order: 'must' | 'must-not') =>
      voiced({ hand }, order, 'projectile-weapon').seats.harkonnen.options('battle.plan', 'weapon');

    expect(weapons('must')).toEqual(['stunner', 'crysknife']);
    expect(weapons('must-not')).toEqual(['none', 'chaumas']);
  });

  it('BG-6 a demanded worthless card may go in the defense slot, beside a real weapon', () => {
    const plan = { leader: 'umman-kudu', weapon: 'stunner', defense: 'kulon' } as const;

    expect(voiced({ hand: ONE_OF_EACH }, 'must', 'worthless').seats.harkonnen.plans(plan).private.plan).toMatchObject(
      plan,
    );
  });

  it('BG-6 an opponent without the card plans freely, and nobody can tell', () => {
    const [unable, able] = [
      voiced({ hand: ['stunner'] }, 'must', 'lasgun'),
      voiced({ hand: ['lasgun'] }, 'must', 'lasgun'),
    ];

    expect(unable.seats.harkonnen.options('battle.plan', 'weapon')).toEqual(['none', 'stunner']);
    expect(unable.public).toEqual(able.public);
    expect(unable.seats.beneGesserit.log).toEqual(able.seats.beneGesserit.log);
  });

  it('BG-6 a leaderless opponent cannot legally play the card, and need not', () => {
    const { harkonnen } = voiced({ hand: ['lasgun'], dead: FIVE }, 'must', 'lasgun').seats;

    expect(harkonnen.plans({ dial: 1 }).private.plan).toMatchObject({ leader: null, weapon: null });
  });

  it("BG-7 they give the order in their ally's battle, and in no stranger's", () => {
    const battle = () =>
      scenario()
        .faction('bene-gesserit')
        .faction('harkonnen', { hand: ['lasgun'] })
        .forces('pasty-mesa', { guild: 1, harkonnen: 1 });
    const { beneGesserit, harkonnen } = battle().allies('bene-gesserit', 'guild').at('battle').seats;

    beneGesserit.chooses(VOICE, 'must', { cards: 'lasgun' });

    expect(harkonnen.options('battle.plan', 'weapon')).toEqual(['lasgun']);
    expect(battle().at('battle').public.waitingFor).toEqual(['harkonnen', 'guild']);
  });

  it('KARAMA-12 KARAMA-6 a Karama after the order voids it, with no second order until the next battle', () => {
    const table = againstHarkonnen({ hand: ['karama', 'lasgun'] })
      .forces('shield-wall', { 'bene-gesserit': 1, harkonnen: 1 })
      .orders('harkonnen', VOICE, 'play')
      .at('battle')
      .playUntil(VOICE);
    const { beneGesserit, harkonnen } = table.seats;

    beneGesserit.chooses(VOICE, 'must', { cards: 'lasgun' });
    expect(beneGesserit.asked).toBe('battle.plan');
    expect(harkonnen.options('battle.plan', 'weapon')).toEqual(['none', 'lasgun']);

    table.finishBattle();
    beneGesserit.chooses(VOICE, 'must', { cards: 'lasgun' });
    expect(harkonnen.options('battle.plan', 'weapon')).toEqual(['lasgun']);
  });
});
