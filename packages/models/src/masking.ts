import { randomUUID } from 'node:crypto';
import type { JSONObject } from '@ai-sdk/provider';
import { stringifyJson, type JsonObject } from '@keelson/contracts';

// The SDK rounds long integers and refuses keys that look like prototype pollution. Both pass through it as marked
// strings. The mark never leaves the process, so no text from outside can hold it.
const MARK = randomUUID().replaceAll('-', '');

const MAY_NEED_MASK = /\d{16}|\d[eE]\+?\d{3}|__proto__|constructor|\\u00[5-7]/;
/** The closing quote is optional so that an unclosed string is scanned once. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*"?)(\s*:)?|-?\d[\d.eE+-]*/g;
const BEYOND_DOUBLE = /^-?\d{16,}$|[eE]\+?\d{3,}$/;
const MASKED = new RegExp(String.raw`\\?"${MARK}n([\d.eE+-]+)\\?"|${MARK}[nk]`, 'g');

function isRefusedKey(quoted: string): boolean {
  const key: unknown = JSON.parse(quoted);
  return key === '__proto__' || key === 'constructor';
}

export function mask(json: string): string {
  if (!MAY_NEED_MASK.test(json)) return json;
  return json.replace(TOKEN, (token, quoted?: string, colon?: string) => {
    if (quoted === undefined) return BEYOND_DOUBLE.test(token) ? `"${MARK}n${token}"` : token;
    return colon && isRefusedKey(quoted) ? `"${MARK}k${token.slice(1)}` : token;
  });
}

/** Also restores JSON that has since been put inside a JSON string. */
export const unmask = (text: string): string => (text.includes(MARK) ? text.replace(MASKED, '$1') : text);

export const maskedCopy = (value: JsonObject): JSONObject => JSON.parse(mask(stringifyJson(value))) as JSONObject;
