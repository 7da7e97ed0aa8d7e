const LEASE = 'lease:';
const PRINCIPAL = 'principal:';

/** The epoch is part of each event's hash, so that no worker can mistake another's commit for its own. */
export const leaseActor = (epoch: number): string => `${LEASE}${epoch}`;
export const principalActor = (id: string): string => `${PRINCIPAL}${id}`;
export const CALLBACK_ACTOR = 'callback';
export const PLATFORM_ACTOR = 'platform';
export const principalOf = (actor: string): string => actor.slice(PRINCIPAL.length);
export const isLeaseActor = (actor: string): boolean => actor.startsWith(LEASE);
