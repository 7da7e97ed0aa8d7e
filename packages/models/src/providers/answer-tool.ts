import type { ModelRequest } from '@keelson/engine';

/** For older Claude models the SDK gets the answer through a tool named `json`, and would take ours for that one. */
export const answerToolIsFree = ({ tools }: ModelRequest): boolean => tools.every(({ name }) => name !== 'json');
