-- keelson_eraser is the only role that can delete events, and only those of runs that have a tombstone.
DO $$
BEGIN
  BEGIN
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'keelson_eraser') THEN
      CREATE ROLE keelson_eraser NOLOGIN NOSUPERUSER NOBYPASSRLS;
    END IF;
  EXCEPTION WHEN duplicate_object OR unique_violation THEN
    NULL; -- Roles belong to the cluster, and another of its databases was migrating too.
  END;
  BEGIN
    SET LOCAL ROLE keelson_eraser;
    RESET ROLE;
  EXCEPTION WHEN insufficient_privilege THEN
    GRANT keelson_eraser TO SESSION_USER;
  END;
  EXECUTE format('GRANT USAGE ON SCHEMA %I TO keelson_eraser', current_schema());
END $$;

-- What is left of an erased run. Like the log, it is no projection: a rebuild reads it.
CREATE TABLE tombstones (
  tenant_id uuid NOT NULL REFERENCES tenants,
  run_id    uuid NOT NULL,
  erased_at timestamptz(3) NOT NULL,
  -- Where the log ended.
  seq       integer NOT NULL,
  hash      text NOT NULL,
  -- The exact JSON text that was signed.
  spend     text NOT NULL,
  signature text NOT NULL,
  -- Whose spend it is, as the ledger names them. It is outside the signature, so that it can be erased in its turn.
  end_user  text NOT NULL,
  PRIMARY KEY (tenant_id, run_id)
);
CREATE INDEX tombstones_by_end_user ON tombstones (tenant_id, end_user);

CREATE TABLE retention (
  tenant_id uuid PRIMARY KEY REFERENCES tenants,
  days      integer NOT NULL CHECK (days > 0)
);

-- The ids in a sealed answer, by which an erasure finds it.
ALTER TABLE idempotency_keys ADD COLUMN mentions uuid[] NOT NULL DEFAULT '{}';

ALTER TABLE tombstones ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
ALTER TABLE retention ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_tenant ON tombstones TO keelson_app, keelson_eraser USING (tenant_id = (SELECT current_tenant()));
CREATE POLICY own_tenant ON retention TO keelson_app USING (tenant_id = (SELECT current_tenant()));
CREATE POLICY directory ON retention FOR SELECT TO keelson_platform USING (current_tenant() IS NULL);
CREATE POLICY has_tombstone ON run_commits TO keelson_eraser USING (
  tenant_id = (SELECT current_tenant())
  AND EXISTS (SELECT FROM tombstones t WHERE t.tenant_id = run_commits.tenant_id AND t.run_id = run_commits.run_id));

GRANT SELECT, INSERT, UPDATE (end_user) ON tombstones TO keelson_app;
GRANT SELECT, INSERT, UPDATE, DELETE ON retention TO keelson_app;
GRANT SELECT (tenant_id) ON retention TO keelson_platform;
GRANT SELECT (tenant_id, run_id) ON tombstones TO keelson_eraser;
GRANT SELECT (tenant_id, run_id), DELETE ON run_commits TO keelson_eraser;

CREATE FUNCTION erase_events(run_ids uuid[]) RETURNS void LANGUAGE sql SET role = keelson_eraser AS $$
  DELETE FROM run_commits WHERE run_id = ANY (run_ids)
$$;

CREATE FUNCTION tenants_with_retention() RETURNS SETOF uuid LANGUAGE sql STABLE SET role = keelson_platform AS $$
  SELECT tenant_id FROM retention
$$;

-- Late writers --------------------------------------------------------------------------------------------------------

-- An erasure locks its runs, so this waits for one that is under way, and holds off the next until the caller commits.
CREATE FUNCTION any_erased(tenant uuid, run_ids uuid[]) RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  PERFORM FROM runs WHERE tenant_id = tenant AND id = ANY (run_ids) ORDER BY id FOR KEY SHARE;
  RETURN EXISTS (SELECT FROM tombstones WHERE tenant_id = tenant AND run_id = ANY (run_ids));
END $$;

CREATE FUNCTION refuse_erased_run() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  IF EXISTS (SELECT FROM tombstones WHERE tenant_id = NEW.tenant_id AND run_id = NEW.id)
     OR (NEW.parent_id IS NOT NULL AND any_erased(NEW.tenant_id, ARRAY[NEW.parent_id])) THEN
    RAISE 'The run or its parent was erased' USING ERRCODE = 'KL003';
  END IF;
  RETURN NULL;
END $$;

-- After the insert, which is what waits for an erasure of the same id.
CREATE TRIGGER stays_erased AFTER INSERT ON runs FOR EACH ROW EXECUTE FUNCTION refuse_erased_run();

-- For any table with a run_id that is written outside the run's own commits.
CREATE FUNCTION skip_if_erased() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN NOT any_erased(NEW.tenant_id, ARRAY[NEW.run_id]) THEN NEW END;
END $$;

CREATE TRIGGER stays_erased BEFORE INSERT ON dead_letters FOR EACH ROW EXECUTE FUNCTION skip_if_erased();
CREATE TRIGGER stays_erased BEFORE INSERT ON deliveries FOR EACH ROW EXECUTE FUNCTION skip_if_erased();
