import { readFileSync } from 'node:fs';
import { readYaml } from '@keelson/contracts';
import { sharedData } from '@keelson/testkit';
import { test } from 'vitest';
import { stringify } from 'yaml';
import { sharedPlatform } from './support/platform.ts';

const REPEATS = 3;

const platform = sharedPlatform({ roles: ['api'] });

/** The document with that many copies of each path and component, none of which refers to another copy's. */
function multiplied(text, times) {
  const [original] = readYaml(text);
  const whole = {
    ...original,
    paths: {},
    webhooks: {},
    components: { securitySchemes: original.components.securitySchemes },
  };
  for (let copy = 0; copy < times; copy++) {
    const own = JSON.parse(JSON.stringify(original).replaceAll(/"#\/components\/\w+\//g, `$&v${copy}`));
    const add = (target, entries, prefix) =>
      Object.entries(entries ?? {}).forEach(([key, value]) => (target[prefix + key] = value));
    add(whole.paths, own.paths, `/v${copy}`);
    add(whole.webhooks, own.webhooks, `v${copy}`);
    for (const kind of Object.keys(own.components).filter((name) => name !== 'securitySchemes')) {
      add((whole.components[kind] ??= {}), own.components[kind], `v${copy}`);
    }
  }
  return stringify(whole, { lineWidth: 0 });
}

/** Of all the server's threads, which says more than the clock on a busy machine. Linux counts it in hundredths. */
function processorMs() {
  const fields = readFileSync(`/proc/${platform.servers[0].pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

async function timed(work) {
  const start = processorMs();
  return [await work(), processorMs() - start];
}

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

test.for([1, 10])('importing %i times the largest document', { timeout: 600_000 }, async (times) => {
  const text = readFileSync(sharedData('schemas/openapi/resend.yaml'), 'utf8');
  const document = times === 1 ? text : multiplied(text, times);
  const rounds = [];
  for (let round = 0; round < REPEATS; round++) {
    const admin = await platform.tenant();
    await admin.ok('PUT', '/v1/secrets/RESEND_BEARER_AUTH', { value: 'unused' });
    const [{ tools }, importMs] = await timed(() =>
      admin.post('/v1/openapi-imports', { document, server: 'http://mock.test' }),
    );
    const [, applyMs] = await timed(() => admin.apply(...tools));
    rounds.push({ tools: tools.length, importMs, applyMs });
  }
  const [tools, importMs, applyMs] = ['tools', 'importMs', 'applyMs'].map((key) =>
    median(rounds.map((one) => one[key])),
  );
  console.log(
    `${Buffer.byteLength(document)} bytes, ${tools} tools: import ${importMs} ms, apply ${applyMs} ms of processor time`,
  );
});
