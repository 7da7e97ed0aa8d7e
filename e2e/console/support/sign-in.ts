import { randomUUID } from 'node:crypto';
import { linkIn, newAddress, tokenIn } from '../../support/sign-in.ts';

/** Adds a member, and gives their id and their link. */
export async function invite(admin, member) {
  const { id } = await admin.post('/v1/members', member);
  return { id, link: linkIn((await admin.post(`/v1/members/${id}/invitation`)).url) };
}

async function inviteOperator({ stack }, { name, email }) {
  return { link: linkIn((await stack.cli(['admin', 'invite', email, '--name', name, '--operator'])).stdout) };
}

/**
 * Invites a person to the tenants of `admin` and of the admins in `also`, and accepts with the browser's own cookies.
 * No page is loaded for it, and only the first invitation pays for hashing a password.
 */
export async function signIn(context, platform, admin, person) {
  const {
    role = 'admin',
    name = `Test ${role}`,
    email = newAddress(),
    password = randomUUID(),
    groups = [],
    operator = false,
    also = [],
  } = person;
  const invitations = await Promise.all([
    ...(admin ? [admin, ...also] : []).map((client) => invite(client, { name, email, role, groups })),
    ...(operator ? [inviteOperator(platform, { name, email })] : []),
  ]);
  for (const [index, { link }] of invitations.entries()) {
    const data = { token: tokenIn(link), ...(index === 0 && { password }) };
    await context.request.post('/v1/session/join', { data, failOnStatusCode: true });
  }
}
