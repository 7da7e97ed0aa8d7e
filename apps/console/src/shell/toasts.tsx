'use client';

import type { ReactNode } from 'react';
import { Toaster } from 'sonner';

const classNames = {
  toast: 'floating flex w-full items-center gap-2 px-3 py-2.5 font-sans wrap-anywhere',
  error: 'text-danger',
};

export const Toasts = (): ReactNode => <Toaster toastOptions={{ unstyled: true, classNames }} />;
