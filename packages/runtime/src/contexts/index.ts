export {
  deleteDocument,
  embedContext,
  listContextDocuments,
  listContextOwners,
  listDocumentVersions,
  readContextDocument,
  searchContext,
  uploadDocument,
} from './contexts.ts';
