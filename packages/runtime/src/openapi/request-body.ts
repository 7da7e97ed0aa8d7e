import { isJsonObject, type HttpBody, type Json, type JsonObject } from '@keelson/contracts';
import { Unfit } from './document.ts';
import { addArgument, type Draft } from './draft.ts';
import { described } from './keywords.ts';
import { objectOf } from './operations.ts';
import { FILE_ID } from './schemas.ts';
import { isJsonType, requestBody, type Media } from './shapes.ts';

interface Fields {
  properties: JsonObject;
  required: string[];
}

/** The best first. */
const TYPES: [type: HttpBody['type'], fits: (mediaType: string) => boolean][] = [
  ['json', isJsonType],
  ['form', (mediaType) => /^application\/x-www-form-urlencoded/i.test(mediaType)],
  ['multipart', (mediaType) => /^multipart\/form-data/i.test(mediaType)],
  ['raw', (mediaType) => !/^multipart\//i.test(mediaType)],
];

/** The fields of an object that is nothing but its fields, or that is put together from such objects. */
function fieldsOf(schema: Json): Fields | undefined {
  const {
    type = 'object',
    description: _,
    properties = {},
    required = [],
    additionalProperties,
    allOf = [],
    ...rest
  } = objectOf(schema);
  if (type !== 'object' || additionalProperties || Object.keys(rest).length > 0 || !Array.isArray(allOf))
    return undefined;
  const fields = { properties: { ...objectOf(properties) }, required: required as string[] };
  for (const part of allOf.map(fieldsOf)) {
    if (!part || Object.keys(part.properties).some((name) => Object.hasOwn(fields.properties, name))) return undefined;
    Object.assign(fields.properties, part.properties);
    fields.required = [...fields.required, ...part.required];
  }
  return fields;
}

/** Fields stand beside the parameters where they can, since `args.amount` reads better in a rule than `args.body.amount`. */
function spread(draft: Draft, schema: JsonObject): boolean {
  const fields = fieldsOf(schema);
  const names = Object.keys(fields?.properties ?? {});
  const isFree = (name: string): boolean => /^[\w.-]{1,64}$/.test(name) && !Object.hasOwn(draft.properties, name);
  if (!fields || names.length === 0 || !names.every(isFree)) return false;
  Object.assign(draft.properties, fields.properties);
  draft.required.push(...new Set(fields.required.filter((name) => names.includes(name))));
  return true;
}

function spellingsOf({ encoding = {} }: Media, type: HttpBody['type']): JsonObject | undefined {
  const fields = Object.entries(encoding).flatMap(
    ([name, { style, explode, contentType = '' }]): [string, JsonObject][] => {
      if (style !== undefined || explode !== undefined)
        return [[name, { style: style ?? 'form', ...(explode !== undefined && { explode }) }]];
      const json = isJsonType(contentType) && { json: true };
      // A list or a range of types leaves the choice to the file.
      const part = type === 'multipart' && /^[^*,]+$/.test(contentType) && { contentType };
      return json || part ? [[name, { ...json, ...part }]] : [];
    },
  );
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** Anything but JSON and forms is sent as it is: text if the schema says so, and otherwise a file. */
function rawSchema(converted: JsonObject, mediaType: string): JsonObject {
  const isText =
    /^text\/|xml|yaml|graphql/i.test(mediaType) || (converted.type === 'string' && !mediaType.includes('octet-stream'));
  if (isText && converted.type === 'string') return converted;
  return { type: 'string', description: isText ? `The whole body, as ${mediaType}.` : FILE_ID };
}

/** Adds the body's arguments, and gives the tool's `http.body`. */
export function addBody(draft: Draft, given: Json): JsonObject {
  const { content, required, description } = draft.document.read(requestBody, given, 'The request body');
  const offered = Object.entries(content);
  const [chosen] = TYPES.flatMap(([type, fits]) =>
    offered.filter(([name]) => fits(name)).map((entry) => [type, ...entry] as const),
  );
  if (offered.length === 0) return { type: 'none' };
  if (!chosen) throw new Unfit(`A body of the type ${Object.keys(content).join(' or ')} cannot be sent`);
  const [type, mediaType, media] = chosen;
  const isOwnType = type === 'raw' ? !mediaType.includes('*') : type === 'json' && mediaType !== 'application/json';
  if (isOwnType) draft.headers['Content-Type'] = mediaType;

  const converted = draft.schemas.convert(media.schema);
  const schema = type === 'raw' ? rawSchema(converted, mediaType) : converted;
  const fields = (type === 'form' || type === 'multipart') && spellingsOf(media, type);
  const body = { type, ...(isJsonObject(fields) && { fields }) };
  if (spread(draft, schema)) return body;
  return { ...body, from: addArgument(draft, 'body', described(schema, description, schema.description), required) };
}
