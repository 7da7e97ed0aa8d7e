import type { Command } from 'commander';

export function addLog(_program: Command): void {}
