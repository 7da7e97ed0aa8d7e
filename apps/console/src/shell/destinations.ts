import {
  Activity,
  Bot,
  Brain,
  Cable,
  Cpu,
  GraduationCap,
  Inbox,
  LayoutDashboard,
  Library,
  MessagesSquare,
  Plug,
  Server,
  Settings,
  ShieldCheck,
  Wallet,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import { useSession } from '@/api/session.ts';

export interface Destination {
  href: string;
  label: string;
  icon: LucideIcon;
  keys: string;
  group: string;
  /** The page of one item, which belongs to this list. */
  item?: string;
}

export const OPERATOR_PATH = '/operator/';
export const INBOX_PATH = '/inbox/';

const OF_TENANT: Destination[] = [
  { group: '', href: '/', label: 'Overview', icon: LayoutDashboard, keys: 'g o' },
  { group: '', href: INBOX_PATH, label: 'Inbox', icon: Inbox, keys: 'g i' },
  { group: '', href: '/runs/', item: '/run/', label: 'Runs', icon: Activity, keys: 'g r' },
  { group: 'Govern', href: '/budgets/', label: 'Budgets', icon: Wallet, keys: 'g b' },
  { group: 'Govern', href: '/policies/', label: 'Policies', icon: ShieldCheck, keys: 'g p' },
  { group: 'Govern', href: '/memory/', label: 'Memory', icon: Brain, keys: 'g e' },
  { group: 'Build', href: '/agents/', label: 'Agents', icon: Bot, keys: 'g a' },
  { group: 'Build', href: '/tools/', label: 'Tools', icon: Wrench, keys: 'g t' },
  { group: 'Build', href: '/contexts/', label: 'Contexts', icon: Library, keys: 'g d' },
  { group: 'Build', href: '/skills/', label: 'Skills', icon: GraduationCap, keys: 'g k' },
  { group: 'Build', href: '/mcp-servers/', label: 'MCP servers', icon: Plug, keys: 'g c' },
  { group: 'Build', href: '/runners/', label: 'Runners', icon: Cable, keys: 'g n' },
  { group: 'Build', href: '/models/', label: 'Models', icon: Cpu, keys: 'g m' },
  { group: 'Build', href: '/playground/', label: 'Playground', icon: MessagesSquare, keys: 'g l' },
  { group: 'Manage', href: '/settings/', label: 'Settings', icon: Settings, keys: 'g s' },
];

const OF_OPERATOR: Destination[] = [
  { group: 'Manage', href: OPERATOR_PATH, label: 'Operator', icon: Server, keys: 'g x' },
];

export function useDestinations(): Destination[] {
  const { tenant, operator } = useSession();
  return [...(tenant ? OF_TENANT : []), ...(operator ? OF_OPERATOR : [])];
}

export const isAt = ({ href, item }: Destination, pathname: string): boolean =>
  href === '/' ? pathname === href : pathname.startsWith(href) || pathname === item;

/** Where to go in another tenant, which has other ids and names. */
export const listOf = (pathname: string): string =>
  OF_TENANT.find((destination) => isAt(destination, pathname))?.href ?? '/';
