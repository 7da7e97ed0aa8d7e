/** By nearest rank; null when there are no values. */
export function percentile(values: number[], rank: number): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil((rank / 100) * sorted.length) - 1] ?? null;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
