import { stringifyJson, type ServiceResource } from '@keelson/contracts';
import type { Delivery } from '@keelson/engine';
import type { OutgoingCall } from '@keelson/tools';
import type { Runtime } from '../runtime.ts';
import type { Guard } from '../tools/guard.ts';
import { misdirection } from './destinations.ts';
import { refresh, revoke, type Refresh } from './refresh.ts';
import { expiresWithin, findCredential, openTokens, statusOf, type Credential, type Tokens } from './stored.ts';

interface Held {
  service: ServiceResource;
  credential: Credential;
  tokens: Tokens;
  secrets: ReadonlyMap<string, string>;
}

/** A token is refreshed this long before its end, unless it is no older than that. */
const MARGIN_MS = 60_000;

const AGAIN: Delivery = { status: 'deferred', text: "The end user's token is being refreshed", retryAfterMs: 100 };

const never = (text: string): Delivery => ({ status: 'unsent', text, transient: false });

const isYoung = ({ refreshedAt }: Credential): boolean => Date.now() - (refreshedAt?.getTime() ?? 0) < MARGIN_MS;

function awaitToken({ name, waitSeconds }: ServiceResource, state: 'missing' | 'expired' | 'revoked'): Delivery {
  const text = `The end user's credential for ${name} is ${state}`;
  return { status: 'deferred', text, wait: { kind: 'authorization', subject: name, forMs: waitSeconds * 1000 } };
}

/** The run may be pinned to an old version of the tool, but where a token may go is what the service says today. */
async function lookUp(runtime: Runtime, { tenantId, tool, userId }: OutgoingCall): Promise<Held | Delivery> {
  if (userId === undefined) return never("The tool needs an end user's credential, and the run has no onBehalfOf");
  const owner = { tenantId, endUser: stringifyJson(userId), service: tool.credential ?? '' };
  const { revision, credential } = await runtime.database.inTenant(tenantId, async (tables) => ({
    credential: await findCredential(tables, owner),
    ...(await tables.tenant.findUniqueOrThrow({ where: { id: tenantId }, select: { revision: true } })),
  }));
  const configuration = await runtime.configurations.at(tenantId, revision);
  const service = configuration.find('Service', owner.service);
  if (!service) return never(`The service "${owner.service}" has been deleted`);
  const fault = misdirection(tool, service);
  if (fault !== undefined) return never(fault);

  if (!credential) return awaitToken(service, 'missing');
  const status = statusOf(credential);
  if (status !== 'active') return awaitToken(service, status);
  const tokens = await openTokens(runtime, credential);
  if (tokens) return { service, credential, tokens, secrets: configuration.secrets };
  await revoke(runtime, credential);
  return awaitToken(service, 'revoked');
}

async function renew(runtime: Runtime, { service, credential, tokens, secrets }: Held): Promise<Refresh> {
  if (service.oauth && tokens.refresh !== undefined)
    return refresh(runtime, credential, { ...tokens, refresh: tokens.refresh }, { client: service.oauth, secrets });
  await revoke(runtime, credential);
  return { status: 'refused' };
}

function deliveryAfter(renewal: Refresh, service: ServiceResource): Delivery {
  if (renewal.status === 'refused') return awaitToken(service, 'revoked');
  if (renewal.status !== 'failed') return AGAIN;
  const text = `The end user's token for ${service.name} could not be refreshed. ${renewal.text}`;
  return { status: 'unsent', text, transient: renewal.transient };
}

async function withToken(runtime: Runtime, call: OutgoingCall): Promise<OutgoingCall | Delivery> {
  const held = await lookUp(runtime, call);
  if ('status' in held) return held;
  const { service, credential, tokens } = held;
  const isEarly = service.oauth !== undefined && credential.refreshable && !isYoung(credential);
  if (!expiresWithin(credential, isEarly ? MARGIN_MS : 0)) return { ...call, credential: tokens.access };

  const renewal = await renew(runtime, held);
  if (renewal.status === 'granted') return { ...call, credential: renewal.access };
  const stillServes = renewal.status === 'failed' && !expiresWithin(credential, 0);
  return stillServes ? { ...call, credential: tokens.access } : deliveryAfter(renewal, service);
}

/** The tool would not take the token, so it did nothing, and the call can go again with another. */
async function afterRefusal(runtime: Runtime, call: OutgoingCall, refusal: Delivery): Promise<Delivery> {
  const held = await lookUp(runtime, call);
  if ('status' in held) return held;
  if (held.tokens.access !== call.credential) return AGAIN;
  // The service has just vouched for this token, so another would fare no better.
  if (call.wasDeferred && isYoung(held.credential)) return refusal;
  return deliveryAfter(await renew(runtime, held), held.service);
}

export function credentialGuard(runtime: Runtime): Guard {
  return {
    applies: ({ tool }) => tool.credential !== undefined,
    prepare: (call) => withToken(runtime, call),
    review: async (call, delivery) =>
      delivery.status === 'finished' && delivery.unauthorized ? afterRefusal(runtime, call, delivery) : delivery,
  };
}
