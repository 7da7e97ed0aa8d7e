/** As much as the API carries through a provider. */
const LONGEST = 2000;

/** The path on this origin that `?next=` names. Anything else leads to the first screen. */
export function pathOf(next: string, origin: string): string {
  const url = next.startsWith('/') && URL.canParse(next, origin) ? new URL(next, origin) : undefined;
  if (url?.origin !== origin) return '/';
  const path = (url.pathname + url.search + url.hash).replaceAll('\\', '%5C');
  // Dots can leave a path that starts with two slashes, which names a host.
  return path.startsWith('//') || path.length > LONGEST ? '/' : path;
}

/** Loads a new page, out of the back button's reach. It never settles, so a form stays busy until that page is there. */
export function enter(path: string): Promise<never> {
  location.replace(path);
  return new Promise(() => {});
}
