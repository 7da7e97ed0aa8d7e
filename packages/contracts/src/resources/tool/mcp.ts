import { z } from 'zod';
import { strict } from '../../problem.ts';
import { name } from '../../values.ts';

export const mcpTarget = strict({ server: name, tool: z.string().min(1).max(1000) });
