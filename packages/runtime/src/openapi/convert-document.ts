import { CAPS, Problem, type OpenApiImport, type OpenApiImportBody } from '@keelson/contracts';
import { convertOperation, type Converted } from './convert-operation.ts';
import { ApiDocument, Unfit } from './document.ts';
import { choose, keysOf, listOperations, objectOf, requireKnown, type Operation } from './operations.ts';
import { schemesOf } from './security.ts';

function attempt(document: ApiDocument, operation: Operation, options: OpenApiImportBody): Converted | Unfit {
  try {
    return convertOperation(document, operation, options);
  } catch (error) {
    if (error instanceof Unfit) return error;
    throw error;
  }
}

/** An operation that cannot become a tool is skipped with a note, unless it was asked for by name. */
export function convertDocument(options: OpenApiImportBody): OpenApiImport {
  const document = new ApiDocument(options.document);
  const { operations, notes } = listOperations(document, options.prefix);
  requireKnown('secrets', 'security scheme', Object.keys(options.secrets ?? {}), Object.keys(schemesOf(document)));
  const chosen = choose(operations, options);
  if (chosen.length > CAPS.resourcesPerApply) {
    throw new Problem('too_large', `Choose at most ${CAPS.resourcesPerApply} of the ${chosen.length} operations`);
  }
  const named = new Set(options.operations);
  const made: Converted[] = [];
  const refused: { path: string; message: string }[] = [];
  for (const operation of chosen) {
    const { id } = operation.listed;
    const result = attempt(document, operation, options);
    if (!(result instanceof Unfit)) {
      made.push(result);
      notes.push(...result.notes.map((message) => ({ operation: id, message, skipped: false })));
    } else if (keysOf(operation.listed).some((key) => named.has(key)))
      refused.push({ path: id, message: result.message });
    else notes.push({ operation: id, message: result.message, skipped: true });
  }
  if (refused.length > 0) throw Problem.of('invalid_resources', refused);
  const { title } = objectOf(document.root.info);
  return {
    title: typeof title === 'string' ? title : '',
    operations: operations.map(({ listed }) => listed),
    tools: made.map(({ tool }) => tool),
    secrets: [...new Map(made.flatMap(({ secrets }) => secrets).map((one) => [one.scheme, one])).values()],
    notes,
  };
}
