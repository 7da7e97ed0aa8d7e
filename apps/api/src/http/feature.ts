import type { Type } from '@nestjs/common';

/** What a folder of the API contributes. */
export interface Feature {
  controllers: Type[];
  /** Its commands and queries. */
  messages: Record<string, { handler: Type }>;
}
