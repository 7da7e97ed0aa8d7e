import type { JsonObject } from '@keelson/contracts';
import type { ModelRequest } from '@keelson/engine';
import { unmask } from '../masking.ts';
import type { Provider } from '../providers/provider.ts';

/** For text from `JSON.stringify`, which escapes a surrogate only if it is alone. */
export function wellFormed(json: string): string {
  if (!json.includes('\\ud')) return json;
  return json.replace(/\\(?:\\|ud[89a-f]..)/g, (escape) => (escape === '\\\\' ? escape : '\uFFFD'));
}

/** What is sent, from what the SDK wrote. */
export function finalBody(written: string, request: ModelRequest, { editRequest }: Provider): string {
  if (!editRequest) return wellFormed(unmask(written));
  const body = JSON.parse(written) as JsonObject;
  editRequest(body, request);
  return wellFormed(unmask(JSON.stringify(body)));
}
