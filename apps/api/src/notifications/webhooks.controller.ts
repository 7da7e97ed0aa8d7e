import {
  deliveryView,
  name as nameSchema,
  pageOf,
  webhookStatus,
  type DeliveryView,
  type Page,
  type WebhookStatus,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Get, Param, Post } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { EnableWebhook, ReadWebhookStatus, TestWebhook } from './messages.ts';

const Name = (): ParameterDecorator => Param('name', { schema: nameSchema });

@Controller('v1/webhooks')
export class WebhooksController {
  constructor(private readonly bus: Bus) {}

  @Get(':name/status')
  @Route({ summary: 'See whether a 410 has disabled a webhook', access: 'read', returns: webhookStatus })
  readWebhookStatus(@Who() caller: Caller, @Name() name: string): Promise<WebhookStatus> {
    return this.bus.ask(new ReadWebhookStatus(caller, name));
  }

  @Post(':name/enable')
  @Route({ summary: 'Enable a webhook that a 410 has disabled', access: 'administer', returns: webhookStatus })
  enableWebhook(@Who() caller: Caller, @Name() name: string): Promise<WebhookStatus> {
    return this.bus.send(new EnableWebhook(caller, name));
  }

  @Post(':name/test')
  @Route({
    summary: 'Queue a test notice for each of its recipients',
    access: 'administer',
    returns: pageOf(deliveryView),
    status: 201,
  })
  testWebhook(@Who() caller: Caller, @Name() name: string): Promise<Page<DeliveryView>> {
    return this.bus.send(new TestWebhook(caller, name));
  }
}
