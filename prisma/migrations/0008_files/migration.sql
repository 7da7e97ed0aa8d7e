-- Content that travels by reference. Like the log, it is no projection, so nothing here refers to runs.
CREATE TABLE files (
  tenant_id   uuid NOT NULL REFERENCES tenants,
  id          uuid NOT NULL,
  name        text,
  media_type  text NOT NULL,
  -- Null until the last chunk has been written.
  bytes       integer,
  partial     boolean NOT NULL DEFAULT false,
  -- The principal. Null for what a tool made.
  uploaded_by text,
  created_at  timestamptz(3) NOT NULL DEFAULT now(),
  -- When it goes, unless it is complete and a run has it by then. Null once that has been seen.
  expires_at  timestamptz(3) DEFAULT now() + interval '24 hours',
  PRIMARY KEY (tenant_id, id)
);
CREATE INDEX files_expiring ON files (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE file_chunks (
  tenant_id uuid NOT NULL,
  file_id   uuid NOT NULL,
  -- The offset of its first byte in the file.
  start     integer NOT NULL,
  data      bytea NOT NULL,
  PRIMARY KEY (tenant_id, file_id, start),
  FOREIGN KEY (tenant_id, file_id) REFERENCES files ON DELETE CASCADE
);
-- Compressing would cost the database's processor more than writing the bytes does.
ALTER TABLE file_chunks ALTER data SET STORAGE EXTERNAL;

-- Written before the commit that names the file, so the run may never come to exist.
CREATE TABLE run_files (
  tenant_id uuid NOT NULL,
  run_id    uuid NOT NULL,
  file_id   uuid NOT NULL,
  PRIMARY KEY (tenant_id, run_id, file_id),
  FOREIGN KEY (tenant_id, file_id) REFERENCES files ON DELETE CASCADE
);
CREATE INDEX run_files_by_file ON run_files (tenant_id, file_id);
CREATE TRIGGER stays_erased BEFORE INSERT ON run_files FOR EACH ROW EXECUTE FUNCTION skip_if_erased();

ALTER TABLE files ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
ALTER TABLE file_chunks ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
ALTER TABLE run_files ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_tenant ON files TO keelson_app USING (tenant_id = (SELECT current_tenant()));
CREATE POLICY own_tenant ON file_chunks TO keelson_app USING (tenant_id = (SELECT current_tenant()));
CREATE POLICY own_tenant ON run_files TO keelson_app USING (tenant_id = (SELECT current_tenant()));
GRANT SELECT, INSERT, UPDATE, DELETE ON files TO keelson_app;
GRANT SELECT, INSERT ON file_chunks TO keelson_app;
GRANT SELECT, INSERT, DELETE ON run_files TO keelson_app;

CREATE POLICY is_due ON files FOR SELECT TO keelson_platform USING (expires_at <= now());
GRANT SELECT (tenant_id) ON files TO keelson_platform;

-- The policy is_due chooses the rows.
CREATE FUNCTION tenants_with_due_files() RETURNS SETOF uuid LANGUAGE sql STABLE SET role = keelson_platform AS $$
  SELECT DISTINCT tenant_id FROM files
$$;

-- The runs that exist and have the file.
CREATE FUNCTION runs_with_file(file uuid) RETURNS TABLE (id uuid, agent text) LANGUAGE sql STABLE AS $$
  SELECT runs.id, runs.agent FROM run_files JOIN runs ON (runs.tenant_id, runs.id) = (run_files.tenant_id, run_id)
  WHERE file_id = file
$$;
