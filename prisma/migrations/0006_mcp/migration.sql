-- What each MCP server said when it was last asked. Whatever differs from its pinned tools is a held change.
CREATE TABLE mcp_listings (
  tenant_id  uuid NOT NULL REFERENCES tenants,
  server     text COLLATE "C" NOT NULL,
  -- JSON texts. A row says nothing of a server that has moved to another URL.
  url        text NOT NULL,
  listing    text,
  error      text,
  checked_at timestamptz(3) NOT NULL,
  PRIMARY KEY (tenant_id, server)
);

ALTER TABLE mcp_listings ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_tenant ON mcp_listings TO keelson_app USING (tenant_id = (SELECT current_tenant()));
GRANT SELECT, INSERT, UPDATE, DELETE ON mcp_listings TO keelson_app;

CREATE INDEX waits_for_tool_changes ON waits (tenant_id) WHERE kind = 'tool_change' AND status = 'pending';
CREATE POLICY awaits_tool_change ON waits FOR SELECT TO keelson_platform
  USING (kind = 'tool_change' AND status = 'pending');
GRANT SELECT (tenant_id, kind, status) ON waits TO keelson_platform;

CREATE FUNCTION tenants_with_tool_changes() RETURNS SETOF uuid LANGUAGE sql STABLE SET role = keelson_platform AS $$
  SELECT DISTINCT tenant_id FROM waits WHERE kind = 'tool_change' AND status = 'pending'
$$;
