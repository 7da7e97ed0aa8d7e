import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { Program, ROOT } from '@keelson/testkit';
import { beforeAll, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { linkIn, newAddress, PASSWORD, startSignInServices } from '../support/sign-in.ts';
import { describeConsole, expect } from './support/browser.ts';
import { startFront } from './support/front.ts';
import { checkLooks } from './support/looks.ts';
import { invite } from './support/sign-in.ts';

const SLOW = { timeout: 120_000 };

const front = await startFront();
const { mails, env } = await startSignInServices(front.url);

const click = (page, name) => page.getByRole('button', { name }).click();
const heading = (page) => page.getByRole('heading', { level: 1 });
const alert = (page) => page.getByRole('main').getByRole('alert');
const tenantMenu = (page) => page.getByRole('button', { name: 'Tenant:' });
const member = (email, role = 'reviewer') => ({ name: 'Example Member', email, role });

async function enterPassword(page, password) {
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

async function signOut(page) {
  await click(page, 'Account:');
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(heading(page)).toHaveText('Sign in');
}

async function throughProvider(page, email) {
  await click(page, 'single sign-on');
  await expect(page).toHaveTitle('Test provider');
  await page.getByLabel('Email').fill(email);
  await click(page, 'Continue');
}

/** The link that `keelson dev` prints on a machine with no settings. */
async function startDev() {
  const home = scratchFolder();
  await chmod(home, 0o755);
  const args = [join(ROOT, 'apps', 'cli', 'bin', 'keelson.js'), 'dev', '--port', '0', '--data', join(home, 'data')];
  const { PATH, HOME, XDG_DATA_HOME } = process.env;
  const dev = new Program(process.execPath, args, { env: { PATH, HOME, XDG_DATA_HOME, XDG_STATE_HOME: home } });
  onTestFinished(() => dev.stop().then(() => {}));
  await dev.until(() => dev.output.includes('Ctrl-C'));
  return /Sign in \(once\) +(\S+)/.exec(dev.output)[1];
}

function journeys({ platform, open }) {
  beforeAll(() => void (front.target = platform.servers[0].url));

  async function tenantNamed(name) {
    const { apiKey } = await platform.operator.post('/v1/tenants', { name });
    return Object.assign(platform.operator, { key: apiKey });
  }

  test('leads from an invitation to the first screen, and on to a second tenant', SLOW, async () => {
    const email = newAddress();
    const { link } = await invite(await tenantNamed('Payments <b>EU</b>'), member(email));
    const page = await open(null, link);
    await expect(page.getByText('You are invited to Payments <b>EU</b>.')).toBeVisible();
    await checkLooks(page, 'invitation');
    await enterPassword(page, PASSWORD);
    await expect(tenantMenu(page)).toContainText('Payments');
    await expect(page).toHaveURL('/');

    await page.goto(link);
    await expect(heading(page)).toHaveText('This link no longer works');
    await checkLooks(page, 'spent-link');

    const support = await tenantNamed('Support');
    await page.goto((await invite(support, member(newAddress()))).link);
    await expect(page.getByText('This is for another address')).toBeVisible();
    await checkLooks(page, 'invitation-for-another');

    await page.goto((await invite(support, member(email, 'viewer'))).link);
    await expect(page.getByText(`You are signed in as ${email}.`, { exact: true })).toBeVisible();
    await checkLooks(page, 'invitation-signed-in');
    await click(page, 'Accept');
    await expect(tenantMenu(page)).toContainText('Support');
    await tenantMenu(page).click();
    await expect(page.getByRole('menuitemcheckbox')).toHaveText([/Payments.*Reviewer/, /Support.*Viewer/]);
    await page.getByRole('menuitemcheckbox', { name: 'Payments' }).click();
    await expect(tenantMenu(page)).toContainText('Payments');
  });

  test('signs out, refuses a wrong password, and returns to the page that was asked for', SLOW, async () => {
    const email = newAddress();
    const page = await open(await platform.tenant(), '/sign-in/?next=//example.com/', { email, password: PASSWORD });
    await expect(page).toHaveURL('/');
    await signOut(page);
    await page.goto('/nowhere/?a=b#c');
    await page.getByLabel('Email').fill(email);
    await enterPassword(page, 'wrong');
    await expect(alert(page)).toHaveText('The email or the password is wrong');
    await checkLooks(page, 'sign-in');
    await enterPassword(page, PASSWORD);
    await expect(tenantMenu(page)).toBeVisible();
    await expect(page).toHaveURL('/nowhere/?a=b#c');
  });

  test('says how long to wait after too many tries', async () => {
    const data = { email: newAddress(), password: 'wrong' };
    const page = await open(null, '/sign-in/');
    await Promise.all(Array.from({ length: 10 }, () => page.request.post('/v1/session/sign-in', { data })));
    await page.getByLabel('Email').fill(data.email);
    await enterPassword(page, data.password);
    await expect(alert(page)).toHaveText(/^Too many attempts\. Try again in \d+ min$/);
  });

  test('replaces a forgotten password by mail', SLOW, async () => {
    const email = newAddress();
    const page = await open(await platform.tenant(), '/', { email });
    await signOut(page);
    await page.getByLabel('Email').fill(email);
    await click(page, 'Forgot your password?');
    await expect(heading(page)).toHaveText('Reset your password');
    await checkLooks(page, 'forgotten');
    await click(page, 'Send the link');
    await expect(page.getByText('a link is on its way')).toContainText(email);
    const mail = () => mails.find(({ to, subject }) => to.text === email && subject.startsWith('Reset'));
    await expect.poll(mail).toBeDefined();

    await page.goto(linkIn(mail().text));
    await expect(heading(page)).toHaveText('Choose a new password');
    await checkLooks(page, 'reset');
    await enterPassword(page, PASSWORD);
    await expect(tenantMenu(page)).toBeVisible();
  });

  test('takes the invited through OIDC, and tells them when they belong nowhere', SLOW, async () => {
    const [admin, email] = [await platform.tenant(), newAddress()];
    const { id, link } = await invite(admin, member(email));
    const page = await open(null, `${front.url}/sign-in/`);
    await throughProvider(page, email);
    await expect(alert(page)).toContainText('That account has no invitation');

    await page.goto(front.url + link);
    await throughProvider(page, email);
    await expect(page.getByText(`You are signed in as ${email}`)).toBeVisible();
    await click(page, 'Accept');
    await signOut(page);

    await page.goto(`${front.url}/nowhere/?q=a%20b#c`);
    await throughProvider(page, email);
    await expect(tenantMenu(page)).toBeVisible();
    await expect(page).toHaveURL(`${front.url}/nowhere/?q=a%20b#c`);

    await admin.ok('DELETE', `/v1/members/${id}`);
    await page.reload();
    await expect(page.getByText(`Ask an admin to invite ${email}`)).toBeVisible();
    await checkLooks(page, 'no-tenant');
  });

  test('opens the console once from the link of keelson dev, which has no OIDC and no mail', SLOW, async () => {
    const link = await startDev();
    const page = await open(null, link);
    await expect(page.getByRole('link', { name: 'Operator' })).toBeVisible();
    await signOut(page);
    await expect(page.getByRole('button', { name: 'single sign-on' })).toBeHidden();

    await page.goto(link);
    await page.getByRole('link', { name: 'Go to sign in' }).click();
    await page.getByLabel('Email').fill('admin@example.com');
    await click(page, 'Forgot your password?');
    await click(page, 'Send the link');
    await expect(alert(page)).toHaveText('This server sends no mail. Ask an admin for a new invitation');
  });

  test('comes compressed', async () => {
    for (const encoding of ['br', 'gzip']) {
      const response = await fetch(`${front.url}/sign-in/`, { headers: { 'accept-encoding': encoding } });
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'content-encoding': encoding,
        vary: expect.stringMatching(/accept-encoding/i),
      });
      expect(await response.text()).toMatch(/^<!DOCTYPE html>/);
    }
  });
}

describeConsole('sign-in', journeys, { env });
