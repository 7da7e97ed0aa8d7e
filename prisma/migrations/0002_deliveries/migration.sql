-- One notice on its way to one destination. It refers to no projection, so a rebuild leaves it alone.
CREATE TABLE deliveries (
  tenant_id  uuid NOT NULL REFERENCES tenants,
  id         uuid NOT NULL,
  webhook    text COLLATE "C" NOT NULL,
  channel    text NOT NULL CHECK (channel IN ('http', 'slack', 'email')),
  recipient  text,
  event      text NOT NULL,
  run_id     uuid,
  -- A JSON string, as in runs.
  end_user   text,
  payload    text NOT NULL,
  status     text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'delivered', 'failed')),
  -- JSON texts, oldest first.
  attempts   text[] NOT NULL DEFAULT '{}',
  -- The place in the schedule of retries, which a redelivery starts anew.
  tries      integer NOT NULL DEFAULT 0,
  -- Names the attempt under way, which has until due_at to record its answer.
  claim      uuid,
  due_at     timestamptz DEFAULT now(),
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  CHECK ((status = 'pending') = (due_at IS NOT NULL))
);
CREATE INDEX deliveries_due ON deliveries (tenant_id, webhook, due_at, id) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_by_webhook ON deliveries (tenant_id, webhook, id);
CREATE INDEX deliveries_by_run ON deliveries (tenant_id, run_id) WHERE run_id IS NOT NULL;
CREATE INDEX deliveries_by_end_user ON deliveries (tenant_id, end_user) WHERE end_user IS NOT NULL;
CREATE INDEX deliveries_by_age ON deliveries (created_at);

-- The versions of webhooks whose endpoint has answered 410.
CREATE TABLE disabled_webhooks (
  tenant_id   uuid NOT NULL REFERENCES tenants,
  name        text COLLATE "C" NOT NULL,
  version     integer NOT NULL,
  disabled_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, name, version)
);

ALTER TABLE deliveries ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
ALTER TABLE disabled_webhooks ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_tenant ON deliveries TO keelson_app USING (tenant_id = (SELECT current_tenant()));
CREATE POLICY own_tenant ON disabled_webhooks TO keelson_app USING (tenant_id = (SELECT current_tenant()));
GRANT SELECT, INSERT, UPDATE, DELETE ON deliveries, disabled_webhooks TO keelson_app;

CREATE POLICY is_pending ON deliveries FOR SELECT TO keelson_platform USING (due_at IS NOT NULL);
CREATE POLICY has_expired ON deliveries FOR DELETE TO keelson_platform
  USING (created_at < now() - interval '30 days' AND due_at IS NULL);
GRANT SELECT (tenant_id, webhook, due_at), DELETE ON deliveries TO keelson_platform;

-- Steps through the index from webhook to webhook, so the cost does not grow with a dead endpoint's backlog.
CREATE FUNCTION webhooks_with_due_deliveries() RETURNS TABLE (tenant_id uuid, webhook text)
LANGUAGE sql STABLE SET role = keelson_platform SET enable_seqscan = off SET jit = off AS $$
  WITH RECURSIVE earliest AS (
    (SELECT tenant_id, webhook, due_at FROM deliveries WHERE due_at IS NOT NULL
     ORDER BY tenant_id, webhook, due_at LIMIT 1)
    UNION ALL
    SELECT next.* FROM earliest, LATERAL (
      SELECT d.tenant_id, d.webhook, d.due_at FROM deliveries d
      WHERE d.due_at IS NOT NULL AND (d.tenant_id, d.webhook) > (earliest.tenant_id, earliest.webhook)
      ORDER BY d.tenant_id, d.webhook, d.due_at LIMIT 1
    ) next
  )
  SELECT tenant_id, webhook FROM earliest WHERE due_at <= now() ORDER BY due_at
$$;

-- The policy has_expired chooses the rows.
CREATE FUNCTION forget_deliveries() RETURNS void LANGUAGE sql SET role = keelson_platform AS $$
  DELETE FROM deliveries
$$;

-- As before, but oldest first, so that notices are filed in the order of their commits.
CREATE OR REPLACE FUNCTION claim_messages(most_per_tenant integer) RETURNS SETOF outbox LANGUAGE plpgsql AS $$
DECLARE
  tenant uuid;
  chosen uuid[];
BEGIN
  FOREACH tenant IN ARRAY ARRAY(SELECT tenants_with_due_messages()) LOOP
    PERFORM enter_tenant(tenant);
    chosen := ARRAY(SELECT id FROM outbox WHERE due_at <= now() ORDER BY due_at LIMIT most_per_tenant FOR UPDATE SKIP LOCKED);
    RETURN QUERY
      WITH claimed AS (
        UPDATE outbox SET attempts = attempts + 1, due_at = now() + interval '15 seconds' * 2 ^ least(attempts, 8)
        WHERE tenant_id = tenant AND id = ANY (chosen) RETURNING *
      )
      SELECT * FROM claimed ORDER BY array_position(chosen, id);
  END LOOP;
END $$;
