import type { Json, JsonObject } from '@keelson/contracts';
import type { ApiDocument } from './document.ts';
import { objectOf } from './operations.ts';
import { SchemaConverter } from './schemas.ts';
import { isJsonType, response, type Media } from './shapes.ts';

/** The content of each answer that ends a call well. A 202 does not. */
function successesOf(document: ApiDocument, responses: Json | undefined): [string, Media][][] {
  return Object.entries(objectOf(responses))
    .filter(([status]) => status.startsWith('2') && status !== '202')
    .map(([status, given]) => Object.entries(document.read(response, given, `The response ${status}`).content));
}

interface Expected {
  /** The media type to ask for, where the service offers a choice. */
  accept?: string;
  /** Only if every success has one: an empty answer would fail it. */
  output?: JsonObject;
}

/** Throws if the responses cannot be read, or their schema is not valid. */
export function expectedOf(document: ApiDocument, responses: Json | undefined, withSchema: boolean): Expected {
  const successes = successesOf(document, responses);
  const asJson = successes.map((content) => content.find(([mediaType]) => isJsonType(mediaType)));
  const accept = successes.some((content) => content.length > 1) ? asJson.find(Boolean)?.[0] : undefined;
  const sources = asJson.map((found) => found?.[1].schema);
  if (!withSchema || sources.length === 0 || sources.includes(undefined)) return { accept };
  const schemas = new SchemaConverter(document, 'output');
  const [first = {}, ...more] = sources.map((source) => schemas.convert(source));
  const output = schemas.complete(more.length > 0 ? { anyOf: [first, ...more] } : first);
  return { accept, output };
}
