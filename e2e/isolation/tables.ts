/** The tables that hold nothing of any tenant. */
const SHARED_TABLES = ['_prisma_migrations', 'workers'];

const TABLES = `
  SELECT oid, relname AS name, relkind, reloptions, relrowsecurity AND relforcerowsecurity AS forced,
         CASE WHEN relname = 'tenants' THEN 'id'
              ELSE (SELECT attname FROM pg_attribute WHERE attrelid = c.oid AND attname = 'tenant_id') END AS tenant
  FROM pg_class c WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v', 'm')`;

/** Each table that has tenants' rows, with the column that says whose a row is. */
export const TENANT_TABLES = `SELECT name, tenant FROM (${TABLES}) t WHERE tenant IS NOT NULL AND relkind = 'r'`;

/** Whatever in the schema would let one tenant's transaction reach another's rows, as what to do about it. */
export const GAPS = `
  WITH tables AS (${TABLES})
  SELECT name || ': needs ENABLE and FORCE ROW LEVEL SECURITY, or a place in SHARED_TABLES' AS gap FROM tables
  WHERE relkind <> 'v' AND NOT forced AND (tenant IS NOT NULL OR name <> ALL ('{${SHARED_TABLES}}'))
  UNION ALL
  SELECT name || ': a view needs security_invoker' FROM tables
  WHERE relkind = 'v' AND NOT coalesce(reloptions && '{security_invoker=true,security_invoker=on}', false)
  UNION ALL
  SELECT tablename || ': the policy ' || policyname || ' must compare with current_tenant()' FROM pg_policies
  WHERE roles && '{keelson_app,public}' AND permissive = 'PERMISSIVE'
    AND (qual !~ 'current_tenant' OR with_check !~ 'current_tenant')
  UNION ALL
  SELECT own.name || ': the foreign key ' || conname || ' must include tenant_id' FROM pg_constraint
  JOIN tables own ON own.oid = conrelid JOIN tables other ON other.oid = confrelid
  WHERE own.tenant IS NOT NULL AND other.tenant IS NOT NULL AND pg_get_constraintdef(pg_constraint.oid) !~ 'tenant_id'
  ORDER BY 1`;

/** All that the database holds of a tenant, by table. */
export async function rowsOf({ query }, tenantId) {
  const selects = (await query(TENANT_TABLES)).map(
    ({ name, tenant }) => `SELECT '${name}' AS source, t::text AS row FROM ${name} t WHERE ${tenant} = $1`,
  );
  return query(`${selects.join(' UNION ALL ')} ORDER BY 1, 2`, [tenantId]);
}
