-- One owner's documents under one name. Writers lock this row, so they take turns on its versions and its counts.
CREATE TABLE collections (
  tenant_id uuid NOT NULL REFERENCES tenants,
  id        uuid NOT NULL DEFAULT gen_random_uuid(),
  name      text COLLATE "C" NOT NULL,
  scope     text NOT NULL CHECK (scope IN ('tenant', 'agent', 'user', 'run')),
  -- As JSON: an agent's name, an end user's id, a run's id, or "" for the tenant.
  owner     text COLLATE "C" NOT NULL,
  chunks    integer NOT NULL DEFAULT 0,
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, name, scope, owner)
);
CREATE INDEX collections_by_owner ON collections (tenant_id, scope, owner);

-- A row for each version. Only is_current ever changes.
CREATE TABLE documents (
  tenant_id     uuid NOT NULL,
  id            uuid NOT NULL,
  collection_id uuid NOT NULL,
  path          text COLLATE "C" NOT NULL,
  version       integer NOT NULL,
  is_current    boolean NOT NULL DEFAULT true,
  text          text NOT NULL,
  bytes         integer NOT NULL,
  lines         integer NOT NULL,
  source        text NOT NULL,
  trusted       boolean NOT NULL,
  private       boolean NOT NULL,
  -- The principal or the agent that wrote it.
  author        text NOT NULL,
  run_id        uuid,
  call_id       text,
  metadata      text NOT NULL,
  created_at    timestamptz(3) NOT NULL DEFAULT now(),
  expires_at    timestamptz(3),
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, collection_id, path, version),
  FOREIGN KEY (tenant_id, collection_id) REFERENCES collections ON DELETE CASCADE
);
CREATE UNIQUE INDEX documents_current ON documents (tenant_id, collection_id, path) WHERE is_current;
CREATE INDEX documents_by_run ON documents (tenant_id, run_id) WHERE run_id IS NOT NULL;
CREATE INDEX documents_expiring ON documents (expires_at) WHERE is_current AND expires_at IS NOT NULL;
CREATE TRIGGER stays_erased BEFORE INSERT ON documents FOR EACH ROW WHEN (NEW.run_id IS NOT NULL)
EXECUTE FUNCTION skip_if_erased();

-- Of current versions only. Rows stay whole and uncompressed, since ranking reads many.
CREATE TABLE chunks (
  tenant_id     uuid NOT NULL,
  document_id   uuid NOT NULL,
  position      integer NOT NULL,
  collection_id uuid NOT NULL,
  first_line    integer NOT NULL,
  last_line     integer NOT NULL,
  words         tsvector NOT NULL,
  heading       text NOT NULL,
  text          text NOT NULL,
  PRIMARY KEY (tenant_id, document_id, position),
  FOREIGN KEY (tenant_id, document_id) REFERENCES documents ON DELETE CASCADE
) WITH (toast_tuple_target = 8160);

-- Each collection has entries of its own in the index, so no search pays for what other collections hold.
CREATE FUNCTION index_keys(collection uuid, words text[]) RETURNS bigint[] LANGUAGE sql IMMUTABLE COST 1000
RETURN ARRAY(SELECT hashtextextended(word COLLATE "C", uuid_hash_extended(collection, 0)) FROM unnest(words) word);
CREATE INDEX chunks_by_word ON chunks USING gin (index_keys(collection_id, tsvector_to_array(words)))
WITH (gin_pending_list_limit = 256);

-- How many chunks have a word. Search weighs words by it, and starts from the rarest.
CREATE TABLE word_counts (
  tenant_id     uuid NOT NULL,
  collection_id uuid NOT NULL,
  word          text COLLATE "C" NOT NULL,
  chunks        integer NOT NULL,
  PRIMARY KEY (tenant_id, collection_id, word),
  FOREIGN KEY (tenant_id, collection_id) REFERENCES collections ON DELETE CASCADE
) WITH (fillfactor = 70);

-- The argument is 1 for chunks that came and -1 for chunks that went. A collection that is going needs no counts.
CREATE FUNCTION count_words() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
  step integer := TG_ARGV[0];
  tenant uuid;
  collection uuid;
  amount integer;
  gone text[];
BEGIN
  FOR tenant, collection, amount IN SELECT tenant_id, collection_id, count(*) FROM changed GROUP BY 1, 2 LOOP
    UPDATE collections SET chunks = chunks + step * amount WHERE (tenant_id, id) = (tenant, collection);
    CONTINUE WHEN NOT FOUND;
    WITH counted AS (
      INSERT INTO word_counts
      SELECT tenant, collection, word, step * count(*) FROM changed, unnest(tsvector_to_array(words)) word
      WHERE collection_id = collection GROUP BY word
      ON CONFLICT ON CONSTRAINT word_counts_pkey DO UPDATE SET chunks = word_counts.chunks + excluded.chunks
      RETURNING word, chunks
    )
    SELECT array_agg(word) INTO gone FROM counted WHERE chunks = 0;
    DELETE FROM word_counts WHERE (tenant_id, collection_id) = (tenant, collection) AND word = ANY (gone);
  END LOOP;
  RETURN NULL;
END $$;
CREATE TRIGGER count_added AFTER INSERT ON chunks REFERENCING NEW TABLE AS changed EXECUTE FUNCTION count_words('1');
CREATE TRIGGER count_removed AFTER DELETE ON chunks REFERENCING OLD TABLE AS changed EXECUTE FUNCTION count_words('-1');

DO $$
DECLARE
  sealed text;
BEGIN
  FOREACH sealed IN ARRAY ARRAY['collections', 'documents', 'chunks', 'word_counts'] LOOP
    EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', sealed);
    EXECUTE format('CREATE POLICY own_tenant ON %I TO keelson_app USING (tenant_id = (SELECT current_tenant()))', sealed);
    EXECUTE format('GRANT SELECT, INSERT, DELETE ON %I TO keelson_app', sealed);
  END LOOP;
END $$;
GRANT UPDATE (chunks) ON collections, word_counts TO keelson_app;
GRANT UPDATE (is_current) ON documents TO keelson_app;

-- Under a policy that filters rows, PostgreSQL uses no GIN index, whose operators are not leakproof. So the index is
-- asked by a role that sees every row. It gives only where the rows are, and the caller reads them under its own policy.
CREATE POLICY indexed ON chunks FOR SELECT TO keelson_platform USING (true);
GRANT SELECT (collection_id, words) ON chunks TO keelson_platform;
GRANT SELECT (ctid) ON chunks TO keelson_platform;

CREATE FUNCTION chunks_with_all(collection uuid, wanted text[], most integer) RETURNS SETOF tid LANGUAGE sql STABLE
SET role = keelson_platform SET enable_seqscan = off SET jit = off SET work_mem = '32MB' AS $$
  SELECT ctid FROM chunks WHERE index_keys(collection_id, tsvector_to_array(words)) @> index_keys(collection, wanted) LIMIT most
$$;

CREATE POLICY is_due ON documents FOR SELECT TO keelson_platform USING (is_current AND expires_at <= now());
GRANT SELECT (tenant_id) ON documents TO keelson_platform;

-- The policy is_due chooses the rows.
CREATE FUNCTION tenants_with_due_documents() RETURNS SETOF uuid LANGUAGE sql STABLE SET role = keelson_platform AS $$
  SELECT DISTINCT tenant_id FROM documents
$$;
