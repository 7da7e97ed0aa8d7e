import { issuesOf, modelResource, secretsOfModel, type ModelResource } from '@keelson/contracts';
import type { Keelson, Schemas } from '@keelson/sdk';
import { UsageError } from '../failure.ts';
import { issueLine } from '../terminal/issue.ts';
import { PROVIDERS } from './providers.ts';

/** The resource that `--model PROVIDER/NAME` stands for. */
export function chooseModel(choice: string, price: Schemas['Model']['price']): ModelResource {
  const [, provider = '', model] = /^([^/]+)\/(.+)$/.exec(choice) ?? [];
  const fields = PROVIDERS.get(provider.toLowerCase())?.();
  if (!fields) {
    const known = [...PROVIDERS.keys()].join(', ');
    throw new UsageError(`--model takes PROVIDER/NAME, such as ollama/llama3.3. The providers are: ${known}`);
  }
  const parsed = modelResource.safeParse({
    kind: 'Model',
    name: 'default',
    model,
    ...fields,
    price: price ?? fields.price,
  });
  if (parsed.success) return parsed.data;
  throw new UsageError(`--model ${choice} and its variables: ${issuesOf(parsed.error).map(issueLine).join('; ')}`);
}

/** Whoever starts the server is its operator, so an address that they gave is allowed although it is private. */
export const hostsOf = (model: ModelResource | undefined): string[] =>
  model?.baseUrl ? [new URL(model.baseUrl).hostname.replace(/^\[(.*)\]$/, '$1')] : [];

export async function installModel(admin: Keelson, model: ModelResource): Promise<void> {
  for (const name of secretsOfModel(model)) await admin.secrets.set(name, process.env[name] ?? '');
  // Under a name that no agent uses, a missing price is only a warning.
  const { warnings } = await admin.apply([{ ...model, name: 'price-check' }], { dryRun: true });
  if (warnings.some(({ path }) => path === 'price')) {
    throw new UsageError(
      `No price is known for ${model.model}, and every run has a money limit. ` +
        'Add --price INPUT,OUTPUT in USD per million tokens, such as --price 2.5,10 or --price 0,0',
    );
  }
  await admin.apply([model]);
}
