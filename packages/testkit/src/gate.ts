/** A promise that is kept once someone calls its `open`. */
export type Gate = Promise<void> & { open: () => void };

export function gate(): Gate {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return Object.assign(opened, { open });
}
