import { withDoubles, type JsonObject } from '@keelson/contracts';
import { Ajv, type Options, type ValidateFunction } from 'ajv';
import formats from 'ajv-formats';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { RE2JS } from 're2js';

type Dialect = typeof Ajv | typeof Ajv2019 | typeof Ajv2020;

const OPTIONS: Options = { strict: false, logger: false, allErrors: true, ownProperties: true };

const metaValidators = new Map<Dialect, Ajv>();

function faultIn(dialect: Dialect, schema: JsonObject): string | undefined {
  const ajv = metaValidators.get(dialect) ?? new dialect(OPTIONS);
  metaValidators.set(dialect, ajv);
  return ajv.validateSchema(schema) ? undefined : ajv.errorsText(ajv.errors?.slice(0, 1), { dataVar: 'schema' });
}

/** A schema that names no dialect is read as the newest one in which it is valid. */
function dialectOf(declared: unknown, schema: JsonObject): Dialect {
  const uri = typeof declared === 'string' ? declared : '';
  const named = uri.includes('2020-12') ? Ajv2020 : uri.includes('2019-09') ? Ajv2019 : uri.includes('draft-0') && Ajv;
  const candidates = named ? [named] : [Ajv2020, Ajv];
  const dialect = candidates.find((candidate) => faultIn(candidate, schema) === undefined);
  if (!dialect) throw new Error(faultIn(named || Ajv2020, schema));
  return dialect;
}

/** RE2 runs in linear time. Lookahead and backreferences, which it lacks, run natively under a time limit. */
function compilePattern(source: string): { test(text: string): boolean; toString(): string } {
  try {
    const linear = RE2JS.compile(RE2JS.translateRegExp(source));
    return { test: (text) => linear.test(text), toString: () => source };
  } catch {
    return new RegExp(source, /\\[pu]\{/i.test(source) ? 'u' : '');
  }
}
compilePattern.code = 'compilePattern';

/** Throws if the schema is not valid. Each gets its own compiler, so that two may share an `$id`. */
export function compileValidator(given: JsonObject, { useDefaults }: { useDefaults: boolean }): ValidateFunction {
  // `$async` would make validation return a promise, which reads as success.
  const { $schema, $async: _, ...schema } = withDoubles(given) as JsonObject;
  const ajv = new (dialectOf($schema, schema))({
    ...OPTIONS,
    useDefaults,
    meta: false,
    validateSchema: false,
    multipleOfPrecision: 6,
    code: { regExp: compilePattern },
  });
  formats.default(ajv);
  ajv.removeKeyword('id');
  return ajv.compile(schema);
}
