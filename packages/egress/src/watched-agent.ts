import { Agent, type Dispatcher } from 'undici';

/** Called just before a request's first byte is written. An error that it returns stops the request unwritten. */
export type BeforeWrite = () => Error | undefined;

/** An agent that calls each request's `opaque` as its `BeforeWrite`. An interceptor would parse every header twice. */
export class WatchedAgent extends Agent {
  override dispatch(
    options: Agent.DispatchOptions & { opaque: BeforeWrite },
    handler: Dispatcher.DispatchHandler,
  ): boolean {
    const proceed = handler.onConnect?.bind(handler);
    if (!proceed) throw new Error('This version of undici does not tell when a request is written');
    // V8 makes a function that is written straight onto a property in the old generation. This one would keep the
    // whole request from being collected young.
    const onConnect: typeof proceed = (abort) => {
      const objection = options.opaque();
      if (objection) abort(objection);
      else proceed(abort);
    };
    handler.onConnect = onConnect;
    return super.dispatch(options, handler);
  }
}
