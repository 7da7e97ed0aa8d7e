import { dayOf, Problem } from '@keelson/contracts';
import type { Movement } from '@keelson/engine';
import type { TenantTables, UsageEntry } from '@keelson/store';
import type { Allowance, Spender } from '../budgets/allowances.ts';
import { budgetPostings } from '../budgets/postings.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';

export interface Charge {
  spender: Spender;
  model: string;
  at: number;
  tokens: number;
  nanos: number;
  estimatedNanos: number;
  /** New spending must fit the budgets. A correction is recorded whatever it is. */
  isNew: boolean;
}

const OVER_BUDGET = 'KL004';

/** An upload is no run, so the allowances of agents and end users count it without refusing it. */
const binding = (allowances: readonly Allowance[], { agent }: Spender): Allowance[] =>
  allowances.map((allowance) =>
    agent === '' && ['agent', 'user'].includes(allowance.scope)
      ? { ...allowance, amountFor: () => undefined }
      : allowance,
  );

/** Tells whether the configuration is still the current one. Nothing is posted otherwise. */
async function post(tables: TenantTables, configuration: Configuration, charge: Charge): Promise<boolean> {
  const { spender, model, at, tokens, nanos, estimatedNanos, isNew } = charge;
  const { agent, user, key } = spender;
  await tables.$executeRaw`
    SELECT pg_advisory_xact_lock_shared(tenant_lock(platform_id())), pg_advisory_xact_lock_shared(tenant_lock(current_tenant()))`;
  const { tenantId: id, revision, allowances } = configuration;
  if ((await tables.tenant.count({ where: { id, revision } })) === 0) return false;
  const day = dayOf(at);
  // The end user may have been erased since the charge, and a correction must not bring their id back.
  const charged = await tables.$queryRaw<unknown[]>`SELECT 1 FROM retrieval_spend WHERE end_user = ${user} LIMIT 1`;
  if (!isNew && charged.length === 0) return true;
  const nothing = { turns: 0, outputTokens: 0, heldTokens: 0, heldNanos: 0 };
  const usage: UsageEntry = { day, agent, model, tool: '', user, key, tokens, nanos, estimatedNanos, ...nothing };
  const movement: Movement = { at, keyId: key, isNew, held: { usd: 0, tokens: 0 }, spent: { usd: nanos, tokens } };
  const postings = budgetPostings(movement, usage, binding(allowances, spender));
  await tables.$executeRaw`
    SELECT post_to_ledger(current_tenant(), 0::smallint, ${JSON.stringify(postings)}::jsonb),
           add_usage(current_tenant(), 0::smallint, ${JSON.stringify([usage])}::jsonb),
           add_retrieval_spend((current_tenant(), ${day}::date, ${agent}::text, ${model}::text, ${user}::text, ${key}::text,
                                ${tokens}::bigint, ${nanos}::bigint, ${estimatedNanos}::bigint))`;
  return true;
}

/** Posts to the same accounts as a run's commit does, under the same lock and ceilings. */
export async function recordCharge(runtime: Runtime, tenantId: string, charge: Charge): Promise<void> {
  try {
    for (let isPosted = false; !isPosted;) {
      const configuration = await runtime.configurations.latest(tenantId);
      isPosted = await runtime.database.inTenant(tenantId, (tables) => post(tables, configuration, charge));
    }
  } catch (error) {
    if (!String(error).includes(OVER_BUDGET)) throw error;
    throw new Problem('forbidden', `A budget has too little left for the model "${charge.model}"`);
  }
}

/** Keeps an erased end user's spend under another name. */
export async function reassignRetrievalSpend(tables: TenantTables, user: string, heir: string): Promise<void> {
  await tables.$executeRaw`
    WITH removed AS (DELETE FROM retrieval_spend WHERE end_user = ${user} RETURNING *)
    SELECT add_retrieval_spend((tenant_id, day, agent, model, ${heir}::text, key_id, tokens, nanos, estimated_nanos))
    FROM removed`;
}
