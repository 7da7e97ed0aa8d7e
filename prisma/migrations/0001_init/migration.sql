-- Roles ---------------------------------------------------------------------------------------------------------------
-- keelson_app does all work, inside one tenant at a time. keelson_platform may only find out which tenants have work.

DO $$
DECLARE
  wanted text;
BEGIN
  FOREACH wanted IN ARRAY ARRAY['keelson_app', 'keelson_platform'] LOOP
    BEGIN
      IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = wanted) THEN
        EXECUTE format('CREATE ROLE %I NOLOGIN NOSUPERUSER NOBYPASSRLS', wanted);
      END IF;
    EXCEPTION WHEN duplicate_object OR unique_violation THEN
      NULL; -- Roles belong to the cluster, and another of its databases was migrating too.
    END;
    BEGIN
      EXECUTE format('SET LOCAL ROLE %I', wanted);
      RESET ROLE;
    EXCEPTION WHEN insufficient_privilege THEN
      EXECUTE format('GRANT %I TO SESSION_USER', wanted);
    END;
  END LOOP;
END $$;

CREATE FUNCTION current_tenant() RETURNS uuid LANGUAGE sql STABLE
RETURN nullif(current_setting('keelson.tenant', true), '')::uuid;

-- Tenants and their configuration -------------------------------------------------------------------------------------

CREATE TABLE tenants (
  id         uuid PRIMARY KEY,
  name       text NOT NULL,
  -- Raised by every change of configuration. Commits are guarded by it.
  revision   integer NOT NULL DEFAULT 0,
  -- JSON text: what the operator lets the tenant spend.
  caps       text NOT NULL DEFAULT '[]',
  -- The METER/SCOPE/PERIOD combinations that its budgets and caps need accounts for.
  series     text[] NOT NULL DEFAULT '{}',
  created_at timestamptz(3) NOT NULL DEFAULT now()
);

-- The operator's own policies, audit trail and requests are kept like a tenant's, under the nil UUID.
CREATE FUNCTION platform_id() RETURNS uuid LANGUAGE sql IMMUTABLE RETURN '00000000-0000-0000-0000-000000000000'::uuid;
INSERT INTO tenants (id, name) VALUES (platform_id(), 'Platform');

CREATE TABLE principals (
  tenant_id uuid NOT NULL REFERENCES tenants,
  id        uuid NOT NULL,
  kind      text NOT NULL CHECK (kind IN ('person', 'service')),
  name      text NOT NULL,
  groups    text[] NOT NULL DEFAULT '{}',
  -- Of a person who is a member. One who was removed keeps the row, since votes and keys refer to it.
  role      text,
  email     text,
  user_id   text,
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, email)
);

CREATE TABLE api_keys (
  tenant_id  uuid NOT NULL,
  id         uuid NOT NULL,
  owner_id   uuid NOT NULL,
  name       text NOT NULL,
  role       text NOT NULL CHECK (role IN ('admin', 'developer', 'reviewer', 'viewer')),
  -- Empty for a key that is not limited to named agents.
  agents     text[] NOT NULL DEFAULT '{}',
  hash       text NOT NULL UNIQUE,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  revoked_at timestamptz(3),
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, owner_id) REFERENCES principals
);

CREATE TABLE secrets (
  tenant_id  uuid NOT NULL REFERENCES tenants,
  name       text COLLATE "C" NOT NULL,
  sealed     text NOT NULL,
  updated_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, name)
);

CREATE TABLE resource_versions (
  tenant_id  uuid NOT NULL REFERENCES tenants,
  kind       text NOT NULL,
  name       text COLLATE "C" NOT NULL,
  version    integer NOT NULL,
  revision   integer NOT NULL,
  -- JSON text, or NULL for the version that deletes the resource.
  spec       text,
  applied_by text NOT NULL,
  applied_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, kind, name, version)
);

CREATE TABLE kill_switches (
  tenant_id uuid NOT NULL REFERENCES tenants,
  id        uuid NOT NULL,
  view      text NOT NULL,
  PRIMARY KEY (tenant_id, id)
);

CREATE TABLE audit_entries (
  tenant_id uuid NOT NULL REFERENCES tenants,
  id        uuid NOT NULL,
  at        timestamptz(3) NOT NULL DEFAULT now(),
  by_id     text NOT NULL,
  by_name   text NOT NULL,
  key_id    uuid,
  action    text NOT NULL,
  target    text NOT NULL,
  detail    text NOT NULL,
  PRIMARY KEY (tenant_id, id)
);

-- The log -------------------------------------------------------------------------------------------------------------
-- It refers to no projection, so that every projection can be thrown away.

-- A row for each commit, whose events share their time and their actor.
CREATE TABLE run_commits (
  run_id    uuid NOT NULL,
  tenant_id uuid NOT NULL,
  at        timestamptz(3) NOT NULL,
  first_seq integer NOT NULL,
  last_seq  integer NOT NULL,
  version   smallint NOT NULL,
  actor     text NOT NULL,
  -- 32 bytes for each event.
  hashes    bytea NOT NULL,
  -- A line for each event: its type, a tab, and the exact JSON text that was hashed, which jsonb would not keep.
  -- One that ends an invocation has another tab, and the signature of its hash.
  events    text NOT NULL,
  PRIMARY KEY (run_id, last_seq)
);
CREATE INDEX run_commits_first ON run_commits (tenant_id, run_id) WHERE first_seq = 1;

CREATE VIEW run_events WITH (security_invoker = true) AS
SELECT run_id, tenant_id, at, (first_seq + place - 1)::integer AS seq, last_seq, version,
       split_part(line, E'\t', 1) AS type, actor, substr(hashes, place::integer * 32 - 31, 32) AS hash,
       split_part(line, E'\t', 2) AS data, nullif(split_part(line, E'\t', 3), '') AS signature
FROM run_commits, string_to_table(events, E'\n') WITH ORDINALITY AS lines(line, place);

-- Projections ---------------------------------------------------------------------------------------------------------

CREATE TABLE runs (
  tenant_id    uuid NOT NULL REFERENCES tenants,
  id           uuid NOT NULL,
  created_at   timestamptz(3) NOT NULL,
  updated_at   timestamptz(3) NOT NULL,
  parent_id    uuid,
  agent        text NOT NULL,
  -- Users' text is held as JSON strings, which can stand for any character.
  end_user     text,
  external_id  text,
  tags         text[] NOT NULL,
  words        text NOT NULL,
  status       text NOT NULL,
  head         integer NOT NULL,
  version      smallint NOT NULL,
  -- The run as the API shows it, while that is true of the head.
  view         text,
  wake_at      timestamptz,
  lease_worker uuid,
  lease_epoch  bigint,
  -- Leases in a row under which nothing was committed.
  strikes      smallint NOT NULL DEFAULT 0,
  PRIMARY KEY (tenant_id, id)
) WITH (fillfactor = 70);
CREATE UNIQUE INDEX runs_external_id ON runs (tenant_id, external_id) WHERE external_id IS NOT NULL;
CREATE INDEX runs_by_status ON runs (status, tenant_id, id);
CREATE INDEX runs_by_agent ON runs (agent, tenant_id, id);
CREATE INDEX runs_by_end_user ON runs (end_user, tenant_id, id) WHERE end_user IS NOT NULL;
CREATE INDEX runs_by_parent ON runs (tenant_id, parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX runs_due ON runs (tenant_id, wake_at) WHERE wake_at IS NOT NULL AND lease_worker IS NULL;
CREATE INDEX runs_leased ON runs (tenant_id, lease_worker) WHERE lease_worker IS NOT NULL;

-- The state of a long run at some event, so that waking it folds only what came after. Any row can be deleted.
CREATE TABLE run_snapshots (
  tenant_id uuid NOT NULL,
  run_id    uuid NOT NULL,
  taken_at  timestamptz NOT NULL DEFAULT now(),
  -- Stands for the code that made the state.
  engine    text NOT NULL,
  state     bytea NOT NULL,
  PRIMARY KEY (tenant_id, run_id),
  FOREIGN KEY (tenant_id, run_id) REFERENCES runs ON DELETE CASCADE
);
ALTER TABLE run_snapshots ALTER state SET STORAGE EXTERNAL;

CREATE TABLE waits (
  tenant_id uuid NOT NULL,
  id        text COLLATE "C" NOT NULL,
  run_id    uuid NOT NULL,
  kind      text NOT NULL,
  status    text NOT NULL,
  agent     text NOT NULL,
  tool      text,
  end_user  text,
  claimed   boolean NOT NULL,
  -- Orders waits by when they opened, and within one commit as the log does.
  position  text COLLATE "C" NOT NULL,
  view      text NOT NULL,
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, run_id) REFERENCES runs ON DELETE CASCADE
);
CREATE INDEX waits_in_order ON waits (tenant_id, position);
CREATE INDEX waits_by_status ON waits (tenant_id, status, position);
CREATE INDEX waits_by_run ON waits (tenant_id, run_id);

-- Each process writes its own stripe of a usage row or of a shared account, so processes do not take turns on one row.
-- An empty text stands for none.
CREATE TABLE usage (
  tenant_id       uuid NOT NULL,
  day             date NOT NULL,
  agent           text COLLATE "C" NOT NULL,
  model           text COLLATE "C" NOT NULL,
  tool            text COLLATE "C" NOT NULL,
  end_user        text COLLATE "C" NOT NULL,
  key_id          text COLLATE "C" NOT NULL,
  stripe          smallint NOT NULL,
  turns           bigint NOT NULL,
  tokens          bigint NOT NULL,
  output_tokens   bigint NOT NULL,
  nanos           bigint NOT NULL,
  estimated_nanos bigint NOT NULL,
  held_tokens     bigint NOT NULL,
  held_nanos      bigint NOT NULL,
  PRIMARY KEY (tenant_id, day, end_user, agent, model, tool, key_id, stripe)
) WITH (fillfactor = 70);

-- The accounts of budgets, METER/SCOPE/PERIOD/WHICH, and of policies' running totals.
CREATE TABLE ledger (
  tenant_id uuid NOT NULL,
  account   text COLLATE "C" NOT NULL,
  subject   text COLLATE "C" NOT NULL,
  stripe    smallint NOT NULL,
  spent     numeric NOT NULL,
  held      numeric NOT NULL,
  -- How far spent + held may go on this stripe without a look at the others, for as long as the ceiling is this one.
  -- The shares of an account never add up to more than its ceiling.
  share     numeric,
  ceiling   numeric,
  PRIMARY KEY (tenant_id, account, subject, stripe)
) WITH (fillfactor = 50);

-- The thresholds that have been announced.
CREATE TABLE budget_alerts (
  tenant_id uuid NOT NULL REFERENCES tenants,
  account   text NOT NULL,
  subject   text NOT NULL,
  mark      numeric NOT NULL,
  PRIMARY KEY (tenant_id, account, subject, mark)
);

-- Work that follows a commit, and records outside any run's log -------------------------------------------------------

CREATE TABLE outbox (
  tenant_id uuid NOT NULL REFERENCES tenants,
  id        uuid NOT NULL DEFAULT gen_random_uuid(),
  topic     text NOT NULL,
  payload   text NOT NULL,
  -- What the message is about, so that erasure finds it: a run, or the subject of an account.
  run_id    uuid,
  subject   text,
  due_at    timestamptz NOT NULL DEFAULT now(),
  attempts  integer NOT NULL DEFAULT 0,
  PRIMARY KEY (tenant_id, id)
);
CREATE INDEX outbox_due ON outbox (due_at);

CREATE TABLE dead_letters (
  tenant_id  uuid NOT NULL REFERENCES tenants,
  id         uuid NOT NULL,
  run_id     uuid NOT NULL,
  content    text NOT NULL,
  reason     text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id)
);

CREATE TABLE idempotency_keys (
  tenant_id   uuid NOT NULL REFERENCES tenants,
  key         text NOT NULL,
  fingerprint text NOT NULL,
  request_id  uuid NOT NULL,
  claimed_at  timestamptz(3) NOT NULL DEFAULT now(),
  sealed      text,
  PRIMARY KEY (tenant_id, key)
);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (claimed_at);

CREATE TABLE workers (
  id          uuid PRIMARY KEY,
  alive_until timestamptz NOT NULL,
  -- Since when its heartbeats have arrived without a gap.
  steady_from timestamptz NOT NULL DEFAULT now()
);

-- An epoch is never used twice, even after the runs table is rebuilt.
CREATE SEQUENCE lease_epochs;

-- Sealing tenants -----------------------------------------------------------------------------------------------------

DO $$
DECLARE
  sealed text;
BEGIN
  FOREACH sealed IN ARRAY ARRAY[
    'tenants', 'principals', 'api_keys', 'secrets', 'resource_versions', 'run_commits', 'runs', 'run_snapshots', 'waits', 'ledger',
    'usage', 'budget_alerts', 'outbox', 'dead_letters', 'idempotency_keys', 'kill_switches', 'audit_entries'
  ] LOOP
    EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', sealed);
    EXECUTE format(
      'CREATE POLICY own_tenant ON %I TO keelson_app USING (%I = (SELECT current_tenant()))',
      sealed, CASE sealed WHEN 'tenants' THEN 'id' ELSE 'tenant_id' END);
  END LOOP;
  EXECUTE format('GRANT USAGE ON SCHEMA %I TO keelson_app, keelson_platform', current_schema());
END $$;

GRANT SELECT ON run_events TO keelson_app;
GRANT SELECT, INSERT ON run_commits, resource_versions, audit_entries TO keelson_app;
GRANT SELECT, INSERT, UPDATE ON tenants, principals, api_keys TO keelson_app;
GRANT SELECT, INSERT, UPDATE, DELETE
  ON secrets, kill_switches, runs, run_snapshots, waits, ledger, usage, budget_alerts, outbox, dead_letters, idempotency_keys, workers
  TO keelson_app;
GRANT USAGE ON SEQUENCE lease_epochs TO keelson_app;

CREATE POLICY directory ON tenants FOR SELECT TO keelson_platform USING (current_tenant() IS NULL);
CREATE POLICY has_work ON runs FOR SELECT TO keelson_platform USING (wake_at IS NOT NULL OR lease_worker IS NOT NULL);
CREATE POLICY is_due ON outbox FOR SELECT TO keelson_platform USING (due_at <= now());
CREATE POLICY has_expired ON idempotency_keys TO keelson_platform USING (claimed_at < now() - interval '24 hours');
GRANT SELECT (id, name, created_at) ON tenants TO keelson_platform;
GRANT SELECT (tenant_id, head, wake_at, lease_worker, lease_epoch) ON runs TO keelson_platform;
GRANT SELECT (tenant_id, due_at) ON outbox TO keelson_platform;
CREATE POLICY has_expired ON run_snapshots TO keelson_platform USING (taken_at < now() - interval '7 days');
GRANT DELETE ON idempotency_keys, run_snapshots TO keelson_platform;

CREATE FUNCTION enter_tenant(tenant uuid) RETURNS text LANGUAGE sql
RETURN set_config('keelson.tenant', tenant::text, true);

-- Commits hold this lock shared, and changes of configuration hold it alone.
CREATE FUNCTION tenant_lock(tenant uuid) RETURNS bigint LANGUAGE sql IMMUTABLE
RETURN uuid_hash_extended(tenant, 0);

CREATE FUNCTION tenant_directory() RETURNS TABLE (id uuid, name text, created_at timestamptz)
LANGUAGE sql STABLE SET role = keelson_platform AS $$
  SELECT id, name, created_at FROM tenants WHERE id <> platform_id()
$$;

-- The operator's policies are part of every tenant's configuration. The caller holds the platform's lock alone.
CREATE FUNCTION raise_all_revisions() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  tenant uuid;
BEGIN
  PERFORM set_config('keelson.tenant', '', true);
  FOREACH tenant IN ARRAY ARRAY(SELECT id FROM tenant_directory()) LOOP
    PERFORM enter_tenant(tenant);
    UPDATE tenants SET revision = revision + 1 WHERE id = tenant;
  END LOOP;
  PERFORM enter_tenant(platform_id());
END $$;

CREATE FUNCTION forget_idempotency_keys() RETURNS void LANGUAGE sql SET role = keelson_platform AS $$
  DELETE FROM idempotency_keys
$$;

CREATE FUNCTION forget_snapshots() RETURNS void LANGUAGE sql SET role = keelson_platform AS $$
  DELETE FROM run_snapshots
$$;

-- The commit ----------------------------------------------------------------------------------------------------------
-- Functions on the path of a turn forbid sequential scans: a plan made while a table was empty is kept as it grows.

-- Writes a group of one tenant's commits, or raises and writes none. Locks are taken in one order:
-- the platform, the tenant, runs by id, usage rows, accounts.
CREATE FUNCTION commit_runs(
  tenant uuid, seen_revision integer, new_runs jsonb, heads jsonb, commits text, changed_waits jsonb, messages jsonb,
  own_stripe smallint, used jsonb, postings jsonb
) RETURNS void LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
  run record;
  written integer;
BEGIN
  PERFORM enter_tenant(tenant), pg_advisory_xact_lock_shared(tenant_lock(platform_id())),
          pg_advisory_xact_lock_shared(tenant_lock(tenant));
  IF seen_revision <> (SELECT revision FROM tenants WHERE id = tenant) THEN
    RAISE 'The configuration has changed' USING ERRCODE = 'KL001';
  END IF;

  -- One by one, since the planner might drive a join from the table.
  FOR run IN
    SELECT * FROM jsonb_to_recordset(heads) AS given(
      id uuid, after integer, head integer, epoch bigint, release boolean, version smallint, status text, view text,
      wake_ms double precision, updated_at double precision)
  LOOP
    UPDATE runs SET
      head = run.head,
      status = run.status,
      updated_at = to_timestamp(run.updated_at / 1000),
      version = greatest(version, run.version),
      view = run.view,
      -- A lease holder that stays changes no indexed column, so its update touches no index.
      wake_at = CASE WHEN run.epoch IS NOT NULL AND NOT run.release THEN wake_at
                     -- A command must not put off a wake-up that its log knows nothing of, as for a lifted switch.
                     WHEN run.epoch IS NULL AND run.status = 'waiting' AND wake_at <= now() THEN wake_at
                     ELSE now() + run.wake_ms * interval '1 ms' END,
      lease_worker = CASE WHEN NOT run.release THEN lease_worker END,
      lease_epoch = CASE WHEN NOT run.release THEN lease_epoch END,
      strikes = CASE WHEN run.epoch IS NULL THEN strikes ELSE 0 END
    WHERE tenant_id = tenant AND id = run.id AND head = run.after AND (run.epoch IS NULL OR lease_epoch = run.epoch);
    CONTINUE WHEN FOUND;
    IF run.epoch IS NOT NULL
       AND NOT EXISTS (SELECT FROM runs WHERE tenant_id = tenant AND id = run.id AND lease_epoch = run.epoch) THEN
      RAISE 'The lease is lost' USING ERRCODE = 'KL002';
    END IF;
    RAISE 'The run has moved on' USING ERRCODE = 'KL003';
  END LOOP;

  IF new_runs <> '[]' THEN
    INSERT INTO runs (tenant_id, id, created_at, updated_at, parent_id, agent, end_user, external_id, tags, words,
                      status, head, version, view, wake_at, lease_worker, lease_epoch, strikes)
    SELECT tenant, id, to_timestamp(created_at / 1000), to_timestamp(updated_at / 1000), parent_id, agent, end_user,
           external_id, tags, words, status, head, version, view, now() + wake_ms * interval '1 ms', worker, epoch,
           (epoch IS NOT NULL)::integer
    FROM jsonb_to_recordset(new_runs) AS given(
      id uuid, head integer, version smallint, status text, view text, wake_ms double precision, agent text,
      end_user text, external_id text, tags text[], words text, parent_id uuid, created_at double precision,
      updated_at double precision, worker uuid, epoch bigint)
    ON CONFLICT DO NOTHING;
    GET DIAGNOSTICS written = ROW_COUNT;
    IF written < jsonb_array_length(new_runs) THEN
      RAISE 'The run exists' USING ERRCODE = 'KL003';
    END IF;
  END IF;

  -- ASCII's record and unit separators, which JSON never holds unescaped, spare the events a second escaping.
  INSERT INTO run_commits
  SELECT field[1]::uuid, tenant, to_timestamp(field[2]::double precision / 1000), field[3]::integer, field[4]::integer,
         field[5]::smallint, field[6], decode(field[7], 'hex'), field[8]
  FROM (SELECT string_to_array(string_to_table(commits COLLATE "C", E'\x1e'), E'\x1f') AS field OFFSET 0) AS given;

  IF changed_waits <> '[]' THEN
    INSERT INTO waits (tenant_id, id, run_id, kind, status, agent, tool, end_user, claimed, position, view)
    SELECT tenant, given.* FROM jsonb_to_recordset(changed_waits)
      AS given(id text, run_id uuid, kind text, status text, agent text, tool text, end_user text, claimed boolean,
               position text, view text)
    ON CONFLICT (tenant_id, id) DO UPDATE SET status = excluded.status, claimed = excluded.claimed, view = excluded.view;
  END IF;

  IF messages <> '[]' THEN
    INSERT INTO outbox (tenant_id, topic, payload, run_id)
    SELECT tenant, given.* FROM jsonb_to_recordset(messages) AS given(topic text, payload text, run_id uuid);
  END IF;

  IF used <> '[]' THEN
    PERFORM add_usage(tenant, own_stripe, used);
  END IF;

  IF postings <> '[]' THEN
    PERFORM post_to_ledger(tenant, own_stripe, postings);
  END IF;
END $$;

-- The ledger ----------------------------------------------------------------------------------------------------------

CREATE FUNCTION add_usage(tenant uuid, own_stripe smallint, used jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO usage
  SELECT tenant, day, agent, model, tool, "user", key, own_stripe, turns, tokens, "outputTokens", nanos, "estimatedNanos",
         "heldTokens", "heldNanos"
  FROM jsonb_to_recordset(used) AS given(
    day date, agent text, model text, tool text, "user" text, key text, turns bigint, tokens bigint,
    "outputTokens" bigint, nanos bigint, "estimatedNanos" bigint, "heldTokens" bigint, "heldNanos" bigint)
  ORDER BY day, "user" COLLATE "C", agent, model, tool, key
  ON CONFLICT ON CONSTRAINT usage_pkey DO UPDATE SET
    turns = usage.turns + excluded.turns,
    tokens = usage.tokens + excluded.tokens,
    output_tokens = usage.output_tokens + excluded.output_tokens,
    nanos = usage.nanos + excluded.nanos,
    estimated_nanos = usage.estimated_nanos + excluded.estimated_nanos,
    held_tokens = usage.held_tokens + excluded.held_tokens,
    held_nanos = usage.held_nanos + excluded.held_nanos;
END $$;

-- Only a gated posting is refused for passing its ceiling. Marks are the amounts at which spending is announced.
CREATE TYPE posting AS (
  account text COLLATE "C", subject text COLLATE "C", shared boolean, spent numeric, held numeric, ceiling numeric,
  gated boolean, marks numeric[]);

-- Writes a posting to one stripe, and tells whether that stripe alone shows it to be within the ceiling.
CREATE FUNCTION post_to_stripe(tenant uuid, own_stripe smallint, given posting) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  posted ledger;
BEGIN
  INSERT INTO ledger (tenant_id, account, subject, stripe, spent, held)
  VALUES (tenant, given.account, given.subject, CASE WHEN given.shared THEN own_stripe ELSE 0 END, given.spent, given.held)
  ON CONFLICT ON CONSTRAINT ledger_pkey DO UPDATE SET spent = ledger.spent + excluded.spent, held = ledger.held + excluded.held
  RETURNING * INTO posted;
  RETURN CASE WHEN given.ceiling IS NULL THEN true
              WHEN given.shared THEN posted.ceiling IS NOT DISTINCT FROM given.ceiling AND posted.spent + posted.held <= posted.share
              ELSE NOT given.gated OR posted.spent + posted.held <= given.ceiling END;
END $$;

-- Writes a posting with all of its account's stripes locked, and shares out anew what is left under the ceiling:
-- half of it to the stripe that ran short.
CREATE FUNCTION post_to_account(tenant uuid, own_stripe smallint, given posting) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  free numeric;
  stripes integer;
BEGIN
  -- Stripe 0 always exists and is locked first, so the next statement sees every stripe that has a share.
  PERFORM post_to_stripe(tenant, 0::smallint, (given.account, given.subject, false, 0, 0, NULL, false, NULL)::posting);
  PERFORM FROM ledger WHERE tenant_id = tenant AND account = given.account AND subject = given.subject
  ORDER BY stripe FOR UPDATE;
  PERFORM post_to_stripe(tenant, own_stripe, given);
  SELECT given.ceiling - sum(spent + held), count(*) INTO free, stripes
  FROM ledger WHERE tenant_id = tenant AND account = given.account AND subject = given.subject;
  IF given.gated AND free < 0 THEN
    RAISE 'A posting does not fit under its ceiling' USING ERRCODE = 'KL004';
  END IF;
  UPDATE ledger SET ceiling = given.ceiling, share = spent + held + CASE
    WHEN free < 0 THEN free
    ELSE floor(free / 2 / stripes) + CASE WHEN stripe = own_stripe THEN floor(free / 2) ELSE 0 END END
  WHERE tenant_id = tenant AND account = given.account AND subject = given.subject AND given.shared;
END $$;

CREATE FUNCTION announce_marks(tenant uuid, given posting) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  total numeric := (
    SELECT sum(spent) FROM ledger WHERE tenant_id = tenant AND account = given.account AND subject = given.subject);
BEGIN
  IF total >= ANY (given.marks) THEN
    WITH reached AS (
      INSERT INTO budget_alerts SELECT tenant, given.account, given.subject, mark FROM unnest(given.marks) AS mark
      WHERE mark <= total ORDER BY mark ON CONFLICT DO NOTHING RETURNING account, subject, mark, total AS spent
    )
    INSERT INTO outbox (tenant_id, topic, payload, subject)
    SELECT tenant, 'budget_alert', to_json(reached)::text, subject FROM reached;
  END IF;
END $$;

-- Each account is written once for the whole group, and last, so that its lock is held as briefly as can be.
CREATE FUNCTION post_to_ledger(tenant uuid, own_stripe smallint, postings jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  ordered posting[] := ARRAY(SELECT p FROM jsonb_populate_recordset(NULL::posting, postings) AS p ORDER BY account, subject);
  given posting;
BEGIN
  BEGIN
    FOREACH given IN ARRAY ordered LOOP
      IF NOT post_to_stripe(tenant, own_stripe, given) THEN
        RAISE USING ERRCODE = 'KL005';
      END IF;
    END LOOP;
  EXCEPTION WHEN SQLSTATE 'KL005' THEN
    -- The rollback to here has released the stripes, so that they can now be locked in order.
    FOREACH given IN ARRAY ordered LOOP
      PERFORM post_to_account(tenant, own_stripe, given);
    END LOOP;
  END;
  FOREACH given IN ARRAY ordered LOOP
    CONTINUE WHEN given.spent <= 0 OR given.marks IS NULL;
    PERFORM announce_marks(tenant, given);
  END LOOP;
END $$;

-- Makes the accounts of the series that are new from the usage so far, and drops those of series that are gone.
-- The caller holds the tenant's lock alone. Yesterday counts, since a hold of then may still be open.
CREATE FUNCTION open_accounts(tenant uuid, wanted text[], existing text[]) RETURNS void LANGUAGE sql AS $$
  UPDATE tenants SET series = wanted WHERE id = tenant;
  DELETE FROM ledger USING unnest(existing) AS old
  WHERE tenant_id = tenant AND old <> ALL (wanted) AND starts_with(account, old || '/');
  INSERT INTO ledger (tenant_id, account, subject, stripe, spent, held)
  SELECT tenant,
         series || '/' || CASE part[3] WHEN 'total' THEN 'all' WHEN 'month' THEN to_char(day, 'YYYY-MM')
                                       ELSE to_char(day, 'YYYY-MM-DD') END,
         CASE part[2] WHEN 'agent' THEN agent WHEN 'user' THEN end_user WHEN 'key' THEN key_id ELSE '' END,
         0,
         sum(CASE part[1] WHEN 'usd' THEN nanos ELSE tokens END),
         sum(CASE part[1] WHEN 'usd' THEN held_nanos ELSE held_tokens END)
  FROM unnest(wanted) AS series, string_to_array(series, '/') AS part, usage
  WHERE series <> ALL (existing) AND usage.tenant_id = tenant AND day >= CASE part[3]
    WHEN 'total' THEN '-infinity' ELSE date_trunc(part[3], now() AT TIME ZONE 'UTC' - interval '1 day') END
  GROUP BY 2, 3;
$$;

CREATE FUNCTION read_accounts(tenant uuid, accounts text[], subjects text[])
RETURNS TABLE (spent double precision, held double precision) LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  PERFORM enter_tenant(tenant);
  RETURN QUERY
    SELECT coalesce(sum(l.spent), 0)::double precision, coalesce(sum(l.held), 0)::double precision
    FROM unnest(accounts, subjects) WITH ORDINALITY AS wanted(account, subject, place)
    LEFT JOIN ledger l ON l.tenant_id = tenant AND l.account = wanted.account AND l.subject = wanted.subject
    GROUP BY place ORDER BY place;
END $$;

-- A run that a kill switch has parked has no wake-up time of its own. Those whose switch is still on park again.
CREATE FUNCTION wake_parked_runs() RETURNS void LANGUAGE sql AS $$
  UPDATE runs SET wake_at = now()
  WHERE id IN (SELECT run_id FROM waits WHERE status = 'pending' AND kind = 'kill_switch')
$$;

-- Reads on the path of a run, each in one round trip -------------------------------------------------------------------

CREATE FUNCTION authenticate(tenant uuid, key_hash text)
RETURNS TABLE (key_id uuid, role text, agents text[], owner_id uuid, owner_kind text, owner_name text, groups text[],
               email text, user_id text, revision integer)
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM enter_tenant(tenant);
  RETURN QUERY
    SELECT k.id, k.role, k.agents, p.id, p.kind, p.name, p.groups, p.email, p.user_id, t.revision
    FROM api_keys k
    JOIN principals p ON p.tenant_id = k.tenant_id AND p.id = k.owner_id
    JOIN tenants t ON t.id = k.tenant_id
    WHERE k.tenant_id = tenant AND k.hash = key_hash AND k.revoked_at IS NULL;
END $$;

-- The commits that hold each run's events past its place, as far as is needed for `most` of them.
CREATE FUNCTION read_commits(tenant uuid, run_ids uuid[], afters integer[], most bigint)
RETURNS TABLE (run_id uuid, first_seq integer, version smallint, at double precision, actor text, hashes text, events text)
LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan SET jit = off AS $$
BEGIN
  PERFORM enter_tenant(tenant);
  RETURN QUERY
    SELECT c.run_id, c.first_seq, c.version, round(date_part('epoch', c.at) * 1000), c.actor, encode(c.hashes, 'hex'), c.events
    FROM unnest(run_ids, afters) AS wanted(id, after), LATERAL (
      SELECT * FROM run_commits own
      WHERE own.run_id = wanted.id AND own.tenant_id = tenant AND own.last_seq > wanted.after AND own.last_seq <= coalesce((
        SELECT min(last_seq) FROM run_commits far WHERE far.run_id = wanted.id AND far.last_seq >= wanted.after + most
      ), 2147483647)
      ORDER BY own.last_seq OFFSET 0
    ) c;
END $$;

CREATE FUNCTION read_run(tenant uuid, run_id uuid) RETURNS TABLE (agent text, status text, head integer, view text)
LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  PERFORM enter_tenant(tenant);
  RETURN QUERY SELECT r.agent, r.status, r.head, r.view FROM runs r WHERE r.tenant_id = tenant AND r.id = run_id;
END $$;

-- Leases --------------------------------------------------------------------------------------------------------------

-- Steps through the index from tenant to tenant, so the cost does not grow with any tenant's backlog.
CREATE FUNCTION tenants_with_due_runs() RETURNS uuid[] LANGUAGE plpgsql SET role = keelson_platform AS $$
BEGIN
  RETURN ARRAY(
    WITH RECURSIVE earliest AS (
      (SELECT tenant_id, wake_at FROM runs WHERE wake_at IS NOT NULL AND lease_worker IS NULL
       ORDER BY tenant_id, wake_at LIMIT 1)
      UNION ALL
      SELECT next.* FROM earliest, LATERAL (
        SELECT r.tenant_id, r.wake_at FROM runs r
        WHERE r.wake_at IS NOT NULL AND r.lease_worker IS NULL AND r.tenant_id > earliest.tenant_id
        ORDER BY r.tenant_id, r.wake_at LIMIT 1
      ) next
    )
    SELECT tenant_id FROM earliest WHERE wake_at <= now() ORDER BY random());
END $$;

-- Shares the worker's room equally among the tenants that have due runs. `shares` has the most that the worker takes of
-- some tenants. A tenant's own limit holds over all workers, which take turns to count its leases.
CREATE FUNCTION lease_runs(
  worker uuid, room integer, shares jsonb, known_version integer, least_strikes integer, most_strikes integer
) RETURNS TABLE (tenant_id uuid, run_id uuid, epoch double precision, strikes smallint, revision integer)
LANGUAGE plpgsql SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE
  due uuid[] := tenants_with_due_runs();
  share integer;
  most integer;
  chosen uuid[];
BEGIN
  FOR place IN 1 .. cardinality(due) LOOP
    share := least(ceil(room::numeric / (cardinality(due) - place + 1)), (shares ->> due[place]::text)::integer);
    CONTINUE WHEN share <= 0;
    PERFORM enter_tenant(due[place]);
    SELECT t.revision, t.quota::json ->> 'concurrency' INTO revision, most FROM tenants t WHERE t.id = due[place];
    IF most IS NOT NULL THEN
      CONTINUE WHEN NOT pg_try_advisory_xact_lock(uuid_hash_extended(due[place], 1));
      share := least(share, most - (SELECT count(*) FROM runs r WHERE r.tenant_id = due[place] AND r.lease_worker IS NOT NULL));
    END IF;
    chosen := ARRAY(
      SELECT r.id FROM runs r
      WHERE r.tenant_id = due[place] AND r.wake_at <= now() AND r.lease_worker IS NULL
        AND r.version <= known_version AND r.strikes BETWEEN least_strikes AND most_strikes
      ORDER BY r.wake_at LIMIT greatest(share, 0)
      FOR NO KEY UPDATE SKIP LOCKED);
    room := room - cardinality(chosen);
    FOREACH run_id IN ARRAY chosen LOOP
      UPDATE runs r SET lease_worker = worker, lease_epoch = nextval('lease_epochs'), strikes = r.strikes + 1
      WHERE r.tenant_id = due[place] AND r.id = run_id
      RETURNING r.tenant_id, r.lease_epoch, r.strikes INTO tenant_id, epoch, strikes;
      RETURN NEXT;
    END LOOP;
  END LOOP;
END $$;

CREATE FUNCTION heartbeat(worker uuid, lifetime interval) RETURNS void LANGUAGE sql AS $$
  INSERT INTO workers (id, alive_until) VALUES (worker, now() + lifetime)
  ON CONFLICT (id) DO UPDATE SET
    alive_until = excluded.alive_until,
    steady_from = CASE WHEN workers.alive_until - lifetime / 2 < now() THEN now() ELSE workers.steady_from END
$$;

CREATE FUNCTION all_leases() RETURNS TABLE (tenant_id uuid, worker uuid, epoch bigint, head integer)
LANGUAGE sql STABLE SET role = keelson_platform SET enable_seqscan = off AS $$
  SELECT tenant_id, lease_worker, lease_epoch, head FROM runs WHERE lease_worker IS NOT NULL
$$;

-- Frees the leases of workers whose heartbeat has stopped, and those that the caller has found that it does not hold.
CREATE FUNCTION free_leases(caller uuid, stray bigint[], lifetime interval) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
  lapsed record;
BEGIN
  PERFORM heartbeat(caller, lifetime);
  -- A caller that has only just reached the database cannot tell a dead worker from one that was cut off with it.
  IF (SELECT steady_from FROM workers WHERE id = caller) + lifetime / 2 < now() THEN
    DELETE FROM workers WHERE alive_until < now();
  END IF;
  FOR lapsed IN
    SELECT tenant_id, worker, array_agg(epoch) AS epochs FROM all_leases()
    WHERE worker NOT IN (SELECT id FROM workers) OR epoch = ANY (stray)
    GROUP BY tenant_id, worker
  LOOP
    PERFORM enter_tenant(lapsed.tenant_id);
    UPDATE runs SET lease_worker = NULL, lease_epoch = NULL
    WHERE tenant_id = lapsed.tenant_id AND id = ANY (ARRAY(
      SELECT id FROM runs WHERE lease_worker = lapsed.worker AND lease_epoch = ANY (lapsed.epochs)
      FOR NO KEY UPDATE SKIP LOCKED));
  END LOOP;
END $$;

-- The outbox ----------------------------------------------------------------------------------------------------------

CREATE FUNCTION tenants_with_due_messages() RETURNS SETOF uuid LANGUAGE sql STABLE SET role = keelson_platform AS $$
  SELECT DISTINCT tenant_id FROM outbox WHERE due_at <= now()
$$;

-- A claim only postpones the message, so one whose handler dies comes round again, each time later.
CREATE FUNCTION claim_messages(most_per_tenant integer) RETURNS SETOF outbox LANGUAGE plpgsql AS $$
DECLARE
  tenant uuid;
BEGIN
  FOREACH tenant IN ARRAY ARRAY(SELECT tenants_with_due_messages()) LOOP
    PERFORM enter_tenant(tenant);
    RETURN QUERY
      UPDATE outbox SET attempts = attempts + 1, due_at = now() + interval '15 seconds' * 2 ^ least(attempts, 8)
      WHERE tenant_id = tenant AND id = ANY (ARRAY(
        SELECT id FROM outbox WHERE due_at <= now() ORDER BY due_at LIMIT most_per_tenant FOR UPDATE SKIP LOCKED))
      RETURNING *;
  END LOOP;
END $$;
