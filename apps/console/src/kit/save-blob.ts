const SAVING_MS = 60_000;

/** Downloads what has been fetched. A plain link to the API could not send the tenant's header. */
export function saveBlob(data: Blob, name: string): void {
  const href = URL.createObjectURL(data);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
