import { confirmMemory, correctMemory, deleteMemory, listMemories, listMemoryUses, readMemory } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const CorrectMemory = defineCommand(correctMemory);
export const ConfirmMemory = defineCommand(confirmMemory);
export const DeleteMemory = defineCommand(deleteMemory);

export const ListMemories = defineQuery(listMemories);
export const ReadMemory = defineQuery(readMemory);
export const ListMemoryUses = defineQuery(listMemoryUses);
