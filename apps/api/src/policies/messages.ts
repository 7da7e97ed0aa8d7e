import { backtestPolicies, testPolicies, tryCall } from '@keelson/runtime';
import { defineQuery } from '../http/bus.ts';

export const TestPolicies = defineQuery(testPolicies);
export const TryCall = defineQuery(tryCall);
export const BacktestPolicies = defineQuery(backtestPolicies);
