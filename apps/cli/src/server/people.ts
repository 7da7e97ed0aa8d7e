import { email as emailSchema, label } from '@keelson/contracts';
import { dismissOperator, inviteAdmin } from '@keelson/runtime';
import type { z } from 'zod';
import { UsageError } from '../failure.ts';
import { note } from '../terminal/output.ts';
import { explainDatabaseFailure } from './database-failure.ts';
import { migrationsIn } from './platform.ts';

export interface InviteOptions {
  name?: string;
  tenant?: string;
  newTenant?: string;
  operator?: boolean;
}

function checked(schema: z.ZodType<string>, what: string, given: string): string {
  const parsed = schema.safeParse(given);
  if (!parsed.success) throw new UsageError(`${what}: ${parsed.error.issues[0]?.message}`);
  return parsed.data;
}

function databaseUrl(): string {
  if (!process.env.DATABASE_URL) throw new Error("Set DATABASE_URL to the server's database");
  return process.env.DATABASE_URL;
}

function tenantOf({ tenant, newTenant }: InviteOptions): { id: string } | { name: string } | undefined {
  if (newTenant !== undefined) return { name: checked(label, '--new-tenant', newTenant) };
  return tenant === undefined ? undefined : { id: tenant };
}

export async function invite(root: string, address: string, options: InviteOptions): Promise<void> {
  const { operator = false } = options;
  const email = checked(emailSchema, 'email', address);
  const name = checked(label, '--name', options.name ?? email);
  const tenant = tenantOf(options);
  if (!tenant && !operator) throw new UsageError('Say what they are to be: --new-tenant, --tenant or --operator');
  const invitation = { purpose: 'invitation' as const, email, name, operator, tenant };
  const made = await inviteAdmin(databaseUrl(), migrationsIn(root), invitation).catch(explainDatabaseFailure);

  const publicUrl = process.env.KEELSON_PUBLIC_URL?.replace(/\/+$/, '');
  if (made.tenant?.apiKey) note(`Made the tenant ${made.tenant.id}. Its admin key, shown once: ${made.tenant.apiKey}`);
  if (!publicUrl) note("KEELSON_PUBLIC_URL is not set, so put the server's own address in the link.");
  note(`This link for ${email} works once, until ${made.expiresAt.toISOString()}:`);
  console.log(`${publicUrl || 'http://localhost:4700'}${made.path}`);
}

export async function dismiss(root: string, address: string): Promise<void> {
  const email = checked(emailSchema, 'email', address);
  const found = await dismissOperator(databaseUrl(), migrationsIn(root), email).catch(explainDatabaseFailure);
  if (!found) throw new Error(`${email} is not an operator`);
  console.log(`${email} is no longer an operator.`);
}
