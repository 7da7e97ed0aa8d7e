import { suggestion, type Issue, type Resource, type ResourceOf } from '@keelson/contracts';
import { checkModel, priceOf } from '@keelson/models';
import { compileCondition, compileExpression } from '@keelson/policy';
import { checkTool } from '../tools/check-tool.ts';
import { modelChain, type Catalog } from './catalog.ts';
import { checkAgent } from './check-agent.ts';
import { compiles } from './compiles.ts';
import { referencesOf } from './references.ts';
import { repeats } from './repeats.ts';

function checkPolicy({ rules, totals = [] }: ResourceOf<'Policy'>): Issue[] {
  return [
    ...repeats(
      rules.map((rule) => rule.id),
      (index) => `rules[${index}].id`,
    ),
    ...repeats(
      totals.map((total) => total.name),
      (index) => `totals[${index}].name`,
    ),
    ...totals.flatMap(({ amount }, index) => compiles(`totals[${index}].amount`, () => compileExpression(amount))),
    ...rules.flatMap(({ when }, index) => (when ? compiles(`rules[${index}].when`, () => compileCondition(when)) : [])),
  ];
}

function checkWebhook({ email, events }: ResourceOf<'Webhook'>): Issue[] {
  const onlyReviewers = email?.to.length === 0 && email.groups.length === 0;
  return onlyReviewers && !events.every((event) => event.startsWith('wait.'))
    ? [{ path: 'email', message: 'Only waits have reviewers; add to or groups for the other events' }]
    : [];
}

function checkSkill({ tools, files }: ResourceOf<'Skill'>): Issue[] {
  const paths = files.map(({ path }) => path);
  return [...repeats(tools, (index) => `tools[${index}]`), ...repeats(paths, (index) => `files[${index}].path`)];
}

/** Faults that a resource has by itself. */
export function ownFaults(resource: Resource): Issue[] {
  switch (resource.kind) {
    case 'Model':
      return checkModel(resource);
    case 'Tool':
      return checkTool(resource);
    case 'Policy':
      return checkPolicy(resource);
    case 'Agent':
      return checkAgent(resource);
    case 'Skill':
      return checkSkill(resource);
    case 'McpServer':
    case 'Context':
    case 'Budget':
    case 'Service':
      return [];
    case 'Webhook':
      return checkWebhook(resource);
  }
}

export function brokenReferences(resource: Resource, catalog: Catalog, secrets: readonly string[]): Issue[] {
  return referencesOf(resource).flatMap(({ path, kind, name }) => {
    if (kind === 'Secret' ? secrets.includes(name) : catalog.find(kind, name)) return [];
    const advice =
      kind === 'Secret'
        ? suggestion(name, secrets) || ` Set it first: keelson secrets set ${name}, or PUT /v1/secrets/${name}`
        : suggestion(name, catalog.namesOf(kind));
    return { path, message: `There is no ${kind.toLowerCase()} "${name}".${advice}` };
  });
}

const noPrice = ({ name, model }: ResourceOf<'Model'>): string =>
  `The model "${name}" (${model}) has no known price, so it cannot run under a money limit, which every run has. ` +
  'Give it one in USD per million tokens: price: { input: 2.5, output: 10 }, or price: { input: 0, output: 0 } for a local model.';

export function unpricedModels(agent: ResourceOf<'Agent'>, catalog: Catalog): Issue[] {
  return modelChain(catalog, agent.model).flatMap((model) =>
    priceOf(model) ? [] : { path: 'model', message: noPrice(model) },
  );
}

/** What is allowed, but probably not meant. */
export function warningsOf(resource: Resource, catalog: Catalog): Issue[] {
  if (resource.kind === 'Model') return priceOf(resource) ? [] : [{ path: 'price', message: noPrice(resource) }];
  if (resource.kind !== 'Policy' && resource.kind !== 'Webhook') return [];
  return (resource.agents ?? []).flatMap((name, index) =>
    catalog.find('Agent', name)
      ? []
      : {
          path: `agents[${index}]`,
          message: `There is no agent "${name}" yet.${suggestion(name, catalog.namesOf('Agent'))}`,
        },
  );
}
