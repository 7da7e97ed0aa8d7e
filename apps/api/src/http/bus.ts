import type { Runtime } from '@keelson/runtime';
import { Inject, Injectable, type Type } from '@nestjs/common';
import { Command, CommandBus, CommandHandler, Query, QueryBus, QueryHandler } from '@nestjs/cqrs';

export const RUNTIME = Symbol('Runtime');

type UseCase<Args extends unknown[], Result> = (runtime: Runtime, ...args: Args) => Promise<Result>;

/** A command or query class, made with the arguments of its use case. */
interface MessageType<Args extends unknown[], Message> {
  new (...args: Args): Message;
  handler: Type;
}

function handlerOf<Args extends unknown[], Result>(useCase: UseCase<Args, Result>, register: ClassDecorator): Type {
  class Handler {
    constructor(@Inject(RUNTIME) private readonly runtime: Runtime) {}

    execute({ args }: { args: Args }): Promise<Result> {
      return useCase(this.runtime, ...args);
    }
  }
  register(Handler);
  return Handler;
}

export function defineCommand<Args extends unknown[], Result>(
  useCase: UseCase<Args, Result>,
): MessageType<Args, Command<Result>> {
  class Defined extends Command<Result> {
    static handler = handlerOf(useCase, CommandHandler(this));
    readonly args: Args;

    constructor(...args: Args) {
      super();
      this.args = args;
    }
  }
  return Defined;
}

export function defineQuery<Args extends unknown[], Result>(
  useCase: UseCase<Args, Result>,
): MessageType<Args, Query<Result>> {
  class Defined extends Query<Result> {
    static handler = handlerOf(useCase, QueryHandler(this));
    readonly args: Args;

    constructor(...args: Args) {
      super();
      this.args = args;
    }
  }
  return Defined;
}

/** A controller's one dependency. */
@Injectable()
export class Bus {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  send<Result>(command: Command<Result>): Promise<Result> {
    return this.commands.execute(command);
  }

  ask<Result>(query: Query<Result>): Promise<Result> {
    return this.queries.execute(query);
  }
}
