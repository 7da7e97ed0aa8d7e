import { Problem } from '@keelson/contracts';
import { isReady, type Runtime } from '@keelson/runtime';
import { Controller, Get, Inject } from '@nestjs/common';
import { z } from 'zod';
import { RUNTIME } from '../http/bus.ts';
import { Route } from '../http/route.ts';

const health = z.object({ status: z.literal('ok') });

@Controller()
export class HealthController {
  constructor(@Inject(RUNTIME) private readonly runtime: Runtime) {}

  @Get('healthz')
  @Route({ summary: 'The process is alive', access: 'public', returns: health })
  checkAlive(): z.infer<typeof health> {
    return { status: 'ok' };
  }

  @Get('readyz')
  @Route({ summary: 'The process can reach its database', access: 'public', returns: health })
  async checkReady(): Promise<z.infer<typeof health>> {
    if (await isReady(this.runtime)) return { status: 'ok' };
    throw new Problem('unavailable', 'The database is out of reach');
  }
}
