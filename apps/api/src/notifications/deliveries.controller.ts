import {
  deliveryDetail,
  deliveryView,
  listDeliveriesQuery,
  pageOf,
  type DeliveryDetail,
  type DeliveryFilter,
  type DeliveryView,
  type Page,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ListDeliveries, ReadDelivery, Redeliver } from './messages.ts';

@Controller('v1/deliveries')
export class DeliveriesController {
  constructor(private readonly bus: Bus) {}

  @Get()
  @Route({
    summary: 'List the deliveries of webhooks, newest first',
    access: 'administer',
    returns: pageOf(deliveryView),
  })
  listDeliveries(
    @Who() caller: Caller,
    @Query({ schema: listDeliveriesQuery }) filter: DeliveryFilter,
  ): Promise<Page<DeliveryView>> {
    return this.bus.ask(new ListDeliveries(caller, filter));
  }

  @Get(':id')
  @Route({ summary: 'Read a delivery with its notice', access: 'administer', returns: deliveryDetail })
  readDelivery(@Who() caller: Caller, @Param('id') id: string): Promise<DeliveryDetail> {
    return this.bus.ask(new ReadDelivery(caller, id));
  }

  @Post(':id/redeliver')
  @Route({ summary: 'Send a delivery again, under the same id', access: 'administer', returns: deliveryDetail })
  redeliver(@Who() caller: Caller, @Param('id') id: string): Promise<DeliveryDetail> {
    return this.bus.send(new Redeliver(caller, id));
  }
}
