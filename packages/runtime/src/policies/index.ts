export { backtestPolicies } from './backtest/backtest.ts';
export { testPolicies, tryCall } from './try-policies.ts';
