import { scenario } from '@sietch/rules/testing';
import { button, LAPTOP, logLine, question, sitDown, useRig } from './browser';
import { answerOnPage } from './player';

const rig = useRig();

const bid = (page) => question(page, 'bidding.bid').getByRole('textbox', { name: 'Spice' });

/** The Emperor, with 10 spice and both Truthtrances, has entered a bid of 9 and not sent it. */
async function inMidBid() {
  const { game } = scenario({ bribes: true })
    .faction('emperor', { spice: 10, hand: ['truthtrance', 'truthtrance'] })
    .faction('guild', { spice: 5 })
    .at('bidding');
  const { emperor } = await rig.plant(game);
  const page = await rig.newPage(LAPTOP);
  await sitDown(page, emperor);
  await bid(page).fill('9');
  return page;
}

it('a card is played from the hand, and the question that it covered comes back with its draft', async () => {
  const page = await inMidBid();
  await button(page.getByRole('region', { name: 'Your hand' }), 'Truthtrance')
    .first()
    .click();
  await button(page.getByRole('dialog'), 'Play Truthtrance').click();
  await question(page, 'truthtrance').waitFor();
  while ((await question(page).getAttribute('data-kind')) !== 'bidding.bid') await answerOnPage(page, true);

  await logLine(page, 'Truthtrance').waitFor();
  expect(await bid(page).inputValue()).toBe('9');
});

it('a bribe leaves the open bid at what can still be paid', async () => {
  const page = await inMidBid();
  await button(page, 'Pay a bribe').click();
  await question(page, 'bribe').getByRole('textbox').fill('4');
  await button(page, 'Confirm').click();
  expect(await bid(page).inputValue()).toBe('6');
});
