import { createGoogleGenerativeAI } from '@ai-sdk/google';
import type { JsonObject } from '@keelson/contracts';
import type { ModelRequest } from '@keelson/engine';
import { portableSchema, toolSchema } from '../request/schema.ts';
import { enforcedSchema } from '../request/structured-output.ts';
import { objectsIn } from './objects-in.ts';
import type { Provider, Settings } from './provider.ts';

/** The SDK turns schemas into a subset of OpenAPI, which loses constraints and throws on some. Gemini takes them whole. */
function writeSchemas(body: JsonObject, request: ModelRequest, provider: Provider): void {
  const functionDeclarations = request.tools.map(({ name, description, schema }) => ({
    name,
    description,
    parametersJsonSchema: toolSchema(schema),
  }));
  if (functionDeclarations.length > 0) body.tools = [{ functionDeclarations }];
  if (request.toolChoice)
    body.toolConfig = { functionCallingConfig: { mode: 'ANY', allowedFunctionNames: [request.toolChoice] } };
  const schema = enforcedSchema(request, provider);
  if (!schema) return;
  for (const config of objectsIn(body, 'generationConfig')) {
    config.responseMimeType = 'application/json';
    config.responseJsonSchema = portableSchema(schema);
  }
}

/** A masked integer is a string until the arguments are whole. */
function moveMaskedNumbers(body: JsonObject): void {
  for (const piece of objectsIn(body, 'candidates', 'content', 'parts', 'functionCall', 'partialArgs')) {
    if (typeof piece.numberValue !== 'string') continue;
    piece.stringValue = piece.numberValue;
    delete piece.numberValue;
  }
}

export function connect({ model, options, sdk }: Settings): Provider {
  const mixesToolsAndSchema = /gemini-([3-9]|\d\d)/.test(model.model);
  const provider: Provider = {
    sdk: createGoogleGenerativeAI({ ...sdk, generateId: () => '' }).chat(model.model),
    options: () => ({ google: options }),
    replayKey: 'google',
    transientStatuses: [408, 429],
    enforcesSchema: ({ tools }) => options.structuredOutputs !== false && (tools.length === 0 || mixesToolsAndSchema),
    writesSchemas: true,
    editRequest: (body, request) => writeSchemas(body, request, provider),
    mend: { when: /"numberValue"\s*:\s*"/, edit: moveMaskedNumbers },
  };
  return provider;
}
