import { KINDS } from '@keelson/contracts';
import type { Runtime } from '@keelson/runtime';
import { Module, type DynamicModule } from '@nestjs/common';
import { APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { KeysController } from './access/keys.controller.ts';
import * as access from './access/messages.ts';
import { TenantsController } from './access/tenants.controller.ts';
import { HealthController } from './health/health.controller.ts';
import { AccessGuard } from './http/access.guard.ts';
import { Bus, RUNTIME } from './http/bus.ts';
import { IdempotencyInterceptor } from './http/idempotency.interceptor.ts';
import { ApplyController } from './resources/apply.controller.ts';
import { kindController } from './resources/kind.controller.ts';
import * as resources from './resources/messages.ts';
import { DeadLettersController } from './runs/dead-letters.controller.ts';
import { EventsController } from './runs/events.controller.ts';
import * as runs from './runs/messages.ts';
import { RunsController } from './runs/runs.controller.ts';
import * as secrets from './secrets/messages.ts';
import { SecretsController } from './secrets/secrets.controller.ts';
import { ApprovalsController } from './waits/approvals.controller.ts';
import * as waits from './waits/messages.ts';
import { WaitsController } from './waits/waits.controller.ts';

const CONTROLLERS = [
  RunsController,
  EventsController,
  DeadLettersController,
  ApprovalsController,
  WaitsController,
  ApplyController,
  ...KINDS.map(kindController),
  SecretsController,
  KeysController,
  TenantsController,
];

const HANDLERS = Object.values({ ...access, ...resources, ...runs, ...secrets, ...waits }).map(
  ({ handler }) => handler,
);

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
