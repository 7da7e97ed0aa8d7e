import { isJsonObject, type ModelResource, type Price, type Rates } from '@keelson/contracts';
import { calcPrice, findProvider, type ModelPrice, type PriceContext, type Provider } from '@pydantic/genai-prices';

const TABLE_IDS = { openai: 'openai', anthropic: 'anthropic', google: 'google', azure: 'azure', bedrock: 'aws' };

/** The table's patterns are open at the end, so they also match a host that merely begins like a known one. */
function sellerAt(baseUrl: string): Provider | undefined {
  const seller = findProvider({ providerApiUrl: baseUrl });
  const matched = seller && new RegExp(seller.api_pattern).exec(baseUrl)?.[0];
  return matched?.includes(new URL(baseUrl).hostname) ? seller : undefined;
}

function sellerOf({ provider, baseUrl }: ModelResource): Provider | undefined {
  const known = baseUrl === undefined ? undefined : sellerAt(baseUrl);
  return known ?? (provider === 'openai-compatible' ? undefined : findProvider({ providerId: TABLE_IDS[provider] }));
}

function contextOf({ providerOptions = {} }: ModelResource): PriceContext {
  const { serviceTier, speed, inferenceGeo } = providerOptions;
  const chosen = Object.entries({ service_tier: serviceTier, speed, inference_geo: inferenceGeo });
  return Object.fromEntries(chosen.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

/** The price now, and at every hour of the coming day where it changes with the hour. */
function listedPrices(model: ModelResource, seller: Provider): ModelPrice[] {
  const options = { providerId: seller.id, priceContext: contextOf(model) };
  const current = calcPrice({}, model.model, options);
  if (!current) return [];
  const { prices } = current.model;
  const hourly = Array.isArray(prices) && prices.some(({ constraint }) => constraint?.type === 'time_of_date');
  const hours = Array.from({ length: hourly ? 24 : 0 }, (_, hour) => new Date(Date.now() + hour * 3_600_000));
  const later = hours.flatMap((timestamp) => calcPrice({}, model.model, { ...options, timestamp }) ?? []);
  return [current, ...later].map((listing) => listing.model_price);
}

function dearest(prices: ModelPrice[], key: string, aboveInputTokens: number): number | undefined {
  const rates = prices.flatMap(({ [key]: rate }) => {
    if (typeof rate !== 'object') return rate ?? [];
    return rate.tiers.findLast((tier) => tier.start <= aboveInputTokens)?.price ?? rate.base;
  });
  return rates.length > 0 ? Math.max(...rates) : undefined;
}

function ratesOf({ providerOptions }: ModelResource, prices: ModelPrice[], aboveInputTokens: number): Rates {
  const rate = (key: string): number | undefined => dearest(prices, key, aboveInputTokens);
  const keptAnHour = isJsonObject(providerOptions?.cacheControl) && providerOptions.cacheControl.ttl === '1h';
  const cacheRead = rate('cache_read_mtok');
  const cacheWrite = (keptAnHour ? rate('cache_write_1h_mtok') : undefined) ?? rate('cache_write_mtok');
  return {
    input: rate('input_mtok') ?? 0,
    output: rate('output_mtok') ?? 0,
    ...(cacheRead !== undefined && { cacheRead }),
    ...(cacheWrite !== undefined && { cacheWrite }),
  };
}

function thresholdsOf(prices: ModelPrice[]): number[] {
  const tiers = prices
    .flatMap((price) => Object.values(price))
    .flatMap((rate) => (typeof rate === 'object' ? rate.tiers : []));
  return [...new Set(tiers.map((tier) => tier.start))].toSorted((one, other) => one - other);
}

export function windowOf(model: ModelResource): number | undefined {
  const seller = sellerOf(model);
  return seller && calcPrice({}, model.model, { providerId: seller.id })?.model.context_window;
}

export function priceOf(model: ModelResource): Price | undefined {
  if (model.price) return model.price;
  const seller = sellerOf(model);
  const prices = seller ? listedPrices(model, seller) : [];
  // A listing without token rates is not known to be free.
  if (dearest(prices, 'input_mtok', 0) === undefined) return undefined;
  const tiers = thresholdsOf(prices).map((above) => ({ aboveInputTokens: above, ...ratesOf(model, prices, above) }));
  return { ...ratesOf(model, prices, 0), ...(tiers.length > 0 && { tiers }) };
}
