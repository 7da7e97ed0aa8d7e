import {
  deleteDocument,
  embedContext,
  listContextDocuments,
  listContextOwners,
  listDocumentVersions,
  readContextDocument,
  searchContext,
  uploadDocument,
} from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const UploadDocument = defineCommand(uploadDocument);
export const DeleteDocument = defineCommand(deleteDocument);
export const EmbedContext = defineCommand(embedContext);

export const ListDocuments = defineQuery(listContextDocuments);
export const ListDocumentVersions = defineQuery(listDocumentVersions);
export const ListOwners = defineQuery(listContextOwners);
export const ReadDocument = defineQuery(readContextDocument);
export const SearchContext = defineQuery(searchContext);
