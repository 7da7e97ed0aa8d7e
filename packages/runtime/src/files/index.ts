export { forgetUnusedFiles } from './expiry.ts';
export { deleteFile, listFiles, openFile, readFile, uploadFile } from './files.ts';
