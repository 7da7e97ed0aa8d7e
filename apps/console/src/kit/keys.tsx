import type { ReactNode } from 'react';

function nameOf(key: string): string {
  if (key === '$mod') return /Mac|iP/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
  return key.length === 1 ? key.toUpperCase() : key;
}

/** A hint at a shortcut. Phones and screen readers are spared it, unless it is `essential`. */
export function Keys({ keys, essential }: { keys: string; essential?: boolean }): ReactNode {
  return (
    <span aria-hidden={!essential} className={`inline-flex gap-0.5 ${essential ? '' : 'max-md:hidden'}`}>
      {keys.split(/[ +]/).map((key, index) => (
        <kbd
          key={index}
          className="min-w-4.5 rounded-sm border border-current/25 px-1 text-center font-sans text-[11px] leading-4 font-normal"
        >
          {nameOf(key)}
        </kbd>
      ))}
    </span>
  );
}
