import { binariesOfMcp, textOfMcp, type FileRef, type McpResult } from '@keelson/contracts';
import type { Delivery } from '@keelson/engine';
import { contentOf, type Content, type Keeping } from '../files/content.ts';

const MOST_FILES = 32;

const NOT_KEPT: Content = { text: 'The tool answered, but its result could not be stored.' };

/** The text names each of them, so one that cannot be kept is not hidden. */
async function filesOf(result: McpResult, keeping: Keeping): Promise<FileRef[]> {
  const files: FileRef[] = [];
  for (const { base64, mediaType, uri } of binariesOfMcp(result).slice(0, MOST_FILES)) {
    const source = { body: Buffer.from(base64, 'base64'), mediaType, name: uri, asFile: true };
    const kept = await contentOf(source, keeping).catch(() => NOT_KEPT);
    files.push(...(kept.files ?? []));
  }
  return files;
}

export async function deliveryOfResult(result: McpResult, keeping: Keeping): Promise<Delivery> {
  const body = textOfMcp(result, keeping.call.tool.output !== undefined);
  if (body.trim() === '') return { status: 'finished', outcome: result.isError ? 'error' : 'empty', text: '' };
  const { files: whole = [], ...text } = await contentOf({ body, mediaType: '' }, keeping).catch(() => NOT_KEPT);
  const files = [...whole, ...(await filesOf(result, keeping))];
  return { status: 'finished', outcome: result.isError ? 'error' : 'ok', ...text, ...(files.length > 0 && { files }) };
}
