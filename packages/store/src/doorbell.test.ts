import { createDatabase, eventually, startPostgresProxy } from '@keelson/testkit';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Doorbell } from './index.ts';

async function setUp() {
  const database = await createDatabase();
  const proxy = await startPostgresProxy(database.url);
  const warnings = [];
  const logger = pino({ level: 'warn' }, { write: (line) => warnings.push(JSON.parse(line)) });
  const doorbell = new Doorbell('turns', { databaseUrl: proxy.url }, logger);
  onTestFinished(async () => {
    await doorbell.close();
    await proxy.stop();
    await database.drop();
  });
  return { database, proxy, doorbell, warnings };
}

describe('on PostgreSQL', () => {
  it('works after both of its ends lost their connections while they got ready', async () => {
    const { proxy, doorbell, warnings } = await setUp();
    const losses = [1, 2].map(() => proxy.loseNextAnswer('pg_advisory_xact_lock'));
    let answers = 0;
    doorbell.answer(async () => {
      answers++;
    });
    await Promise.all(losses);

    doorbell.ring();
    await eventually(() => answers > 0);
    expect(warnings.map(({ msg }) => msg)).toContain('The queue is out of reach');
  });

  it('pauses between tries while the server is down, and answers again when it is back', async () => {
    const { database, proxy, doorbell, warnings } = await setUp();
    let answers = 0;
    doorbell.answer(async () => {
      if (answers++ > 0) return;
      proxy.redirect(undefined);
      proxy.cutConnections();
    });
    doorbell.ring();
    // Without a pause there are thousands in this time, and a slow machine only makes them fewer.
    await eventually(() => warnings.at(-1).time - warnings[0].time > 900);
    expect(warnings.length).toBeLessThan(20);

    proxy.redirect(database.url);
    doorbell.ring();
    await eventually(() => answers > 1);
  });
});
