import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { strict } from '../problem.ts';

export const pageFields = {
  limit: z.coerce.number().int().min(1).max(CAPS.pageSize).default(50),
  cursor: z.string().max(1000).optional().describe('The nextCursor of the page before'),
};
export const pageQuery = strict(pageFields);
export type PageQuery = z.infer<typeof pageQuery>;

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export const pageOf = <Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> =>
  z.object({ items: z.array(item), nextCursor: z.string().nullable() });
