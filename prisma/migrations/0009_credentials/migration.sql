CREATE TABLE credentials (
  tenant_id        uuid NOT NULL REFERENCES tenants,
  id               uuid NOT NULL,
  end_user         text NOT NULL,
  service          text NOT NULL,
  -- The tokens, or NULL once the service has refused them. No two sealings are alike, so this is also the row's version.
  sealed           text,
  refreshable      boolean NOT NULL,
  expires_at       timestamptz(3),
  stored_at        timestamptz(3) NOT NULL,
  refreshed_at     timestamptz(3),
  -- Until then one worker has the right to spend the refresh token.
  refreshing_until timestamptz(3),
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, end_user, service)
);
CREATE INDEX credentials_by_service ON credentials (tenant_id, service, id);

ALTER TABLE credentials ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_tenant ON credentials TO keelson_app USING (tenant_id = (SELECT current_tenant()));
GRANT SELECT, INSERT, UPDATE, DELETE ON credentials TO keelson_app;

CREATE INDEX waits_for_credentials ON waits (tenant_id, end_user) WHERE kind = 'authorization' AND status = 'pending';
