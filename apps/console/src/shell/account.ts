import { Monitor, Moon, Sun } from 'lucide-react';
import { toast } from 'sonner';
import { signOut } from '@/api/session.ts';

export const THEMES = [
  { name: 'light', label: 'Light theme', icon: Sun },
  { name: 'dark', label: 'Dark theme', icon: Moon },
  { name: 'system', label: 'System theme', icon: Monitor },
];

export function leave(): void {
  signOut().catch((error: Error) => toast.error(`You are still signed in. ${error.message}`));
}
