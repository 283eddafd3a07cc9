import type { CardId } from '@sietch/contracts';
import { scenario } from '../../testing';

const PLAY = 'truthtrance';
const HONOUR = 'truthtrance.honour';
const SUBJECT = 'truthtrance.subject';

const holding = (hand: CardId[] = [PLAY]) =>
  scenario()
    .faction('harkonnen')
    .faction('guild', { hand })
    .faction('emperor', { spice: 4 })
    .allies('guild', 'emperor');

function askedFreely(hand?: CardId[]) {
  const table = holding(hand).at('bidding');
  table.seats.guild
    .answers(PLAY, { card: PLAY, target: 'emperor', about: 'text' })
    .chooses('truthtrance.question', 'ask', { question: 'Will you bid on this card?' });
  return table;
}

describe('Truthtrance: playing it', () => {
  it('TRUTH-1 out of turn it asks any other faction, its ally included, and everyone hears both sides', () => {
    const table = holding().at('bidding');
    const { guild, harkonnen } = table.seats;

    expect(guild.options(PLAY, 'target')).toEqual(['harkonnen', 'emperor']);
    guild.asks('emperor', 'fact', ['spice', 4]);

    expect(harkonnen.log.slice(-2).map(({ text }) => text)).toEqual([
      'The Guild asked the Emperor: “Do you have at least 4 spice?”',
      'The Emperor answered yes.',
    ]);
    expect([guild.hand, table.public.treachery.top, harkonnen.asked]).toEqual([[], PLAY, 'bidding.bid']);
  });

  it('TRUTH-1 play waits for the answer, and only then is the card discarded', () => {
    const table = askedFreely();

    expect([table.seats.harkonnen.prompts, table.public.treachery.discards]).toEqual([[], 0]);
    table.seats.emperor.chooses(HONOUR, 'no');

    expect([table.seats.harkonnen.asked, table.public.treachery.discards]).toEqual(['bidding.bid', 1]);
  });

  it('TRUTH-1 not once battle plans are revealed', () => {
    const { guild, harkonnen } = holding().forces('pasty-mesa', { guild: 1, harkonnen: 1 }).at('battle').seats;

    expect(guild.plans({ leader: 'guild-rep' }).can(PLAY)).toBe(true);
    harkonnen.plans({ leader: 'umman-kudu' });

    expect(guild.can(PLAY)).toBe(false);
  });

  it('TRUTH-7 free text is answered on honour, recorded and not enforced', () => {
    const table = askedFreely();
    const { emperor, harkonnen, guild } = table.seats;

    expect(emperor.options(HONOUR)).toEqual(['yes', 'no', 'unknown']);
    emperor.chooses(HONOUR, 'no');
    expect(harkonnen.log.at(-1)?.text).toBe('The Emperor answered no.');
    harkonnen.passes();
    guild.passes();

    expect(emperor.options('bidding.bid')).toEqual(['pass', 'bid']);
  });

  it('TRUTH-8 after "I cannot know" the asker may put a fact or a plan, but no more free text', () => {
    const table = askedFreely();
    const { emperor, guild } = table.seats;

    emperor.chooses(HONOUR, 'unknown');
    expect(guild.options(SUBJECT)).toEqual(['fact', 'shipment', 'move', 'bid', 'take-back']);
    guild
      .chooses(SUBJECT, 'fact')
      .chooses('truthtrance.question', 'ask', { first: 'spice', firstCount: 5, join: 'alone' });

    expect([table.events.at(-1)?.text, guild.hand]).toEqual(['The Emperor answered no.', []]);
  });

  it('TRUTH-8 or take the card back, which cannot be played again until the next phase', () => {
    const table = askedFreely();
    const { emperor, guild } = table.seats;

    emperor.chooses(HONOUR, 'unknown');
    guild.chooses(SUBJECT, 'take-back');
    expect([guild.hand, guild.can(PLAY)]).toEqual([[PLAY], false]);

    table.playUntil('shipment');
    expect(guild.can(PLAY)).toBe(true);
  });

  it('TRUTH-8 a second copy still can', () => {
    const { emperor, guild } = askedFreely([PLAY, PLAY]).seats;

    emperor.chooses(HONOUR, 'unknown');
    guild.chooses(SUBJECT, 'take-back').asks('harkonnen', 'fact', ['spice', 1]);

    expect([guild.hand, guild.can(PLAY)]).toEqual([[PLAY], false]);
  });

  it('TRUTH-8 the card cannot be taken back before that answer', () => {
    const { guild } = holding().at('bidding').seats;

    guild.answers(PLAY, { card: PLAY, target: 'emperor', about: 'fact' }).chooses('truthtrance.question', 'back');

    expect(guild.options(SUBJECT)).not.toContain('take-back');
  });
});
