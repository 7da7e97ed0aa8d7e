import { dataOf, type Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import { formatTokens, formatUsd } from '@/kit/format.ts';
import { reveal } from '@/kit/hidden-characters.ts';
import type { Loadable } from '@/kit/states.tsx';
import type { Fields } from '@/settings/form-fields.tsx';

type Cap = Schemas['Cap'];

const PER = { day: 'a day', month: 'a month', total: 'in total' };
const PERIODS = Object.keys(PER) as Cap['period'][];

const useCaps = (id: string): Loadable<Cap[]> =>
  useApiQuery(
    ['caps', id],
    async ({ api }, signal) =>
      (await dataOf(api.GET('/v1/tenants/{id}/caps', { params: { path: { id } }, signal }))).caps,
  );

function describeCap({ period, usd, tokens }: Cap): string {
  const amounts = [usd !== undefined && formatUsd(usd), tokens !== undefined && `${formatTokens(tokens)} tokens`];
  return `${amounts.filter(Boolean).join(' and ')} ${PER[period]}`;
}

export function CapsSummary({ id }: { id: string }): ReactNode {
  const { data, error } = useCaps(id);
  if (!data) return error && <span className="text-danger">{error.message}</span>;
  return data.map(describeCap).join('; ') || <span className="text-muted">None</span>;
}

const amountOf = (text: string | undefined): number | undefined => (text ? Number(text) : undefined);

const capsOf = (fields: Fields): Cap[] =>
  PERIODS.map((period) => ({
    period,
    usd: amountOf(fields[`${period}/usd`]),
    tokens: amountOf(fields[`${period}/tokens`]),
  })).filter(({ usd, tokens }) => (usd ?? tokens) !== undefined);

function PeriodFields({ period, caps }: { period: Cap['period']; caps: Cap[] }): ReactNode {
  // Of several caps for one period, the lowest is the one that holds.
  const lowest = (unit: 'usd' | 'tokens'): number | undefined =>
    caps.flatMap((cap) => (cap.period === period ? (cap[unit] ?? []) : [])).toSorted((a, b) => a - b)[0];
  return (
    <div className="grid grid-cols-2 gap-3">
      <Field label={`US dollars ${PER[period]}`}>
        <Input name={`${period}/usd`} type="number" min={0} step="any" defaultValue={lowest('usd')} />
      </Field>
      <Field label={`Tokens ${PER[period]}`}>
        <Input name={`${period}/tokens`} type="number" min={0} defaultValue={lowest('tokens')} />
      </Field>
    </div>
  );
}

export function EditCaps({ id, name }: Schemas['Tenant']): ReactNode {
  const { data: caps } = useCaps(id);
  return (
    <ConfirmDialog
      trigger={
        <Button size="sm" disabled={!caps} aria-label={`Set caps of ${reveal(name)}`}>
          Set caps
        </Button>
      }
      title={`Caps of ${reveal(name)}`}
      description="An empty field sets no cap. Tenants state their own models' prices, so cap the tokens of one that you do not trust."
      action="Save caps"
      success="Caps saved"
      onConfirm={({ api }, fields) =>
        api.PUT('/v1/tenants/{id}/caps', { params: { path: { id } }, body: { caps: capsOf(fields) } })
      }
    >
      {PERIODS.map((period) => (
        <PeriodFields key={period} period={period} caps={caps ?? []} />
      ))}
    </ConfirmDialog>
  );
}
