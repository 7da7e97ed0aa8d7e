import {
  applyRetention,
  Courier,
  Executor,
  forgetOldDeliveries,
  forgetExpiredDocuments,
  forgetExpiredKeys,
  forgetUnusedFiles,
  liftToolChanges,
  type Runtime,
} from '@keelson/runtime';
import { repeat } from './repeat.ts';

export interface Worker {
  stop(): Promise<void>;
}

export const SWEEP_MS = 1000;
const TOOL_CHANGES_MS = 3000;
const TIDY_MS = 600_000;
const HEARTBEATS_PER_LEASE = 5;

/** Answers the queues, and sweeps on a timer of its own, so that work goes on without them. */
export async function startWorker(runtime: Runtime): Promise<Worker> {
  const { doorbells, logger, settings } = runtime;
  const executor = await Executor.open(runtime);
  runtime.executor = executor;
  const courier = new Courier(runtime);

  doorbells.turns.answer(executor.look);
  doorbells.deliveries.answer(courier.look);
  const stopHeartbeat = repeat(
    'heartbeat',
    settings.leaseMs / HEARTBEATS_PER_LEASE,
    () => executor.heartbeat(),
    logger,
  );
  const stopSweep = repeat('sweep', SWEEP_MS, () => executor.sweep(), logger);
  const stopChores = [
    repeat('deliveries', SWEEP_MS, courier.look, logger),
    repeat('changed tools', TOOL_CHANGES_MS, () => liftToolChanges(runtime), logger),
    repeat('delivery log', TIDY_MS, () => forgetOldDeliveries(runtime), logger),
    repeat('retention', TIDY_MS, () => applyRetention(runtime), logger),
    repeat('unused files', TIDY_MS, () => forgetUnusedFiles(runtime), logger),
    repeat('expired documents', TIDY_MS, () => forgetExpiredDocuments(runtime), logger),
    repeat('snapshots', TIDY_MS, () => runtime.runs.forgetOldSnapshots(), logger),
    repeat('tidying', TIDY_MS, () => forgetExpiredKeys(runtime), logger),
  ];

  return {
    async stop(): Promise<void> {
      await Promise.all([executor.drain(), courier.stop(), ...stopChores.map((stop) => stop())]);
      await Promise.all([stopSweep(), stopHeartbeat()]);
      await executor.resign().catch(() => logger.warn("The worker's leases will lapse by themselves"));
    },
  };
}
