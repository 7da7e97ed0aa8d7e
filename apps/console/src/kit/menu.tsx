import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';

interface MenuProps {
  trigger: ReactNode;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'end', children }: MenuProps): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="floating max-h-(--radix-popper-available-height) max-w-80 min-w-52 overflow-y-auto p-1"
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

type ItemProps = ComponentProps<typeof Radix.Item> & { icon?: LucideIcon; danger?: boolean };

export function MenuItem({ icon: Icon, danger, children, ...props }: ItemProps): ReactNode {
  return (
    <Radix.Item className={`option ${danger ? 'text-danger' : ''}`} {...props}>
      {Icon && <Icon className={danger ? '' : 'text-muted'} />}
      {children}
    </Radix.Item>
  );
}

export function MenuCheckItem({ children, ...props }: ComponentProps<typeof Radix.CheckboxItem>): ReactNode {
  return (
    <Radix.CheckboxItem className="option" {...props}>
      {children}
      <Check className={`ml-auto ${props.checked ? '' : 'invisible'}`} />
    </Radix.CheckboxItem>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return <Radix.Label className="px-2 py-1.5 text-xs wrap-anywhere text-muted">{children}</Radix.Label>;
}

export const MenuSeparator = (): ReactNode => <Radix.Separator className="-mx-1 my-1 border-t" />;
