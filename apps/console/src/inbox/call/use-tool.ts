import { paginate, type Wait } from '@keelson/sdk';
import { useApiQuery } from '@/api/queries.ts';
import { Schema } from './schema.ts';

export interface CalledTool {
  schema: Schema;
  /** The arguments that the tool sets itself. */
  bound: string[];
  description: string | undefined;
  labels: string[];
  loading: boolean;
  error: Error | null;
}

/** The tool as it was when the call was made. Without it, a call still shows under its own names. */
export function useTool({ tool: name, toolVersion }: Wait): CalledTool {
  const { data, isLoading, error } = useApiQuery(
    ['inbox', 'tool', name, toolVersion],
    async ({ api }, signal) => {
      const versions = paginate((cursor) =>
        api.GET('/v1/tools/{name}/versions', { params: { path: { name: name ?? '' }, query: { cursor } }, signal }),
      );
      for await (const tool of versions) if (tool.version === toolVersion) return tool;
      throw new Error(`The tool has no version ${toolVersion}`);
    },
    { enabled: toolVersion !== null, staleTime: 'static' },
  );
  return {
    schema: new Schema(data?.input),
    bound: Object.keys(data?.bind ?? {}),
    description: data?.description,
    labels: data?.labels ?? [],
    loading: isLoading,
    error,
  };
}
