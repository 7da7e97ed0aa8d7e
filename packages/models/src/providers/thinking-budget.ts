import { isJsonObject, type Json } from '@keelson/contracts';

export const LEAST_THINKING_TOKENS = 1024;

/** Claude refuses a thinking budget that is not below the cap, and the engine lowers the cap as money runs out. */
export function fitThinking(fields: Json | undefined, cap: number): void {
  if (!isJsonObject(fields) || !isJsonObject(fields.thinking)) return;
  const budget = fields.thinking.budget_tokens;
  if (typeof budget !== 'number' || budget < cap) return;
  if (cap <= LEAST_THINKING_TOKENS) delete fields.thinking;
  else fields.thinking.budget_tokens = Math.max(LEAST_THINKING_TOKENS, Math.floor(cap / 2));
}
