/**
 * Runs a task one at a time. Any number of calls during a run cause one more run after it, so that no call is
 * missed and a burst costs two. Each call resolves when a run that began after it has ended.
 */
export function singleFlight(task: () => Promise<void>): () => Promise<void> {
  let current: Promise<void> | undefined;
  let next: Promise<void> | undefined;
  const start = (): Promise<void> => {
    next = undefined;
    return (current = task().finally(() => (current = undefined)));
  };
  return () => next ?? (current ? (next = current.then(start, start)) : start());
}
