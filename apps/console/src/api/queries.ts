import { dataOf, type Api, type Keelson } from '@keelson/sdk';
import {
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import { useKeelson } from './scope.tsx';

/** Hints of changes may be lost. */
const SAFETY_POLL_MS = 15_000;

interface Freshness {
  /** Reads again when any run of the tenant changes its status or waits, or when the run with this id does. */
  live?: boolean | string;
  enabled?: boolean;
}

const liveOptions = (
  live: Freshness['live'],
): { meta: Freshness & Record<string, unknown>; refetchInterval: number | false } => ({
  meta: { live },
  refetchInterval: live ? SAFETY_POLL_MS : false,
});

export function useApiQuery<Data>(
  queryKey: QueryKey,
  read: (keelson: Keelson, signal: AbortSignal) => Promise<Data>,
  { live, ...options }: Freshness & Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn' | 'enabled'> = {},
): UseQueryResult<Data> {
  const keelson = useKeelson();
  return useQuery({ queryKey, queryFn: ({ signal }) => read(keelson, signal), ...liveOptions(live), ...options });
}

interface ListPage<Item> {
  items: Item[];
  nextCursor: string | null;
}

const itemsOf = <Item>({ pages }: { pages: ListPage<Item>[] }): Item[] => pages.flatMap(({ items }) => items);

/** A list that is read a page at a time. `data` holds the items so far. */
export function useApiPages<Item>(
  queryKey: QueryKey,
  read: (api: Api, cursor: string | undefined, signal: AbortSignal) => Promise<{ data?: ListPage<Item> }>,
  { live, enabled }: Freshness = {},
): UseInfiniteQueryResult<Item[]> {
  const { api } = useKeelson();
  return useInfiniteQuery({
    // Pages have another shape than what a plain query would keep under the same key.
    queryKey: [...queryKey, 'pages'],
    queryFn: ({ pageParam, signal }) => dataOf(read(api, pageParam, signal)),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: itemsOf<Item>,
    enabled,
    ...liveOptions(live),
  });
}

/** All of a list that is known to be short. */
export async function collect<Item>(list: AsyncIterable<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of list) items.push(item);
  return items;
}

interface MutationOptions<Data, Input> {
  /** What a toast says afterwards. */
  success?: string;
  /** The screen shows `error` itself, so no toast does. */
  inlineError?: boolean;
  onSuccess?: (data: Data, input: Input) => void;
}

/** Afterwards everything on the screen is read again. So it is after a refusal, which often means that it was stale. */
export function useApiMutation<Data, Input = void>(
  change: (keelson: Keelson, input: Input) => Promise<Data>,
  { success, inlineError, onSuccess }: MutationOptions<Data, Input> = {},
): UseMutationResult<Data, Error, Input> {
  const keelson = useKeelson();
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => change(keelson, input),
    onSuccess(data, input) {
      if (success) toast.success(success);
      onSuccess?.(data, input);
    },
    onError(error) {
      if (!inlineError) toast.error(error.message);
    },
    onSettled: () => void cache.invalidateQueries(),
  });
}
