import { eventually } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { Client } from './support/client.ts';
import { calls, sharedPlatform, turns } from './support/platform.ts';
import { newAddress, PASSWORD, startSignInServices, tokenIn } from './support/sign-in.ts';

const PUBLIC_URL = 'https://keelson.example.com';
const OTHER_PASSWORD = 'another long password';

const { mails, env } = await startSignInServices(PUBLIC_URL);
const platform = sharedPlatform({ env: { ...env, KEELSON_TRUSTED_PROXIES: '127.0.0.1' } });

/** A client that keeps cookies, and acts in one tenant. */
class Browser extends Client {
  constructor(tenantId = undefined, jar = new Map(), url = platform.servers[0].url) {
    super(url);
    Object.assign(this, { tenantId, jar });
  }

  in(tenantId) {
    return new Browser(tenantId, this.jar);
  }

  async fetch(method, path, body = undefined, headers = {}) {
    const response = await fetch(this.url + path, {
      method,
      redirect: 'manual',
      body: body && JSON.stringify(body),
      headers: {
        cookie: [...this.jar].map((pair) => pair.join('=')).join('; '),
        'content-type': 'application/json',
        ...(this.tenantId && { 'keelson-tenant': this.tenantId }),
        ...headers,
      },
    });
    for (const cookie of response.headers.getSetCookie()) this.jar.set(.../^(.*?)=([^;]*)/.exec(cookie).slice(1));
    return response;
  }

  async status(method, path, body = undefined, headers = {}) {
    return (await this.send(method, path, body, headers)).status;
  }

  signIn(email, password, headers = {}) {
    return this.status('POST', '/v1/session/sign-in', { email, password }, headers);
  }

  join(token, password = undefined) {
    return this.status('POST', '/v1/session/join', { token, password });
  }

  async tenants() {
    return (await this.get('/v1/session')).tenants.map(({ id }) => id).toSorted();
  }

  /** Goes to the provider and back, and gives the path at which it ends. */
  async throughProvider(claims, body = {}) {
    const { url } = await this.post('/v1/session/oidc', body);
    const back = await fetch(`${url}&${new URLSearchParams(claims)}`, { redirect: 'manual' });
    return (await this.fetch('GET', back.headers.get('location').replace(PUBLIC_URL, ''))).headers.get('location');
  }
}

async function invited(admin, email = newAddress(), role = 'reviewer') {
  const fields = { name: 'Member', email, role };
  const { id } = await admin.post('/v1/members', fields);
  const invite = async () => tokenIn((await admin.post(`/v1/members/${id}/invitation`)).url);
  const change = (changes) => admin.ok('PUT', `/v1/members/${id}`, { ...fields, ...changes });
  return { id, email, invite, change, token: await invite(), browser: new Browser(admin.tenantId) };
}

async function joined(admin, email = undefined, password = PASSWORD) {
  const member = await invited(admin, email);
  expect(await member.browser.join(member.token, password)).toBe(204);
  return member;
}

describe('an invitation', () => {
  it('is mailed, can be read, and signs in once', async () => {
    const admin = await platform.tenant();
    const { id, email, token, browser } = await invited(admin);
    expect(mails.find(({ to }) => to.text === email).text).toContain(`${PUBLIC_URL}/join/#${token}`);
    expect(await browser.get('/v1/session')).toEqual({ user: null, operator: false, tenants: [], oidc: true });
    expect(await browser.post('/v1/session/link', { token })).toMatchObject({ email, tenant: { name: 'Test' } });
    expect([await browser.join(token), await browser.join(token, 'short')]).toEqual([401, 400]);

    const join = () => browser.send('POST', '/v1/session/join', { token, password: PASSWORD });
    const answers = await Promise.all([join(), join()]);
    expect(answers.map(({ status }) => status).toSorted()).toEqual([204, 404]);
    expect(answers.flatMap(({ headers }) => headers.getSetCookie())[0]).toMatch(/HttpOnly; Secure; SameSite=Lax/);
    expect(await browser.get('/v1/session')).toMatchObject({
      user: { name: 'Member', email },
      tenants: [{ id: admin.tenantId, name: 'Test', role: 'reviewer' }],
    });
    expect((await browser.get('/v1/me')).principal.id).toBe(id);
    expect(await admin.list('/v1/members')).toMatchObject([{ joined: true }]);
    expect(await admin.list('/v1/audit?action=member.joined')).toMatchObject([{ by: { id } }]);
  });

  it('ends when it is replaced, expires, or its member gets another address', async () => {
    const { id, token, invite, change, browser } = await invited(await platform.tenant());
    const second = await invite();
    expect(await browser.join(token, PASSWORD)).toBe(404);
    await platform.stack.query(`UPDATE sign_in_links SET expires_at = now() WHERE principal_id = '${id}'`);
    expect(await browser.join(second, PASSWORD)).toBe(404);
    const third = await invite();
    await change({ email: newAddress() });
    expect(await browser.join(third, PASSWORD)).toBe(404);
  });

  it('adds a tenant to the account that is signed in, if it is for that address', async () => {
    const [first, second] = [await platform.tenant(), await platform.tenant()];
    const { email, browser } = await joined(first);
    expect(await browser.join((await invited(second)).token)).toBe(403);
    expect(await browser.join((await invited(second, email)).token)).toBe(204);
    expect(await browser.tenants()).toEqual([first.tenantId, second.tenantId]);
  });

  it("gives an admin who accepts it in someone's name nothing of theirs, before or after they join", async () => {
    const [early, own, late] = [await platform.tenant(), await platform.tenant(), await platform.tenant()];
    const email = newAddress();
    const before = await joined(early, email, OTHER_PASSWORD);
    await joined(own, email);
    const after = await joined(late, email, `${OTHER_PASSWORD}!`);
    expect([await before.browser.tenants(), await after.browser.tenants()]).toEqual([
      [early.tenantId],
      [late.tenantId],
    ]);
    expect(await before.browser.in(own.tenantId).status('GET', '/v1/runs')).toBe(403);
    const owner = new Browser();
    await owner.signIn(email, PASSWORD);
    expect(await owner.tenants()).toEqual([own.tenantId]);
  });

  it('moves only its own membership when it is used again for a forgotten password', async () => {
    const [first, second] = [await platform.tenant(), await platform.tenant()];
    const { email, browser, invite } = await joined(first);
    await joined(second, email);
    const again = new Browser();
    await again.join(await invite(), OTHER_PASSWORD);
    expect([await again.tenants(), await browser.tenants()]).toEqual([[first.tenantId], [second.tenantId]]);
  });
});

describe('a session', () => {
  it('acts with the role that the member has now, and ends with the membership', async () => {
    const admin = await platform.tenant();
    const { id, email, browser, change } = await joined(admin);
    expect(await browser.status('PUT', '/v1/secrets/KEY', { value: 'v' })).toBe(403);
    await change({ role: 'admin' });
    expect(await browser.status('PUT', '/v1/secrets/KEY', { value: 'v' })).toBe(200);
    expect(await browser.in('platform').status('GET', '/v1/tenants')).toBe(403);
    expect(await browser.in('x').status('GET', '/v1/runs')).toBe(400);
    await admin.ok('DELETE', `/v1/members/${id}`);
    await admin.post('/v1/members', { name: 'Back', email, role: 'admin' });
    expect(await browser.status('GET', '/v1/runs')).toBe(403);
    expect(await new Browser().signIn(email, PASSWORD)).toBe(401);
  });

  it('counts only beside the tenant header, and from this site', async () => {
    const { email, browser } = await joined(await platform.tenant());
    const from = (headers) => browser.status('GET', '/v1/runs', undefined, headers);
    const foreign = { origin: 'https://other.example.com' };
    expect(await browser.in(undefined).status('GET', '/v1/runs')).toBe(401);
    expect([await from(foreign), await from({ 'sec-fetch-site': 'same-site' })]).toEqual([403, 403]);
    expect(await from({ origin: PUBLIC_URL })).toBe(200);
    expect(await browser.signIn(email, PASSWORD, foreign)).toBe(403);
    expect(await browser.status('POST', '/v1/session/sign-out', undefined, foreign)).toBe(403);
    expect(await browser.status('POST', '/v1/session/sign-up/email', {})).toBe(404);
  });

  it('ends at sign-out, and so do its streams', { timeout: 90_000 }, async () => {
    const { admin } = await platform.setUp({ script: turns(calls(['pay'])), tools: { pay: {} }, rules: [] });
    const { browser } = await joined(admin);
    const copy = new Browser(admin.tenantId, new Map(browser.jar));
    const { id } = await admin.run();
    const stream = await browser.fetch('GET', `/v1/runs/${id}/events`, undefined, { accept: 'text/event-stream' });
    await browser.post('/v1/session/sign-out');
    expect(await copy.status('GET', '/v1/runs')).toBe(401);
    await expect(stream.text()).rejects.toThrow('terminated');
  });
});

describe('a password', () => {
  it('can be changed, which ends the other sessions', async () => {
    const { email, browser } = await joined(await platform.tenant());
    const other = new Browser();
    expect(await other.signIn(email.toUpperCase(), PASSWORD)).toBe(204);
    const change = (currentPassword) =>
      browser.status('POST', '/v1/session/password', { currentPassword, newPassword: OTHER_PASSWORD });
    expect([await change('wrong'), await change(PASSWORD)]).toEqual([400, 204]);
    expect([(await browser.tenants()).length, (await other.tenants()).length]).toEqual([1, 0]);
    expect([await other.signIn(email, PASSWORD), await other.signIn(email, OTHER_PASSWORD)]).toEqual([401, 204]);
  });

  it('is reset by mail, which shuts out whoever else had used the address', async () => {
    const [first, second] = [await platform.tenant(), await platform.tenant()];
    const { email, browser: squatter } = await joined(first, undefined, OTHER_PASSWORD);
    await joined(second, email);
    const owner = new Browser();
    for (const address of [newAddress(), email]) await owner.post('/v1/session/reset', { email: address });
    const resets = () => mails.filter(({ subject }) => subject.startsWith('Reset'));
    await eventually(() => expect(resets().map(({ to }) => to.text)).toEqual([email]));
    expect(await owner.join(tokenIn(resets()[0].text), 'a wholly new password')).toBe(204);
    expect(await owner.tenants()).toEqual([first.tenantId, second.tenantId]);
    expect((await squatter.get('/v1/session')).user).toBeNull();
    expect(await squatter.signIn(email, OTHER_PASSWORD)).toBe(401);
  });

  it('gets ten tries from a client across processes, and only a trusted proxy can name another client', async () => {
    const { email, browser } = await joined(await platform.tenant());
    const { url } = await platform.stack.start('api', { KEELSON_TRUSTED_PROXIES: undefined });
    const tries = await Promise.all(Array.from({ length: 12 }, () => browser.signIn(email, 'wrong')));
    expect(tries.filter((status) => status === 401)).toHaveLength(9);
    const forwarded = { 'x-forwarded-for': '192.0.2.1' };
    expect(await new Browser(undefined, undefined, url).signIn(email, PASSWORD, forwarded)).toBe(429);
    expect(await browser.signIn(email, PASSWORD, forwarded)).toBe(204);
  });
});

describe('OIDC', () => {
  it('makes an account only for a verified address with its invitation', async () => {
    const admin = await platform.tenant();
    const { email, token, browser } = await invited(admin);
    expect(await browser.throughProvider({ email })).toContain('/sign-in/?error=not_invited');
    expect(await browser.throughProvider({ email: newAddress() }, { token })).toContain('error=not_invited');
    expect(await browser.throughProvider({ email, unverified: '' }, { token })).toContain('error=email_not_verified');
    expect(await browser.throughProvider({ email }, { token })).toBe(`/join/#${token}`);
    expect(await browser.tenants()).toEqual([]);
    await browser.join(token);

    const later = new Browser();
    expect(await later.throughProvider({ email, sub: 'someone else' })).toContain('error=account_not_linked');
    expect(await later.throughProvider({ email }, { next: '/runs/?status=failed' })).toBe('/runs/?status=failed');
    expect(await later.tenants()).toEqual([admin.tenantId]);
    for (const next of ['//example.com', String.raw`/\example.com`, 'https://example.com'])
      expect(await later.status('POST', '/v1/session/oidc', { next })).toBe(400);
  });

  it('never leads into an account that a password made', async () => {
    const { email, browser: squatter } = await joined(await platform.tenant());
    const own = await platform.tenant();
    const { token, browser } = await invited(own, email);
    await browser.throughProvider({ email }, { token });
    await browser.join(token);
    expect(await browser.tenants()).toEqual([own.tenantId]);
    expect(await squatter.tenants()).not.toContain(own.tenantId);
  });
});

it('keelson admin makes the first admin and operator, who acts under their own name until dismissed', async () => {
  const email = newAddress();
  const args = ['admin', 'invite', email, '--name', 'First', '--new-tenant', 'Payments', '--operator'];
  const browser = new Browser('platform');
  await browser.join(tokenIn((await platform.stack.cli(args)).stdout), PASSWORD);
  expect(await browser.get('/v1/session')).toMatchObject({
    operator: true,
    tenants: [{ name: 'Payments', role: 'admin' }],
  });
  const { apiKey } = await browser.post('/v1/tenants', { name: 'Second' });
  expect(await new Client(browser.url, apiKey).list('/v1/audit')).toMatchObject([{ by: { name: 'First' } }]);
  await platform.stack.cli(['admin', 'dismiss', email]);
  expect(await browser.status('GET', '/v1/tenants')).toBe(403);
});
