import type { FastifyInstance } from 'fastify';
import type { Correction, Ledger } from './ledger.ts';
import { SETTLEMENTS, statementOf } from './records.ts';

interface Call {
  Headers: { 'keelson-run-id': string; 'idempotency-key': string };
  Querystring: { month: string };
  Body: Correction;
}

/** The three tools are ordinary HTTP endpoints. Keelson has checked their arguments against `tools.yaml`. */
export function serveTools(server: FastifyInstance, ledger: Ledger): void {
  server.get<Call>('/settlements', ({ query }) => statementOf(SETTLEMENTS, query.month));

  server.get<Call>('/ledger', ({ query, headers }) =>
    statementOf(ledger.entries(headers['keelson-run-id']), query.month),
  );

  server.post<Call>('/corrections', ({ body, headers }, reply) => {
    const posted = ledger.correct(headers['keelson-run-id'], headers['idempotency-key'], body);
    return posted ?? reply.code(404).send({ error: `The ledger has no entry ${body.entryId}` });
  });
}
