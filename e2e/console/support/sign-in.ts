import { hash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@keelson/testkit';

const FILES = join(ROOT, 'dist', 'console');

function serveFile(route) {
  const { pathname } = new URL(route.request().url());
  const wanted = join(FILES, decodeURIComponent(pathname), pathname.endsWith('/') ? 'index.html' : '');
  const [path, status] = existsSync(wanted) ? [wanted, 200] : [join(FILES, '404.html'), 404];
  if (!path.endsWith('.html')) return route.fulfill({ path });
  const scripts = [...readFileSync(path, 'utf8').matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs)];
  const hashes = scripts.map(([, code]) => `'sha256-${hash('sha256', code, 'base64')}'`).join(' ');
  const policy = `default-src 'self'; script-src 'self' ${hashes}; style-src 'self' 'unsafe-inline'; img-src 'self' data:`;
  return route.fulfill({ path, status, contentType: 'text/html', headers: { 'content-security-policy': policy } });
}

async function admit(admin, member) {
  const { id } = await admin.post('/v1/members', member);
  const { key } = await admin.withRole(member.role, { owner: id });
  const { tenant } = await admin.get('/v1/me');
  return { key, tenant: { id: tenant.id, name: tenant.name, role: member.role } };
}

/**
 * Makes a person a member of the tenants of `admin` and of the admins in `also`, and signs the browser in as them.
 * The browser is handed the console's files and its session from here, and sends a key of that member's.
 */
export async function signIn(context, platform, admin, person) {
  const {
    role = 'admin',
    name = `Test ${role}`,
    email = `${randomUUID()}@example.com`,
    groups = [],
    operator = false,
    also = [],
  } = person;
  const places = await Promise.all(
    (admin ? [admin, ...also] : []).map((client) => admit(client, { name, email, role, groups })),
  );
  const keys = new Map(places.map(({ key, tenant }) => [tenant.id, key]));
  if (operator) keys.set('platform', platform.stack.operatorKey);
  let session = {
    user: keys.size > 0 ? { id: email, name, email } : null,
    operator,
    tenants: places.map(({ tenant }) => tenant),
    oidc: null,
  };

  await context.route(`${platform.servers[0].url}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    if (!pathname.startsWith('/v1/')) return serveFile(route);
    if (pathname === '/v1/session/sign-out') session = { ...session, user: null, tenants: [] };
    if (pathname.startsWith('/v1/session')) return route.fulfill({ json: session });
    const headers = route.request().headers();
    return route.continue({ headers: { ...headers, authorization: `Bearer ${keys.get(headers['keelson-tenant'])}` } });
  });
}
