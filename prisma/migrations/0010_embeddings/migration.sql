-- Plain arrays, so that the schema is the same with and without pgvector. Its type appears only in indexes and queries.
CREATE TABLE embeddings (
  tenant_id     uuid NOT NULL,
  document_id   uuid NOT NULL,
  position      integer NOT NULL,
  collection_id uuid NOT NULL,
  -- Vectors can be compared only within a space: one model at one address, with the same options.
  space         text COLLATE "C" NOT NULL,
  dimensions    integer NOT NULL,
  embedding     real[] NOT NULL,
  PRIMARY KEY (tenant_id, document_id, position),
  FOREIGN KEY (tenant_id, document_id, position) REFERENCES chunks ON DELETE CASCADE
);
CREATE INDEX embeddings_by_collection ON embeddings (tenant_id, collection_id, space);
ALTER TABLE embeddings ALTER embedding SET STORAGE EXTERNAL;

-- Called before vectors of a size are written, so an index starts empty. Only usual sizes get one, or a tenant could
-- have thousands made.
CREATE FUNCTION index_embeddings(size integer) RETURNS void LANGUAGE plpgsql SECURITY DEFINER SET search_path FROM CURRENT AS $$
BEGIN
  IF size IN (256, 384, 512, 768, 1024, 1536, 2048, 2560, 3072) AND to_regclass('embeddings_near_' || size) IS NULL THEN
    PERFORM pg_advisory_xact_lock(hashtextextended('index_embeddings', 0));
    EXECUTE format(
      'CREATE INDEX IF NOT EXISTS embeddings_near_%1$s ON embeddings USING hnsw ((embedding::halfvec(%1$s)) halfvec_ip_ops)
       WHERE dimensions = %1$s', size);
  END IF;
END $$;
REVOKE EXECUTE ON FUNCTION index_embeddings FROM PUBLIC;
GRANT EXECUTE ON FUNCTION index_embeddings TO keelson_app;

-- What embedding and reranking have cost. No run's log holds it, so a rebuild takes it from here.
CREATE TABLE retrieval_spend (
  tenant_id       uuid NOT NULL REFERENCES tenants,
  day             date NOT NULL,
  agent           text NOT NULL,
  model           text NOT NULL,
  end_user        text NOT NULL,
  key_id          text NOT NULL,
  tokens          bigint NOT NULL,
  nanos           bigint NOT NULL,
  estimated_nanos bigint NOT NULL,
  PRIMARY KEY (tenant_id, end_user, day, agent, model, key_id)
);

CREATE FUNCTION add_retrieval_spend(spent retrieval_spend) RETURNS void LANGUAGE sql AS $$
  INSERT INTO retrieval_spend SELECT (spent).* ON CONFLICT ON CONSTRAINT retrieval_spend_pkey DO UPDATE SET
    tokens = retrieval_spend.tokens + excluded.tokens,
    nanos = retrieval_spend.nanos + excluded.nanos,
    estimated_nanos = retrieval_spend.estimated_nanos + excluded.estimated_nanos
$$;

CREATE FUNCTION restore_retrieval_spend(tenant uuid) RETURNS void LANGUAGE sql AS $$
  SELECT add_usage(tenant, 0::smallint, coalesce(jsonb_agg(spent), '[]')) FROM (
    SELECT day, agent, model, '' AS tool, end_user AS "user", key_id AS key, 0 AS turns, tokens, 0 AS "outputTokens", nanos,
           estimated_nanos AS "estimatedNanos", 0 AS "heldTokens", 0 AS "heldNanos"
    FROM retrieval_spend WHERE tenant_id = tenant) spent
$$;

ALTER TABLE embeddings ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
ALTER TABLE retrieval_spend ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_tenant ON embeddings TO keelson_app USING (tenant_id = (SELECT current_tenant()));
CREATE POLICY own_tenant ON retrieval_spend TO keelson_app USING (tenant_id = (SELECT current_tenant()));
GRANT SELECT, INSERT, UPDATE, DELETE ON embeddings, retrieval_spend TO keelson_app;

-- Of a tool with a semantic cache. Reads of one family differ only in their question.
ALTER TABLE cached_reads ADD family text COLLATE "C", ADD question text, ADD embedding real[];
CREATE INDEX cached_reads_by_family ON cached_reads (tenant_id, family, read_at) WHERE family IS NOT NULL;
