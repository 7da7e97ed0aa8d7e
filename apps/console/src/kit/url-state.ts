import { useSearchParams } from 'next/navigation';

type Changes = Record<string, string | string[] | undefined>;

interface UrlOptions {
  /** Adds a step that the back button undoes. */
  push?: boolean;
}

/** Changes several parameters at once. Empty ones are removed. */
export function updateUrl(changes: Changes, { push }: UrlOptions = {}): void {
  const url = new URL(location.href);
  for (const [name, values] of Object.entries(changes)) {
    url.searchParams.delete(name);
    for (const value of [values].flat()) if (value) url.searchParams.append(name, value);
  }
  history[push ? 'pushState' : 'replaceState'](null, '', url);
}

export function useUrlState(name: string, fallback = '', options?: UrlOptions): [string, (value: string) => void] {
  const value = useSearchParams().get(name) ?? fallback;
  return [value, (next) => updateUrl({ [name]: next === fallback ? undefined : next }, options)];
}

export function useUrlList(name: string): [string[], (values: string[]) => void] {
  return [useSearchParams().getAll(name), (values) => updateUrl({ [name]: values })];
}
