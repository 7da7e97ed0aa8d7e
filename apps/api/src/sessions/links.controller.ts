import {
  invitationView,
  joinBody,
  linkBody,
  linkView,
  resetBody,
  type InvitationView,
  type JoinBody,
  type LinkView,
} from '@keelson/contracts';
import type { Caller, Visitor } from '@keelson/runtime';
import { Body, Controller, Param, Post } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { InviteMember, Join, ReadLink, RequestReset } from './messages.ts';
import { From } from './visitor.ts';

@Controller('v1')
export class LinksController {
  constructor(private readonly bus: Bus) {}

  @Post('members/:id/invitation')
  @Route({ summary: 'Make a one-time link for a member', access: 'administer', returns: invitationView, status: 201 })
  inviteMember(@Who() caller: Caller, @Param('id') id: string): Promise<InvitationView> {
    return this.bus.send(new InviteMember(caller, id));
  }

  @Post('session/reset')
  @Route({ summary: 'Mail a one-time link that sets a new password', access: 'public' })
  requestReset(@From() visitor: Visitor, @Body({ schema: resetBody }) { email }: { email: string }): Promise<void> {
    return this.bus.send(new RequestReset(visitor, email));
  }

  @Post('session/link')
  @Route({ summary: 'Read what a one-time link is for, without using it up', access: 'public', returns: linkView })
  readLink(@Body({ schema: linkBody }) { token }: { token: string }): Promise<LinkView> {
    return this.bus.ask(new ReadLink(token));
  }

  @Post('session/join')
  @Route({ summary: 'Use a one-time link, and sign in', access: 'public' })
  join(@From() visitor: Visitor, @Body({ schema: joinBody }) body: JoinBody): Promise<void> {
    return this.bus.send(new Join(visitor, body));
  }
}
