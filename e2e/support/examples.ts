import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStage } from '@keelson/stage';
import { ROOT } from '@keelson/testkit';
import { onTestFinished } from 'vitest';

function yamlOf(name) {
  const folder = join(ROOT, 'examples', name, 'resources');
  return readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
}

/** A new tenant with an example's own resources, and its service and script for the length of the test. */
export async function setUpExample(platform, story) {
  const directory = mkdtempSync(join(tmpdir(), 'keelson-example-'));
  const { url, stop } = await openStage([story], directory);
  onTestFinished(() => stop().then(() => rmSync(directory, { recursive: true })));
  const admin = await platform.tenant();
  const yaml = ['demo', story.name].flatMap(yamlOf).join('\n---\n');
  const filled = yaml.replaceAll('${DEMO_URL}', url).replaceAll('${MODEL}', 'scripted');
  await admin.ok('POST', '/v1/apply', filled, { 'content-type': 'application/yaml' });
  return { admin, reviewer: await admin.withRole('reviewer'), url };
}
