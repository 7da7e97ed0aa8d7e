import type { Draft } from '@keelson/engine';
import type { Commit } from '@keelson/store';
import type { Configuration } from '../resources/configuration.ts';

export function noticesOf(_draft: Draft, _configuration: Configuration): Commit['outbox'] {
  return [];
}
