const LEASE = 'lease:';

/** The epoch is part of each event's hash, so that no worker can mistake another's commit for its own. */
export const leaseActor = (epoch: number): string => `${LEASE}${epoch}`;
export const principalActor = (id: string): string => `principal:${id}`;
export const isLeaseActor = (actor: string): boolean => actor.startsWith(LEASE);
