import { stringifyJson, type JsonObject } from '@keelson/contracts';
import { finishCall } from '../calls/finish.ts';
import type { GateTool } from '../definition.ts';
import { changeRecord } from '../records/change.ts';
import { describeRecords } from '../records/describe.ts';
import { provenanceOfState, tableOf } from '../records/state.ts';
import { builtInTool } from './built-in.ts';

const PAGE_LENGTH = 8000;

const place = { class: { type: 'string', maxLength: 200 }, id: { type: 'string', pattern: '^\\w[\\w.:-]{0,199}$' } };

const LIST_STATE = builtInTool(
  {
    name: 'list_state',
    description: "List the run's records, or those of one class.",
    schema: { type: 'object', properties: { class: place.class, offset: { type: 'integer', minimum: 0, default: 0 } } },
  },
  (draft, call) => {
    const { class: wanted, offset } = call.args as { class?: string; offset: number };
    const table = new Map([...tableOf(draft.state.records)].filter(([name]) => name === (wanted ?? name)));
    const { text, trusted } = describeRecords(table, PAGE_LENGTH, offset);
    finishCall(draft, call, {
      outcome: text ? 'ok' : 'empty',
      result: text,
      provenance: provenanceOfState(trusted),
    });
  },
);

const READ_STATE = builtInTool(
  {
    name: 'read_state',
    description: 'Read one record in full.',
    schema: { type: 'object', properties: place, required: ['class', 'id'] },
  },
  (draft, call) => {
    const { class: name, id } = call.args as { class: string; id: string };
    const record = tableOf(draft.state.records).get(name)?.get(id);
    if (!record) return finishCall(draft, call, { outcome: 'error', result: 'There is no such record.' });
    const provenance = provenanceOfState(record.trusted);
    finishCall(draft, call, { outcome: 'ok', result: stringifyJson(record.value), provenance });
  },
);

const CHANGE_STATE = builtInTool(
  {
    name: 'change_state',
    description: 'Make or change a record. Fields that you leave out stay, and null removes one.',
    schema: {
      type: 'object',
      properties: { ...place, set: { type: 'object' }, remove: { type: 'boolean', description: 'The whole record' } },
      required: ['class', 'id'],
      additionalProperties: false,
    },
  },
  (draft, call, { classes }) => {
    const {
      set = {},
      remove,
      ...record
    } = call.args as { class: string; id: string; set?: JsonObject; remove?: boolean };
    const fields = remove ? null : set;
    const trusted = !draft.state.conversation.taint.untrusted;
    const fault = changeRecord(draft, classes, { ...record, fields, by: 'agent', trusted });
    if (fault !== undefined) {
      // The reason may quote the record.
      const isUntrusted = tableOf(draft.state.records).get(record.class)?.get(record.id)?.trusted === false;
      const provenance = isUntrusted ? provenanceOfState(false) : undefined;
      return finishCall(draft, call, { outcome: 'invalid', result: `Nothing was changed: ${fault}`, provenance });
    }
    finishCall(draft, call, { outcome: 'ok', result: `${fields ? 'Saved' : 'Removed'} ${record.class}/${record.id}.` });
  },
);

export const STATE_TOOLS: readonly GateTool[] = [LIST_STATE, READ_STATE, CHANGE_STATE];
