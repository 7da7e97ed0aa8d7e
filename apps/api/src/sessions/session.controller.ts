import {
  changePasswordBody,
  oidcBody,
  oidcStart,
  sessionView,
  signInBody,
  type ChangePasswordBody,
  type OidcBody,
  type OidcStart,
  type SessionView,
  type SignInBody,
} from '@keelson/contracts';
import type { Visitor } from '@keelson/runtime';
import { Body, Controller, Get, Post, Redirect, Req } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Bus } from '../http/bus.ts';
import { Route } from '../http/route.ts';
import { ChangePassword, FinishOidc, ReadSession, SignIn, SignOut, StartOidc } from './messages.ts';
import { From } from './visitor.ts';

@Controller('v1/session')
export class SessionController {
  constructor(private readonly bus: Bus) {}

  @Get()
  @Route({ summary: 'Who is signed in, and to which tenants', access: 'public', returns: sessionView })
  readSession(@From() visitor: Visitor): Promise<SessionView> {
    return this.bus.ask(new ReadSession(visitor));
  }

  @Post('sign-in')
  @Route({ summary: 'Sign in with email and password', access: 'public' })
  signIn(@From() visitor: Visitor, @Body({ schema: signInBody }) body: SignInBody): Promise<void> {
    return this.bus.send(new SignIn(visitor, body));
  }

  @Post('sign-out')
  @Route({ summary: 'End the session', access: 'public' })
  signOut(@From() visitor: Visitor): Promise<void> {
    return this.bus.send(new SignOut(visitor));
  }

  @Post('password')
  @Route({ summary: "Change the password, and end the account's other sessions", access: 'public' })
  changePassword(
    @From() visitor: Visitor,
    @Body({ schema: changePasswordBody }) body: ChangePasswordBody,
  ): Promise<void> {
    return this.bus.send(new ChangePassword(visitor, body));
  }

  @Post('oidc')
  @Route({ summary: 'Begin to sign in at the OIDC provider', access: 'public', returns: oidcStart })
  startOidc(@From() visitor: Visitor, @Body({ schema: oidcBody }) body: OidcBody): Promise<OidcStart> {
    return this.bus.send(new StartOidc(visitor, body));
  }

  @Get('callback/oidc')
  @Route({ summary: 'Where the OIDC provider sends the browser back to', access: 'public' })
  @ApiExcludeEndpoint()
  @Redirect(undefined, 302)
  async finishOidc(@From() visitor: Visitor, @Req() { url }: FastifyRequest): Promise<{ url: string }> {
    return { url: await this.bus.send(new FinishOidc(visitor, url.replace(/^[^?]*/, ''))) };
  }
}
