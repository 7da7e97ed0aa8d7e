-- keelson_sessions keeps accounts, which belong to no tenant. keelson_app cannot read them, and of tenants
-- keelson_sessions sees only who is a member of which.

DO $$
BEGIN
  BEGIN
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'keelson_sessions') THEN
      CREATE ROLE keelson_sessions NOLOGIN NOSUPERUSER NOBYPASSRLS;
    END IF;
  EXCEPTION WHEN duplicate_object OR unique_violation THEN
    NULL; -- Roles belong to the cluster, and another of its databases was migrating too.
  END;
  BEGIN
    SET LOCAL ROLE keelson_sessions;
    RESET ROLE;
  EXCEPTION WHEN insufficient_privilege THEN
    GRANT keelson_sessions TO SESSION_USER;
  END;
END $$;

-- Better Auth's tables, with its names for the columns ----------------------------------------------------------------

CREATE TABLE sign_in_accounts (
  id              text PRIMARY KEY,
  name            text NOT NULL,
  -- The library finds accounts by this, so it is the address only where the OIDC provider has verified that.
  email           text NOT NULL UNIQUE,
  "emailVerified" boolean NOT NULL DEFAULT false,
  image           text,
  -- Not unique: whoever holds an invitation need not own its address, and must not keep the owner from using it.
  address         text NOT NULL,
  operator        boolean NOT NULL DEFAULT false,
  "createdAt"     timestamptz(3) NOT NULL DEFAULT now(),
  "updatedAt"     timestamptz(3) NOT NULL DEFAULT now()
);
CREATE INDEX ON sign_in_accounts (address);

CREATE TABLE sign_in_credentials (
  id                      text PRIMARY KEY,
  "userId"                text NOT NULL REFERENCES sign_in_accounts ON DELETE CASCADE,
  "providerId"            text NOT NULL,
  "accountId"             text NOT NULL,
  password                text,
  "accessToken"           text,
  "refreshToken"          text,
  "idToken"               text,
  "accessTokenExpiresAt"  timestamptz(3),
  "refreshTokenExpiresAt" timestamptz(3),
  scope                   text,
  "createdAt"             timestamptz(3) NOT NULL DEFAULT now(),
  "updatedAt"             timestamptz(3) NOT NULL DEFAULT now(),
  UNIQUE ("providerId", "accountId")
);
CREATE INDEX ON sign_in_credentials ("userId");

CREATE TABLE sign_in_sessions (
  id          text PRIMARY KEY,
  "userId"    text NOT NULL REFERENCES sign_in_accounts ON DELETE CASCADE,
  token       text NOT NULL UNIQUE,
  "expiresAt" timestamptz(3) NOT NULL,
  "ipAddress" text,
  "userAgent" text,
  "createdAt" timestamptz(3) NOT NULL DEFAULT now(),
  "updatedAt" timestamptz(3) NOT NULL DEFAULT now()
);
CREATE INDEX ON sign_in_sessions ("userId");

CREATE TABLE sign_in_verifications (
  id          text PRIMARY KEY,
  identifier  text NOT NULL,
  value       text NOT NULL,
  "expiresAt" timestamptz(3) NOT NULL,
  "createdAt" timestamptz(3) NOT NULL DEFAULT now(),
  "updatedAt" timestamptz(3) NOT NULL DEFAULT now()
);
CREATE INDEX ON sign_in_verifications (identifier);

-- As rate-limiter-flexible expects it.
CREATE TABLE sign_in_attempts (
  key    varchar(255) PRIMARY KEY,
  points integer NOT NULL DEFAULT 0,
  expire bigint
);

-- Members and their links ---------------------------------------------------------------------------------------------

-- Of a member who has been invited. The account is set when they accept.
CREATE TABLE memberships (
  tenant_id    uuid NOT NULL,
  principal_id uuid NOT NULL,
  account_id   text REFERENCES sign_in_accounts ON DELETE SET NULL,
  PRIMARY KEY (tenant_id, principal_id),
  UNIQUE (account_id, tenant_id),
  FOREIGN KEY (tenant_id, principal_id) REFERENCES principals
);

CREATE TABLE sign_in_links (
  hash         text PRIMARY KEY,
  purpose      text NOT NULL CHECK (purpose IN ('invitation', 'development', 'reset')),
  address      text NOT NULL,
  name         text NOT NULL,
  operator     boolean NOT NULL DEFAULT false,
  tenant_id    uuid,
  principal_id uuid,
  expires_at   timestamptz(3) NOT NULL,
  FOREIGN KEY (tenant_id, principal_id) REFERENCES memberships ON DELETE CASCADE
);
CREATE INDEX ON sign_in_links (tenant_id, principal_id);
CREATE INDEX ON sign_in_links (address);

DO $$
DECLARE
  sealed text;
BEGIN
  FOREACH sealed IN ARRAY ARRAY[
    'sign_in_accounts', 'sign_in_credentials', 'sign_in_sessions', 'sign_in_verifications', 'sign_in_attempts',
    'sign_in_links', 'memberships'
  ] LOOP
    EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', sealed);
    EXECUTE format('CREATE POLICY signing_in ON %I TO keelson_sessions USING (true)', sealed);
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %I TO keelson_sessions', sealed);
  END LOOP;
  EXECUTE format('GRANT USAGE ON SCHEMA %I TO keelson_sessions', current_schema());
END $$;

CREATE POLICY own_tenant ON memberships TO keelson_app USING (tenant_id = (SELECT current_tenant()));
GRANT SELECT, DELETE ON memberships TO keelson_app;

-- A role inherits the policies of those that it is a member of, and the owner is a member of this one.
CREATE POLICY signing_in ON tenants FOR SELECT TO keelson_sessions USING (current_user = 'keelson_sessions');
CREATE POLICY signing_in ON principals FOR SELECT TO keelson_sessions USING (current_user = 'keelson_sessions');
GRANT SELECT (id, name) ON tenants TO keelson_sessions;
GRANT SELECT (tenant_id, id, role) ON principals TO keelson_sessions;

CREATE FUNCTION tenants_of_account(account text) RETURNS TABLE (id uuid, name text, role text)
LANGUAGE sql STABLE SET role = keelson_sessions AS $$
  SELECT t.id, t.name, p.role
  FROM memberships m
  JOIN principals p ON p.tenant_id = m.tenant_id AND p.id = m.principal_id
  JOIN tenants t ON t.id = m.tenant_id
  WHERE m.account_id = account AND p.role IS NOT NULL
$$;

-- Answers as `authenticate` does for a key.
CREATE FUNCTION authenticate_member(tenant uuid, account text)
RETURNS TABLE (key_id uuid, role text, agents text[], owner_id uuid, owner_kind text, owner_name text, groups text[],
               email text, user_id text, revision integer)
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM enter_tenant(tenant);
  RETURN QUERY
    SELECT NULL::uuid, p.role, '{}'::text[], p.id, p.kind, p.name, p.groups, p.email, p.user_id, t.revision
    FROM memberships m
    JOIN principals p ON p.tenant_id = m.tenant_id AND p.id = m.principal_id
    JOIN tenants t ON t.id = m.tenant_id
    WHERE m.tenant_id = tenant AND m.account_id = account AND p.role IS NOT NULL;
END $$;

CREATE FUNCTION forget_sign_ins() RETURNS void LANGUAGE sql SET role = keelson_sessions AS $$
  DELETE FROM sign_in_sessions WHERE "expiresAt" < now();
  DELETE FROM sign_in_verifications WHERE "expiresAt" < now();
  DELETE FROM sign_in_links WHERE expires_at < now();
  DELETE FROM sign_in_attempts WHERE expire < extract(epoch FROM now()) * 1000;
  DELETE FROM sign_in_accounts a
  WHERE NOT operator AND "createdAt" < now() - interval '1 day'
    AND NOT EXISTS (SELECT FROM memberships WHERE account_id = a.id)
    AND NOT EXISTS (SELECT FROM sign_in_sessions WHERE "userId" = a.id);
$$;
