import type { RunnerTool } from '@keelson/sdk';
import { createJiti } from 'jiti';

const isTool = (value: unknown): value is RunnerTool =>
  typeof (value as Partial<RunnerTool> | null)?.perform === 'function';

/** Every tool that a TypeScript or JavaScript module exports, alone or in a list. */
export async function toolsOfModule(path: string): Promise<RunnerTool[]> {
  const exported = await createJiti(path, { fsCache: false, interopDefault: false }).import<object>(path);
  const tools = [...new Set(Object.values(exported).flat().filter(isTool))];
  if (tools.length === 0) throw new Error('It exports no tool. Export what defineTool gives');
  return tools;
}
