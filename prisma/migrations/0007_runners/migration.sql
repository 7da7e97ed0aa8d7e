-- Patterns of the tools that a key is limited to serving. Empty for any other key.
ALTER TABLE api_keys ADD tools text[] NOT NULL DEFAULT '{}';

DROP FUNCTION authenticate;
CREATE FUNCTION authenticate(tenant uuid, key_hash text)
RETURNS TABLE (key_id uuid, role text, agents text[], tools text[], owner_id uuid, owner_kind text, owner_name text,
               groups text[], email text, user_id text, revision integer)
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM enter_tenant(tenant);
  RETURN QUERY
    SELECT k.id, k.role, k.agents, k.tools, p.id, p.kind, p.name, p.groups, p.email, p.user_id, t.revision
    FROM api_keys k
    JOIN principals p ON p.tenant_id = k.tenant_id AND p.id = k.owner_id
    JOIN tenants t ON t.id = k.tenant_id
    WHERE k.tenant_id = tenant AND k.hash = key_hash AND k.revoked_at IS NULL;
END $$;

-- One process with one set of tools. Only seen_at changes: a runner whose tools change registers anew.
CREATE TABLE runners (
  tenant_id  uuid NOT NULL REFERENCES tenants,
  id         uuid NOT NULL,
  key_id     uuid NOT NULL,
  name       text NOT NULL,
  tools      text[] NOT NULL,
  offers     text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  seen_at    timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, key_id) REFERENCES api_keys
);

ALTER TABLE runners ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_tenant ON runners TO keelson_app USING (tenant_id = (SELECT current_tenant()));
GRANT SELECT, INSERT, UPDATE, DELETE ON runners TO keelson_app;

CREATE INDEX waits_for_runners ON waits (tenant_id, kind, position)
  WHERE status = 'pending' AND kind IN ('runner', 'tool_change');

-- One look of a poll, in one round trip. It gives no row for a runner that has left, or whose key was revoked.
-- A claimed call is among the candidates only if it may be this runner's own, whose answer to a poll was lost.
-- Held calls come last, so that many of them keep no other waiting.
CREATE FUNCTION look_for_calls(tenant uuid, runner uuid, only_agents text[], held text[], passed text[], most integer)
RETURNS TABLE (revision integer, closed text[], candidates text[])
LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
BEGIN
  PERFORM enter_tenant(tenant);
  UPDATE runners SET seen_at = now() WHERE tenant_id = tenant AND id = runner AND seen_at < now() - interval '3 seconds';
  RETURN QUERY
    SELECT t.revision,
      ARRAY(SELECT given FROM unnest(held) given
            WHERE NOT EXISTS (SELECT FROM waits WHERE tenant_id = tenant AND id = given AND status = 'pending')),
      ARRAY(SELECT w.id FROM waits w
            WHERE w.tenant_id = tenant AND w.status = 'pending' AND w.kind IN ('runner', 'tool_change')
              AND w.tool = ANY (r.tools) AND (only_agents IS NULL OR w.agent = ANY (only_agents))
              AND w.id <> ALL (held || passed) AND (NOT w.claimed OR strpos(w.view, runner::text) > 0)
            ORDER BY w.kind, w.position LIMIT most)
    FROM runners r
    JOIN api_keys k ON k.tenant_id = r.tenant_id AND k.id = r.key_id AND k.revoked_at IS NULL
    JOIN tenants t ON t.id = r.tenant_id
    WHERE r.tenant_id = tenant AND r.id = runner;
END $$;
