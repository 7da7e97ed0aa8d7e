-- What makes a document a memory. Its text, label, owner and expiry are the document's, and it goes when that does.
CREATE TABLE memories (
  tenant_id    uuid NOT NULL,
  id           uuid NOT NULL,
  document_id  uuid NOT NULL,
  name         text NOT NULL,
  -- As JSON. Null if it is shared.
  end_user     text,
  status       text NOT NULL CHECK (status IN ('active', 'quarantined')),
  run_id       uuid NOT NULL,
  call_id      text NOT NULL,
  -- The entry that goes once this one is active.
  replaces     uuid,
  created_at   timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, document_id),
  UNIQUE (tenant_id, run_id, call_id),
  FOREIGN KEY (tenant_id, document_id) REFERENCES documents ON DELETE CASCADE
);
CREATE INDEX memories_by_owner ON memories (tenant_id, end_user, name, status, id);
CREATE INDEX memories_quarantined ON memories (tenant_id, id) WHERE status = 'quarantined';

CREATE TABLE memory_uses (
  tenant_id uuid NOT NULL,
  memory_id uuid NOT NULL,
  run_id    uuid NOT NULL,
  agent     text NOT NULL,
  used_at   timestamptz(3) NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, memory_id, run_id),
  FOREIGN KEY (tenant_id, memory_id) REFERENCES memories ON DELETE CASCADE
);
CREATE INDEX memory_uses_by_run ON memory_uses (tenant_id, run_id);
CREATE TRIGGER stays_erased BEFORE INSERT ON memory_uses FOR EACH ROW EXECUTE FUNCTION skip_if_erased();

ALTER TABLE memories ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
ALTER TABLE memory_uses ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_tenant ON memories TO keelson_app USING (tenant_id = (SELECT current_tenant()));
CREATE POLICY own_tenant ON memory_uses TO keelson_app USING (tenant_id = (SELECT current_tenant()));
GRANT SELECT, INSERT, UPDATE (document_id, status) ON memories TO keelson_app;
GRANT SELECT, INSERT, DELETE ON memory_uses TO keelson_app;
