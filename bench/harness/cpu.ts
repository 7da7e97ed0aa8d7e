import { readdirSync, readFileSync } from 'node:fs';
import { runningServers } from './servers.ts';
import { sum } from './statistics.ts';

const MS_PER_TICK = 10;

/** Milliseconds by name: `machine` for everything, `engine` for this process, and each server with its children. */
export type CpuReading = Record<string, number>;

interface ProcessTime {
  pid: number;
  parent: number | undefined;
  ms: number;
}

function readProcess(pid: string): ProcessTime[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const afterName = stat.slice(stat.lastIndexOf(')') + 2);
    const fields = afterName.split(' ').map(Number);
    // The last two of these four are for reaped children, without which a closed connection's work would vanish.
    return [{ pid: Number(pid), parent: fields[1], ms: sum(fields.slice(11, 15)) * MS_PER_TICK }];
  } catch {
    // A process can end between the listing and the read.
    return [];
  }
}

function treeMs(processes: ProcessTime[], root: number | undefined): number {
  const own = processes.find(({ pid }) => pid === root)?.ms ?? 0;
  return own + sum(processes.filter(({ parent }) => parent === root).map(({ pid }) => treeMs(processes, pid)));
}

function machineMs(): number {
  const [, user, nice, system, , , irq, softirq, steal] = readFileSync('/proc/stat', 'utf8').split(/\s+/, 9);
  return sum([user, nice, system, irq, softirq, steal].map(Number)) * MS_PER_TICK;
}

export function readCpu(): CpuReading {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const processes = pids.flatMap(readProcess);
  const { user, system } = process.cpuUsage();
  const reading: CpuReading = { machine: machineMs(), engine: (user + system) / 1000 };
  for (const { name, pid } of runningServers()) reading[name] = (reading[name] ?? 0) + treeMs(processes, pid);
  return reading;
}

export const cpuSince = (before: CpuReading): CpuReading =>
  Object.fromEntries(Object.entries(readCpu()).map(([name, ms]) => [name, ms - (before[name] ?? 0)]));
