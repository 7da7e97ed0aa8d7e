export interface Size {
  runs: number;
  turns: number;
  concurrency: number;
}

export interface Scenario extends Size {
  scenario: string;
}

export const SCENARIOS: Scenario[] = [
  { scenario: 'throughput', runs: 500, turns: 10, concurrency: 100 },
  { scenario: 'latency', runs: 25, turns: 20, concurrency: 1 },
  { scenario: 'long200', runs: 1, turns: 200, concurrency: 1 },
  { scenario: 'long400', runs: 1, turns: 400, concurrency: 1 },
];

/** Repeated up to either limit, so that the scenarios meet open connections and compiled code. */
export const WARM_UP: Scenario & { maxRepeats: number; maxSeconds: number } = {
  scenario: 'warm-up',
  runs: 100,
  turns: 10,
  concurrency: 100,
  maxRepeats: 20,
  maxSeconds: 5,
};
