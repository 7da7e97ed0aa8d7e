import type { Issue, Schemas } from '@keelson/sdk';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Column } from '@/kit/table.tsx';
import type { TabProps } from '@/settings/tabbed-page.tsx';

export type Saved = Schemas[
  | 'AgentVersion'
  | 'ContextVersion'
  | 'ToolVersion'
  | 'McpServerVersion'
  | 'ModelVersion'
  | 'PolicyVersion'
  | 'ServiceVersion'
  | 'SkillVersion'];

export interface Template {
  id: string;
  label: string;
  text: string;
}

/** What all parts of the screen need to know of a kind. */
export interface Kind {
  kind: Saved['kind'];
  collection: 'agents' | 'contexts' | 'tools' | 'mcp-servers' | 'models' | 'policies' | 'services' | 'skills';
  path: string;
  title: string;
  /** Whether the person may change it. */
  editable: boolean;
  templates: [Template, ...Template[]];
  /** Beside the editor. It gets the YAML once typing pauses. */
  draftPanel?: (source: string) => ReactNode;
  /** In the question before a save or a rollback. */
  review?: (source: string) => ReactNode;
}

export interface Screen<Item extends Saved> extends Kind {
  icon: LucideIcon;
  /** What it is for, to someone who has none. */
  about: string;
  /** For a list that is a tab of another screen. */
  page?: ComponentType<TabProps>;
  /** Beside the button that makes a new one. */
  actions?: ReactNode;
  /** Whether it is made from another resource, and so is changed there. */
  isDerived?: (item: Item) => boolean;
  columns: Column<Item>[];
  summary: (item: Item) => ReactNode;
  panel?: (item: Item) => ReactNode;
  links?: (item: Item) => ReactNode;
}

export interface Findings {
  faults: Issue[];
  warnings: Issue[];
}

export const nounOf = ({ kind }: { kind: string }): string =>
  kind === 'McpServer' ? 'MCP server' : kind.toLowerCase();

export const pluralOf = ({ collection }: Kind): string => (collection === 'mcp-servers' ? 'MCP servers' : collection);

export const hrefOf = (path: string, name: string): string => `${path}?${new URLSearchParams({ name })}`;
