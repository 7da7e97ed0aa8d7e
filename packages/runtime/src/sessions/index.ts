export { dismissOperator, inviteAdmin } from './first-admin.ts';
export { inviteMember } from './invitations.ts';
export { join } from './join.ts';
export { readLink } from './links.ts';
export { finishOidc, startOidc } from './oidc.ts';
export { closeSessions } from './on-demand.ts';
export { changePassword, requestReset, signIn } from './passwords.ts';
export { authenticateSession, readSession, signOut, type Visitor } from './session.ts';
