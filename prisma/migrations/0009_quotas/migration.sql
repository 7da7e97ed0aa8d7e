-- JSON text: how much the operator lets the tenant ask of the API. What it leaves out has its default.
ALTER TABLE tenants ADD COLUMN quota text NOT NULL DEFAULT '{}';

-- A token bucket that all API processes report to. Below zero it is a debt.
CREATE UNLOGGED TABLE request_buckets (
  tenant_id uuid PRIMARY KEY REFERENCES tenants,
  level     double precision NOT NULL,
  at        timestamptz NOT NULL
);

ALTER TABLE request_buckets ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_tenant ON request_buckets TO keelson_app USING (tenant_id = (SELECT current_tenant()));
GRANT SELECT, INSERT, UPDATE ON request_buckets TO keelson_app;

-- Takes out requests that were admitted over the last `lag` seconds, and gives what is left. The bucket holds a
-- second's worth, and a debt is at most ten seconds' worth.
CREATE FUNCTION report_requests(tenant uuid, admitted integer, rate integer, lag double precision)
RETURNS double precision LANGUAGE plpgsql AS $$
DECLARE
  remaining double precision;
BEGIN
  PERFORM enter_tenant(tenant);
  INSERT INTO request_buckets VALUES (tenant, rate, now() - lag * interval '1 s') ON CONFLICT DO NOTHING;
  UPDATE request_buckets SET
    level = greatest(-10 * rate, least(rate,
      least(rate * (1 + lag), level + rate * extract(epoch FROM clock_timestamp() - at)) - admitted)),
    at = clock_timestamp()
  WHERE tenant_id = tenant RETURNING level INTO remaining;
  RETURN remaining;
END $$;
