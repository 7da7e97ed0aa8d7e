import { expect, test } from 'vitest';
import { formatDuration, formatTokens, formatUsd } from './format.ts';

test('money keeps fractions of a cent', () => {
  const amounts = [0, 0.000000001, 0.001234, 0.05, 0.5, 1234.567];
  expect(amounts.map(formatUsd)).toEqual(['$0.00', '$0.000000001', '$0.00123', '$0.05', '$0.50', '$1,234.57']);
});

test('durations take the units that suit them', () => {
  const durations = [0, 999.7, 1540, 59_999, 125_000, 3_605_000, 90_000_000];
  expect(durations.map(formatDuration)).toEqual(['0ms', '1s', '1.5s', '59.9s', '2m 5s', '1h', '1d 1h']);
});

test('many tokens are abbreviated', () => {
  expect([9999, 12_340, 2_500_000].map(formatTokens)).toEqual(['9,999', '12.3K', '2.5M']);
});
