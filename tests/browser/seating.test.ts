import { ABSENT_AFTER_MS } from '@sietch/contracts';
import type { Page } from 'playwright-core';
import { Client, startedRoom } from '../support/client';
import { ageCalls } from '../support/planting';
import { smallTargets, violations } from './access';
import { button, LAPTOP, logLine, openMenu, PHONE, question, scrollsSideways, sitDown, useRig } from './browser';

const rig = useRig();

/** The game waits for both to choose a traitor. */
const twoPeople = () => startedRoom(rig.product.url, { people: ['atreides', 'emperor'], bots: ['fremen'] });

async function seated(seat: Client, screen = LAPTOP) {
  const page = await rig.newPage(screen);
  await sitDown(page, seat);
  await question(page).waitFor();
  return page;
}

async function expectUsable(page: Page, within: string) {
  expect(await violations(page, within)).toEqual([]);
  expect(await smallTargets(page, within)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
}

it('a private link puts a seat on a phone once, and the laptop can sign the phone out', async () => {
  const [host] = await twoPeople();
  const laptop = await seated(host);
  const devices = await openMenu(laptop, 'Play on another device');
  await button(devices, 'Make a private link').click();
  await devices.getByRole('img', { name: 'QR code' }).waitFor();
  const link = await devices.getByLabel('Private link').inputValue();
  await expectUsable(laptop, 'dialog');

  const phone = await rig.newPage(PHONE);
  const urls = [];
  phone.on('request', (request) => urls.push(request.url().split('#')[0]));
  await phone.goto(link);
  await button(phone, 'Play on this device').tap();
  await question(phone).waitFor();
  expect(phone.url()).toBe(`${host.url}/r/${host.code}`);
  expect(urls.join()).not.toContain(link.split('=')[1]);
  await devices.getByRole('img', { name: 'QR code' }).waitFor({ state: 'detached' });

  await button(devices, /^Sign out Chrome/).click();
  await phone.getByText('This device no longer has the seat.').waitFor();
  expect(await question(phone).count()).toBe(0);
  await phone.goto(link);
  await button(phone, 'Play on this device').tap();
  await phone.getByText('This link has been used').waitFor();
});

it('a person answers a call, hands their seat to a bot and takes it back, and the table sees it', async () => {
  const [host, guest] = await twoPeople();
  const [laptop, phone] = await Promise.all([seated(host), seated(guest, PHONE)]);
  const seats = await openMenu(laptop, 'Seats and bots');
  await button(seats, 'Call').click();
  await phone.getByRole('dialog', { name: 'Are you still there?' }).waitFor();
  expect(await button(seats, 'Give to a bot').getAttribute('aria-description')).toMatch(/2 more minutes/);
  await button(phone, 'I am here').tap();
  await logLine(laptop, 'Guest 1 is here.').waitFor();

  const own = await openMenu(phone, 'Seats and bots');
  await button(own, 'Hand my seat to a bot').waitFor();
  await expectUsable(phone, 'dialog');
  await button(own, 'Hand my seat to a bot').tap();
  await logLine(laptop, 'Guest 1 handed their seat to a bot.').waitFor();
  await button(phone.locator('.seat-notice'), 'Take my seat back').tap();
  await logLine(laptop, 'Guest 1 took their seat back').waitFor();
});

it("a guest replaces an absent host, and gives the host's seat to a bot and then to a newcomer", async () => {
  const [host, guest] = await twoPeople();
  await guest.post('call', {}, { seat: host.seat });
  await ageCalls(rig.product.store, host.code, ABSENT_AFTER_MS.newcomer);
  const laptop = await seated(guest);
  const notice = laptop.locator('.seat-notice');
  await button(notice, 'Become host').waitFor();
  await expectUsable(laptop, '.seat-notice');
  await button(notice, 'Become host').click();
  await button(notice, 'Give to a bot').click();
  await logLine(laptop, 'Guest 1 gave the seat of Host, who did not answer, to a bot.').waitFor();

  const row = (await openMenu(laptop, 'Seats and bots')).getByRole('listitem', { name: 'Host' });
  await button(row, 'Offer to a newcomer').click();
  const phone = await rig.newPage(PHONE);
  await phone.goto(await row.getByLabel('Private link').inputValue());
  await phone.getByLabel('Your name').fill('<b>Irulan</b>');
  await expectUsable(phone, 'main');
  await button(phone, 'Take the seat').tap();
  await phone.locator('.table').waitFor();
  await logLine(laptop, '<b>Irulan</b> took over the seat of Host.').waitFor();
});

it('one tap starts a game against bots, and the home page lists it beside the tables that are public', async () => {
  const [host] = await Promise.all([
    Client.host(rig.product.url, { name: '<i>Jessica</i>' }),
    Client.host(rig.product.url),
  ]);
  const laptop = await rig.newPage(LAPTOP);
  await sitDown(laptop, host);
  await button(laptop, 'Public').click();
  await laptop.getByText('This table is on the home page').waitFor();

  const phone = await rig.newPage(PHONE);
  await phone.goto(host.url);
  await button(phone, 'Play against bots').tap();
  await question(phone).waitFor();
  await phone.goto(host.url);
  const games = phone.getByRole('navigation', { name: 'Your games' }).getByRole('link');
  expect(await games.innerText()).toMatch(/Against bots.*Your move/s);
  await expectUsable(phone, 'main');
  const open = phone.getByRole('navigation', { name: 'Open tables' }).getByRole('link');
  expect(await open.innerText()).toMatch(/^<i>Jessica<\/i>.*5 free seats/s);
  await open.tap();
  await button(phone, 'Take a seat').waitFor();
});
