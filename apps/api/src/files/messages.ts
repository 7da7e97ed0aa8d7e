import { deleteFile, listFiles, openFile, readFile, uploadFile } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const UploadFile = defineCommand(uploadFile);
export const DeleteFile = defineCommand(deleteFile);

export const ListFiles = defineQuery(listFiles);
export const ReadFile = defineQuery(readFile);
export const OpenFile = defineQuery(openFile);
