import type { Runtime } from '../runtime.ts';

export async function applyRetention(_runtime: Runtime): Promise<void> {}
