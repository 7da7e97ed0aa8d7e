import {
  Problem,
  suggestion,
  type KillSwitch,
  type Kind,
  type PolicyResource,
  type Quota,
  type ResourceOf,
  type TenantCap,
  type Versioned,
} from '@keelson/contracts';
import {
  defineAgent,
  defineTool,
  memoryEquipment,
  priceModel,
  skillEquipment,
  type Definition,
  type GateTool,
} from '@keelson/engine';
import { priceOf, windowOf } from '@keelson/models';
import { Rulebook } from '@keelson/policy';
import { allowancesOf, type Allowance } from '../budgets/allowances.ts';
import { skillsOf } from '../skills/agent-skills.ts';
import { contextEquipment } from '../contexts/equipment.ts';
import { Catalog, modelChain } from './catalog.ts';

/** What has no history by revision: it is as it was when it was loaded, so read it from the current configuration. */
interface Present {
  tenantName: string;
  secrets: ReadonlyMap<string, string>;
  caps: readonly TenantCap[];
  quota: Quota;
  switches: readonly KillSwitch[];
  /** Named `operator/NAME`, which no policy of a tenant can be. */
  operatorPolicies: readonly Versioned<PolicyResource>[];
}

/** A tenant's resources at one revision. It never changes, and compiles each part when that is first needed. */
export class Configuration extends Catalog<{ version: number }> implements Present {
  readonly tenantId: string;
  readonly revision: number;
  readonly tenantName: Present['tenantName'];
  readonly secrets: Present['secrets'];
  readonly caps: Present['caps'];
  readonly quota: Present['quota'];
  readonly switches: Present['switches'];
  readonly operatorPolicies: Present['operatorPolicies'];
  readonly allowances: readonly Allowance[];
  readonly #definitions = new Map<string, Definition>();
  readonly #tools = new Map<string, GateTool>();
  #rulebook: Rulebook | undefined;

  constructor(
    { tenantId, revision }: { tenantId: string; revision: number },
    resources: readonly Versioned[],
    present: Present,
  ) {
    super(resources);
    this.tenantId = tenantId;
    this.revision = revision;
    this.tenantName = present.tenantName;
    this.secrets = present.secrets;
    this.caps = present.caps;
    this.quota = present.quota;
    this.switches = present.switches;
    this.operatorPolicies = present.operatorPolicies;
    this.allowances = allowancesOf(this.ofKind('Budget'), present.caps);
  }

  get rulebook(): Rulebook {
    return (this.#rulebook ??= new Rulebook([...this.operatorPolicies, ...this.ofKind('Policy')], this.revision));
  }

  require<K extends Kind>(kind: K, name: string): ResourceOf<K> & { version: number } {
    const resource = this.find(kind, name);
    if (resource) return resource;
    throw new Problem(
      'not_found',
      `There is no ${kind.toLowerCase()} "${name}".${suggestion(name, this.namesOf(kind))}`,
    );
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
      return priceModel(model, price, windowOf(model));
    });
    if (!first) throw new Error(`There is no model "${agent.model}"`);
    const features = [contextEquipment(agent, this), skillEquipment(skillsOf(agent, this)), memoryEquipment(agent)];
    return defineAgent(agent, [first, ...fallbacks], (tool) => this.#toolNamed(tool), features);
  }

  #toolNamed(name: string): GateTool | undefined {
    const resource = this.#tools.has(name) ? undefined : this.find('Tool', name);
    if (resource) this.#tools.set(name, defineTool(resource));
    return this.#tools.get(name);
  }
}
