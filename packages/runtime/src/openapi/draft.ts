import type { JsonObject } from '@keelson/contracts';
import type { ApiDocument } from './document.ts';
import type { SchemaConverter } from './schemas.ts';

/** A tool's request and arguments, as its operation's parts add to them. */
export interface Draft {
  document: ApiDocument;
  schemas: SchemaConverter;
  /** The schema of each argument. */
  properties: JsonObject;
  required: string[];
  /** Gives a name that no other argument has. */
  unique: (wanted: string) => string;
  headers: JsonObject;
  query: JsonObject;
  parameters: JsonObject;
  notes: string[];
}

export function addArgument(draft: Draft, name: string, schema: JsonObject, isRequired: boolean): string {
  // Providers refuse other characters in an argument's name.
  const argument = draft.unique(
    name
      .replace(/[^\w.-]+/g, '_')
      .replace(/^_+|_+$/g, '')
      .slice(0, 60) || 'value',
  );
  draft.properties[argument] = schema;
  if (isRequired) draft.required.push(argument);
  return argument;
}
