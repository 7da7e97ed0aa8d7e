import { Problem, suggestion, type Kind, type ResourceOf, type Versioned } from '@keelson/contracts';
import { defineAgent, defineTool, priceModel, type Definition, type Pin } from '@keelson/engine';
import { priceOf } from '@keelson/models';
import { Rulebook } from '@keelson/policy';
import { ceilingsOf, type Ceiling } from '../budgets/accounts.ts';
import { Catalog, modelChain } from './catalog.ts';

/** A tenant's resources at one revision. It never changes, and compiles each part when that is first needed. */
export class Configuration extends Catalog<{ version: number }> {
  readonly revision: number;
  /** As they were when this was loaded. Secrets have no history, so read them from the current configuration. */
  readonly secrets: ReadonlyMap<string, string>;
  readonly ceilings: readonly Ceiling[];
  readonly #definitions = new Map<string, Definition>();
  #rulebook: Rulebook | undefined;

  constructor(revision: number, resources: readonly Versioned[], secrets: ReadonlyMap<string, string>) {
    super(resources);
    this.revision = revision;
    this.secrets = secrets;
    this.ceilings = ceilingsOf(this.ofKind('Budget'));
  }

  get rulebook(): Rulebook {
    return (this.#rulebook ??= new Rulebook(this.ofKind('Policy'), this.revision));
  }

  require<K extends Kind>(kind: K, name: string): ResourceOf<K> & { version: number } {
    const resource = this.find(kind, name);
    if (resource) return resource;
    throw new Problem(
      'not_found',
      `There is no ${kind.toLowerCase()} "${name}".${suggestion(name, this.namesOf(kind))}`,
    );
  }

  pin(agent: string): Pin {
    return { agent: this.require('Agent', agent), revision: this.revision };
  }

  definitionOf(name: string): Definition {
    const definition = this.#definitions.get(name) ?? this.#define(name);
    this.#definitions.set(name, definition);
    return definition;
  }

  #define(name: string): Definition {
    const agent = this.require('Agent', name);
    const [first, ...fallbacks] = modelChain(this, agent.model).map((model) => {
      const price = priceOf(model);
      if (!price) throw new Error(`The model "${model.name}" has no known price`);
      return priceModel(model, price);
    });
    if (!first) throw new Error(`There is no model "${agent.model}"`);
    const tools = agent.tools.map((tool) => defineTool(this.require('Tool', tool)));
    return defineAgent(agent, [first, ...fallbacks], tools);
  }
}
