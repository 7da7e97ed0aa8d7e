import { hash } from 'node:crypto';
import { stringifyJson } from '@keelson/contracts';
import type { RunState } from '@keelson/engine';
import type { RunFacts } from '@keelson/store';
import { v7 as uuid } from 'uuid';

/** Ids are ordered by time, so a range of time is a range of an index. */
export const firstIdAt = (time: number): string =>
  uuid({ msecs: Math.max(0, time), seq: 0, random: new Uint8Array(16) });

/** Users' text in a form that a text column can hold whatever is in it. */
export const quoted = (text: unknown): string | undefined => (text === undefined ? undefined : stringifyJson(text));

/** Stands for one `KEY=VALUE` of a run's metadata. */
export const tagOf = (pair: string): string => hash('sha256', stringifyJson(pair), 'base64url').slice(0, 22);

export const searchable = (text: string): string => text.toLowerCase().replaceAll('\0', ' ').toWellFormed();

export function factsOf({ lifecycle: { run, createdAt }, conversation }: RunState): RunFacts {
  const tags = Object.entries(run.metadata ?? {}).flatMap(([key, value]) =>
    typeof value === 'object' ? [] : tagOf(`${key}=${value}`),
  );
  return {
    agent: run.agent,
    endUser: quoted(run.user?.id),
    externalId: quoted(run.externalId),
    parentId: run.parentId,
    words: searchable(
      [conversation.title, run.externalId, run.user?.id].filter((text) => typeof text === 'string').join('\n'),
    ),
    tags,
    createdAt,
  };
}
