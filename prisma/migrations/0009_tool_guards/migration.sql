-- Which call has the right to a business action. How that call went is read from its run's log.
CREATE TABLE actions (
  tenant_id uuid NOT NULL REFERENCES tenants,
  action    text COLLATE "C" NOT NULL,
  run_id    uuid NOT NULL,
  call_id   text NOT NULL,
  -- Noted before the run is erased, for when there is no log to ask.
  was_done  boolean NOT NULL DEFAULT false,
  PRIMARY KEY (tenant_id, action)
);
CREATE INDEX actions_by_run ON actions (tenant_id, run_id);

-- The rest is written around each call and is worth little after a crash of the database, so it waits for no sync.

-- Which call last read something. The result is in its run's log.
CREATE UNLOGGED TABLE cached_reads (
  tenant_id uuid NOT NULL REFERENCES tenants,
  key       text COLLATE "C" NOT NULL,
  run_id    uuid NOT NULL,
  call_id   text NOT NULL,
  end_user  text,
  read_at   timestamptz(3) NOT NULL,
  PRIMARY KEY (tenant_id, key)
);
CREATE INDEX cached_reads_by_run ON cached_reads (tenant_id, run_id);
CREATE INDEX cached_reads_by_end_user ON cached_reads (tenant_id, end_user) WHERE end_user IS NOT NULL;
CREATE TRIGGER stays_erased BEFORE INSERT ON cached_reads FOR EACH ROW EXECUTE FUNCTION skip_if_erased();

-- A tool whose latest attempt worked has no row.
CREATE UNLOGGED TABLE breakers (
  tenant_id  uuid NOT NULL REFERENCES tenants,
  tool       text NOT NULL,
  version    integer NOT NULL,
  failures   integer NOT NULL,
  open_until timestamptz(3),
  -- The one send that may try the tool, and when it is no longer waited for.
  trial      text,
  trial_ends timestamptz(3),
  PRIMARY KEY (tenant_id, tool, version)
);

-- The requests in flight to a target, which is Tool/NAME or Model/NAME.
CREATE UNLOGGED TABLE permits (
  tenant_id   uuid NOT NULL REFERENCES tenants,
  target      text NOT NULL,
  run_id      uuid NOT NULL,
  send        text NOT NULL,
  lease_epoch bigint,
  PRIMARY KEY (tenant_id, target, run_id, send)
);

-- When a target's latest requests started: as many as its rate limit allows.
CREATE UNLOGGED TABLE departures (
  tenant_id uuid NOT NULL REFERENCES tenants,
  target    text NOT NULL,
  number    bigint NOT NULL,
  at        timestamptz NOT NULL,
  PRIMARY KEY (tenant_id, target, number)
);

DO $$
DECLARE
  sealed text;
BEGIN
  FOREACH sealed IN ARRAY ARRAY['actions', 'cached_reads', 'breakers', 'permits', 'departures'] LOOP
    EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', sealed);
    EXECUTE format('CREATE POLICY own_tenant ON %I TO keelson_app USING (tenant_id = (SELECT current_tenant()))', sealed);
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %I TO keelson_app', sealed);
  END LOOP;
END $$;

-- Breakers ------------------------------------------------------------------------------------------------------------

-- Gives NULL if the send may go, and otherwise the milliseconds for which the breaker stays open at least.
CREATE FUNCTION pass_breaker(tenant uuid, tool_name text, tool_version integer, send text, timeout interval)
RETURNS double precision LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
  until timestamptz;
BEGIN
  PERFORM enter_tenant(tenant);
  until := (SELECT open_until FROM breakers WHERE (tenant_id, tool, version) = (tenant, tool_name, tool_version));
  IF until IS NULL THEN
    RETURN NULL;
  END IF;
  UPDATE breakers SET trial = send, trial_ends = now() + timeout
  WHERE (tenant_id, tool, version) = (tenant, tool_name, tool_version) AND greatest(open_until, trial_ends) <= now();
  RETURN CASE WHEN NOT FOUND THEN greatest(0, extract(epoch FROM until - now()) * 1000) END;
END $$;

-- `worked` is NULL for a send that says nothing of the tool. An open breaker hears only its trial: other sends began
-- before it opened.
CREATE FUNCTION tell_breaker(
  tenant uuid, tool_name text, tool_version integer, send text, worked boolean, threshold integer, pause interval
) RETURNS void LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  PERFORM enter_tenant(tenant);
  IF worked THEN
    DELETE FROM breakers
    WHERE (tenant_id, tool, version) = (tenant, tool_name, tool_version) AND (open_until IS NULL OR trial = send);
  ELSIF NOT worked THEN
    INSERT INTO breakers (tenant_id, tool, version, failures, open_until)
    VALUES (tenant, tool_name, tool_version, 1, CASE WHEN threshold = 1 THEN now() + pause END)
    ON CONFLICT ON CONSTRAINT breakers_pkey DO UPDATE SET
      failures = breakers.failures + 1,
      open_until = CASE WHEN breakers.failures + 1 >= threshold THEN now() + pause END,
      trial = NULL,
      trial_ends = NULL
    WHERE breakers.open_until IS NULL OR breakers.trial = send;
  ELSE
    UPDATE breakers SET trial = NULL, trial_ends = NULL
    WHERE (tenant_id, tool, version) = (tenant, tool_name, tool_version) AND trial = send;
  END IF;
END $$;

-- Rate and concurrency limits -----------------------------------------------------------------------------------------

-- A permit lasts as long as the lease that it was taken under, or as its run waits for a runner, so none outlives a
-- worker that died.
CREATE FUNCTION has_room(tenant uuid, wanted text, most integer) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  taken integer := (SELECT count(*) FROM permits WHERE tenant_id = tenant AND target = wanted);
BEGIN
  IF taken >= most THEN
    DELETE FROM permits p WHERE tenant_id = tenant AND target = wanted
      AND NOT EXISTS (SELECT FROM runs r WHERE (r.tenant_id, r.id, r.lease_epoch) = (tenant, p.run_id, p.lease_epoch))
      AND NOT EXISTS (
        SELECT FROM waits w
        WHERE (w.tenant_id, w.run_id, w.kind, w.status, 'Tool/' || w.tool) = (tenant, p.run_id, 'runner', 'pending', wanted));
    taken := (SELECT count(*) FROM permits WHERE tenant_id = tenant AND target = wanted);
  END IF;
  RETURN taken < most;
END $$;

-- Records a request and gives NULL, unless the one that many before it is still within the span: then for how long.
CREATE FUNCTION depart(tenant uuid, wanted text, requests integer, span interval) RETURNS interval LANGUAGE plpgsql AS $$
DECLARE
  own bigint := 1 + coalesce(
    (SELECT number FROM departures WHERE tenant_id = tenant AND target = wanted ORDER BY number DESC LIMIT 1), 0);
  early interval := (
    SELECT at + span - clock_timestamp() FROM departures WHERE (tenant_id, target, number) = (tenant, wanted, own - requests));
BEGIN
  IF early > '0' THEN
    RETURN early;
  END IF;
  DELETE FROM departures WHERE tenant_id = tenant AND target = wanted AND number <= own - requests;
  INSERT INTO departures VALUES (tenant, wanted, own, clock_timestamp());
  RETURN NULL;
END $$;

-- Gives no row if the send may go. Otherwise it gives the milliseconds until the rate allows it, or NULL if too many
-- are in flight.
CREATE FUNCTION take_permit(tenant uuid, wanted text, run uuid, own_send text, most integer, requests integer, span interval)
RETURNS SETOF double precision LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
  early interval;
BEGIN
  PERFORM enter_tenant(tenant), pg_advisory_xact_lock(hashtextextended(tenant || wanted, 0));
  IF most IS NOT NULL AND NOT has_room(tenant, wanted, most) THEN
    RETURN NEXT NULL;
    RETURN;
  END IF;
  early := CASE WHEN requests IS NOT NULL THEN depart(tenant, wanted, requests, span) END;
  IF early IS NOT NULL THEN
    RETURN NEXT extract(epoch FROM early) * 1000;
  ELSIF most IS NOT NULL THEN
    INSERT INTO permits SELECT tenant, wanted, id, own_send, lease_epoch FROM runs WHERE tenant_id = tenant AND id = run
    ON CONFLICT DO NOTHING;
  END IF;
END $$;

CREATE FUNCTION return_permit(tenant uuid, wanted text, run uuid, own_send text) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  PERFORM enter_tenant(tenant);
  DELETE FROM permits WHERE (tenant_id, target, run_id, send) = (tenant, wanted, run, own_send);
END $$;
