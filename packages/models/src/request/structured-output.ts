import { stringifyJson, type JsonObject } from '@keelson/contracts';
import type { ModelRequest } from '@keelson/engine';
import type { Provider } from '../providers/provider.ts';

const COMBINATORS = ['allOf', 'anyOf', 'oneOf'];

/** The output schema, if the provider will enforce it. Providers take only a plain object at the top. */
export function enforcedSchema(request: ModelRequest, provider: Provider): JsonObject | undefined {
  const schema = request.outputSchema;
  const isPlainObject = schema?.type === 'object' && schema.properties && !COMBINATORS.some((key) => key in schema);
  return isPlainObject && provider.enforcesSchema(request) ? schema : undefined;
}

/** The directives, with the output schema where the provider does not get it otherwise. */
export function systemText(request: ModelRequest, provider: Provider): string {
  const { system, outputSchema } = request;
  if (!outputSchema || enforcedSchema(request, provider)) return system;
  const demand = 'Give your final answer as JSON alone, without a code fence. It must satisfy this JSON Schema:';
  return `${system}\n\n${demand}\n${stringifyJson(outputSchema)}`.trimStart();
}
