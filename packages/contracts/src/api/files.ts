import { z } from 'zod';
import { fileRef } from '../messages.ts';
import { strict } from '../problem.ts';
import { instant } from '../values.ts';
import { pageFields } from './page.ts';

export const fileView = z
  .object({ ...fileRef.shape, source: z.enum(['upload', 'tool']), createdAt: instant })
  .meta({ id: 'File' });
export type FileView = z.infer<typeof fileView>;

export const uploadQuery = strict({ name: z.string().max(255).optional().describe('Such as report.pdf') });
export type UploadQuery = z.infer<typeof uploadQuery>;

export const fileFilter = strict({ ...pageFields, runId: z.string().optional() });
export type FileFilter = z.infer<typeof fileFilter>;
