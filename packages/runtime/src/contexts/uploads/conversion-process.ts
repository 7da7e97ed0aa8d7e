import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import type { Problem } from '@keelson/contracts';
import type { Conversion } from './convert.ts';

/** An error loses its class and its own fields between processes. */
export type Answer = string | Pick<Problem, 'code' | 'message'>;

const WATCH_MS = 20;

/** The work is on a second thread, which leaves this one free to end the process. */
function watch(mostBytes: number): void {
  const end = (): boolean => process.kill(process.pid, 'SIGKILL');
  setInterval(() => process.memoryUsage.rss() > mostBytes && end(), WATCH_MS);
  process.once('disconnect', end).once('message', (conversion) => {
    new Worker(new URL(import.meta.url), { workerData: conversion }).once('message', (answer) =>
      process.send?.(answer),
    );
  });
}

async function work(): Promise<Answer> {
  const { convert } = await import('./convert.ts');
  return convert(workerData as Conversion).catch(({ code, message }: Problem) => ({ code, message }));
}

if (isMainThread) watch(Number(process.argv[2]) * 2 ** 20);
else parentPort?.postMessage(await work(), []);
