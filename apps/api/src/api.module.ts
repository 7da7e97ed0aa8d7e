import type { Runtime } from '@keelson/runtime';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { feature as access } from './access/index.ts';
import { feature as audit } from './audit/index.ts';
import { feature as budgets } from './budgets/index.ts';
import { feature as contexts } from './contexts/index.ts';
import { feature as credentials } from './credentials/index.ts';
import { feature as erasure } from './erasure/index.ts';
import { feature as files } from './files/index.ts';
import { feature as killSwitches } from './kill-switches/index.ts';
import { feature as mcp } from './mcp/index.ts';
import { feature as memory } from './memory/index.ts';
import { feature as notifications } from './notifications/index.ts';
import { feature as overview } from './overview/index.ts';
import { feature as policies } from './policies/index.ts';
import { feature as quotas } from './quotas/index.ts';
import { feature as resources } from './resources/index.ts';
import { feature as runners } from './runners/index.ts';
import { feature as runs } from './runs/index.ts';
import { feature as secrets } from './secrets/index.ts';
import { feature as sessions } from './sessions/index.ts';
import { feature as waits } from './waits/index.ts';
import { HealthController } from './health/health.controller.ts';
import { AccessGuard } from './http/access.guard.ts';
import { Bus, RUNTIME } from './http/bus.ts';
import { IdempotencyInterceptor } from './http/idempotency.interceptor.ts';

const FEATURES = [
  runs,
  waits,
  files,
  memory,
  runners,
  overview,
  resources,
  contexts,
  mcp,
  policies,
  budgets,
  quotas,
  killSwitches,
  notifications,
  audit,
  erasure,
  secrets,
  credentials,
  access,
  sessions,
];

const CONTROLLERS = FEATURES.flatMap(({ controllers }) => controllers);
const HANDLERS = FEATURES.flatMap(({ messages }) => Object.values(messages).map(({ handler }) => handler));

@Module({})
export class ApiModule {
  static of(runtime: Runtime, healthOnly: boolean): DynamicModule {
    return {
      module: ApiModule,
      imports: [CqrsModule.forRoot()],
      controllers: [...(healthOnly ? [] : CONTROLLERS), HealthController],
      providers: [
        { provide: RUNTIME, useFactory: () => runtime },
        { provide: APP_GUARD, useClass: AccessGuard },
        { provide: APP_INTERCEPTOR, useClass: IdempotencyInterceptor },
        Bus,
        ...HANDLERS,
      ],
    };
  }
}
