import { randomUUID } from 'node:crypto';
import {
  isJsonObject,
  stringifyJson,
  type HttpBody,
  type HttpField,
  type Json,
  type JsonObject,
  type ToolResource,
} from '@keelson/contracts';
import type { ToolOver } from '../transport.ts';
import type { Attached } from './attachments.ts';
import { argumentOf, otherArguments, ownPairs } from './parameters.ts';
import type { Payload, Piece } from './payload.ts';
import { encodePair, pairsOf, textOf, type Pair } from './styles.ts';

type Files = Attached['files'];

interface Field {
  name: string;
  value: Json;
  spelling: HttpField;
  pairs(): Pair[];
}

const JSON_TYPE = 'application/json';
const TOKEN = /([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/;

/** Inside JSON, a file is base64. */
function jsonPieces(value: Json, files: Files): Piece[] {
  const text = stringifyJson(value);
  if (files.size === 0) return [text];
  return text.split(TOKEN).map((piece) => {
    const file = files.get(piece);
    return file ? { file, base64: true } : piece;
  });
}

function declaredFields({ input }: ToolResource, from: string | undefined): string[] {
  const propertiesOf = (schema: Json | undefined): JsonObject =>
    isJsonObject(schema) && isJsonObject(schema.properties) ? schema.properties : {};
  return Object.keys(propertiesOf(from === undefined ? input : propertiesOf(input)[from]));
}

function fieldsOf(body: Json, tool: ToolResource, { from, fields = {} }: HttpBody): Field[] {
  if (!isJsonObject(body)) throw new Error(`The argument "${from}" is sent as a form, and must be an object.`);
  const taken = [...declaredFields(tool, from), ...Object.keys(body)];
  return Object.entries(body).map(([name, value]) => {
    const spelling = (Object.hasOwn(fields, name) && fields[name]) || {};
    return { name, value, spelling, pairs: () => ownPairs(name, pairsOf(name, value, spelling), taken) };
  });
}

/** As browsers write a part's names. A backslash could escape the closing quote. */
const quoted = (name: string): string => `"${name.toWellFormed().replace(/["\\\r\n]/g, encodeURIComponent)}"`;

function headOf(name: string, contentType: string | undefined, fileName?: string): string {
  const disposition = `form-data; name=${quoted(name)}${fileName === undefined ? '' : `; filename=${quoted(fileName)}`}`;
  return `Content-Disposition: ${disposition}\r\n${contentType ? `Content-Type: ${contentType}\r\n` : ''}\r\n`;
}

function partsOf(field: Field, files: Files): Piece[][] {
  const { name, value, spelling } = field;
  const { style, explode, json, contentType } = spelling;
  const items = Array.isArray(value) && !json ? value : [value];
  const hasFile = items.some((item) => typeof item === 'string' && files.has(item));
  if ((style ?? explode) !== undefined && !hasFile) {
    return field.pairs().map(([key, values]) => [headOf(key, contentType), values.join(',')]);
  }
  return items.flatMap((item): Piece[][] => {
    const file = typeof item === 'string' ? files.get(item) : undefined;
    if (file) return [[headOf(name, contentType ?? file.mediaType, file.name ?? file.id), { file }]];
    if (item === null && !json) return [];
    const isJson = json ?? typeof item === 'object';
    return [
      isJson
        ? [headOf(name, contentType ?? JSON_TYPE), ...jsonPieces(item, files)]
        : [headOf(name, contentType), textOf(item)],
    ];
  });
}

function multipart(fields: readonly Field[], files: Files): Payload {
  const boundary = `keelson-${randomUUID()}`;
  const parts = fields.flatMap((field) => partsOf(field, files));
  return {
    contentType: `multipart/form-data; boundary=${boundary}`,
    pieces: [...parts.flatMap((part) => [`--${boundary}\r\n`, ...part, '\r\n']), `--${boundary}--\r\n`],
  };
}

function form(fields: readonly Field[]): Payload {
  const pairs = fields.flatMap((field) => field.pairs());
  return { contentType: 'application/x-www-form-urlencoded', pieces: [pairs.map(encodePair).join('&')] };
}

function raw(value: Json, files: Files): Payload {
  const file = typeof value === 'string' ? files.get(value) : undefined;
  if (file) return { contentType: file.mediaType, pieces: [{ file }] };
  return { contentType: 'text/plain; charset=utf-8', pieces: [textOf(value)] };
}

/** The body of a call, if it has one. Throws, in words for the model, if an argument cannot take its place. */
export function payloadFor(tool: ToolOver<'http'>, { args, files }: Attached): Payload | undefined {
  const { method, body = { type: 'json' } } = tool.http;
  const value = body.from === undefined ? otherArguments(tool.http, args) : argumentOf(args, body.from);
  if (method === 'GET' || value === undefined) return undefined;
  switch (body.type) {
    case 'none':
      return undefined;
    case 'json':
      return { contentType: JSON_TYPE, pieces: jsonPieces(value, files) };
    case 'form':
      return form(fieldsOf(value, tool, body));
    case 'multipart':
      return multipart(fieldsOf(value, tool, body), files);
    case 'raw':
      return raw(value, files);
  }
}
