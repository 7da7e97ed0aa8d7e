import type { FastifyInstance } from 'fastify';
import { ACCOUNTS, type IdentityService } from './identity.ts';

interface Call {
  Headers: { 'keelson-run-id': string };
  Params: { id: string };
  Body: { accounts: string[] };
}

const lossOf = (account: string): string =>
  account.startsWith('admin-') ? 'sign-in, mail and the admin role' : 'sign-in and mail';

export function serveTools(server: FastifyInstance, service: IdentityService): void {
  server.get('/identity/leavers', () => ({ accounts: ACCOUNTS }));

  server.post<Call>('/identity/preview', ({ body }) =>
    Object.fromEntries(body.accounts.map((account) => [account, `Loses ${lossOf(account)}`])),
  );

  for (const action of ['deactivate', 'reactivate'] as const) {
    server.post<Call>(`/identity/${action}`, ({ body, headers }, reply) =>
      reply.code(202).send({ batch: service.submit(headers['keelson-run-id'], action, body.accounts).id }),
    );
  }

  server.get<Call>('/identity/batches/:id', ({ params }, reply) => {
    const batch = service.find(Number(params.id));
    if (!batch) return reply.code(404).send({ error: 'There is no such batch' });
    return Date.now() < batch.endsAt ? { state: 'running' } : { state: 'ended', jobs: batch.jobs };
  });

  // No tool points here. It shows what the service was really sent.
  server.get<Call>('/identity/runs/:id', ({ params }) => service.batchesOf(params.id));
}
