import type { CardId, Plan } from '@sietch/contracts';
import type { Scenario, TestTable } from '@sietch/rules/testing';
import { lastTurn, type Positions } from '../positions';

const holding = (...hand: CardId[]): Scenario =>
  lastTurn('emperor', 'guild', 'richese').faction('guild', { spice: 4, hand });

const asked = (card: CardId, trigger: string): Scenario => holding(card).orders('guild', trigger, 'ask');

const atBattle = (position: Scenario): TestTable => position.forces('arsunt', { guild: 2, emperor: 2 }).at('battle');

function revealed(position: Scenario, plan: Partial<Plan> = {}): TestTable {
  const { guild, emperor } = atBattle(position).seats;
  guild.plans({ leader: 'esmar-tuek', ...plan });
  return emperor.plans({ leader: 'caid' }).table;
}

function afterDiscard(position: Scenario): TestTable {
  const { emperor } = position.faction('emperor', { hand: ['tleilaxu-ghola'], tanks: 1 }).at('shipment').seats;
  return emperor.chooses('tleilaxu-ghola', 'ghola-forces', { forces: { 'tanks/normal': 1 } }).table;
}

export const positions: Positions = {
  'cards to play at any time': () => afterDiscard(holding('distrans', 'nullentropy-box', 'juice-of-sapho')),
  'a search of the discards': () =>
    afterDiscard(holding('nullentropy-box')).seats.guild.answers('nullentropy-box', { card: 'nullentropy-box' }).table,
  'a fresh discard': () => afterDiscard(asked('semuta-drug', 'semuta-drug')),
  'a discard to take': () => afterDiscard(asked('semuta-drug', 'semuta-drug')).seats.guild.reacts('semuta-drug').table,
  'Residual Poison': () => atBattle(asked('residual-poison', 'residual-poison')),
  'a late Portable Snooper': () => revealed(asked('portable-snooper', 'portable-snooper')),
  'a Mirror Weapon': () => revealed(holding('mirror-weapon'), { weapon: 'mirror-weapon' }),
  'a Stone Burner': () => revealed(holding('stone-burner'), { weapon: 'stone-burner' }),
  'Juice of Sapho before the plans': () => atBattle(holding('juice-of-sapho')),
  'Juice of Sapho at a tie': () => revealed(asked('juice-of-sapho', 'juice-of-sapho.battle')),
  'Juice of Sapho before the battles': () => atBattle(asked('juice-of-sapho', 'juice-of-sapho.battles')),
  'Juice of Sapho before an auction': () =>
    asked('juice-of-sapho', 'juice-of-sapho.auction').at('bidding').playUntil('window'),
  'Juice of Sapho before the shipments': () => asked('juice-of-sapho', 'juice-of-sapho.shipment').at('shipment'),
  'a place to choose': () =>
    asked('juice-of-sapho', 'juice-of-sapho.shipment').at('shipment').seats.guild.reacts('juice-of-sapho').table,
  'the second group of an Ornithopter': () => {
    const { guild } = holding('ornithopter')
      .forces('polar-sink', { guild: 2 })
      .at('shipment')
      .playUntil('move.group').seats;
    return guild.chooses('move.group', 'ornithopter-two').moves({ 'polar-sink:0': 1 }, 'arsunt:11').table;
  },
};
